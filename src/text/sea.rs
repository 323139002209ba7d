//! The sides of a game, for the pages that do not read the catalogue yet.

use crate::ai::Level;
use crate::game::Player;
use crate::store::Mode;

/// What the two sides of a game are called in its log.
pub fn sides(mode: &Mode) -> [String; 2] {
    match mode {
        Mode::Friend { names } => Player::BOTH.map(|player| friend(names, player)),
        _ => [say!("You", "Вы"), say!("Computer", "Компьютер")],
    }
}

pub fn friend(names: &[String; 2], player: Player) -> String {
    let (name, number) = (&names[player.index()], player.index() + 1);
    if name.is_empty() { say!("Player {number}", "Игрок\u{a0}{number}") } else { name.clone() }
}

/// The heading of a player's sea.
pub fn sea(mode: Option<&Mode>, owner: Player) -> String {
    match (mode, owner) {
        (Some(Mode::Friend { names }), _) => {
            let name = friend(names, owner);
            say!("{name}'s fleet", "Флот: {name}")
        }
        (_, Player::First) => say!("Your fleet", "Ваш флот"),
        (Some(Mode::Computer(commitment)), _) => match commitment.level() {
            Level::Cadet => say!("The cadet's fleet", "Флот юнги"),
            Level::Mate => say!("The mate's fleet", "Флот мичмана"),
            Level::Captain => say!("The captain's fleet", "Флот капитана"),
            Level::Admiral => say!("The admiral's fleet", "Флот адмирала"),
        },
        (Some(Mode::Daily { .. }), _) => say!("The daily fleet", "Флот дня"),
        _ => say!("The hidden fleet", "Спрятанный флот"),
    }
}
