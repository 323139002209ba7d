use seabattle_app::store::{Match, link};
use seabattle_app::table::play::{GamePlay, Table};

use crate::web::address;

/// Where a finished game's review is. One that is not in the history travels in the address.
pub fn review_address<G: GamePlay>(table: &Table<G>, game: &Match) -> String {
    let is_recorded = table.history().iter().any(|filed| filed.id == game.id && filed.undos == game.undos);
    let fragment = if is_recorded { format!("game={}", game.id) } else { link::game(game) };
    format!("{}#{fragment}", address::of_page(address::REVIEW_PAGE))
}
