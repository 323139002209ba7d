//! An online room as the tic-tac-toe table takes it.

use seabattle_engine::game::Player;
use seabattle_engine::referee::Referee;

use super::situation::{may_move, names, viewer};
use crate::online::{Client, Round, RoundEnd};
use crate::table::tic_tac_toe::RemoteRound;

pub fn round(client: &Client) -> RemoteRound {
    let round = client.state().map(|state| state.round());
    let mut referee =
        round.and_then(Round::tic_tac_toe).cloned().unwrap_or(Referee::tic_tac_toe(Player::First));
    // A mark needs no answer, so it shows at once.
    if let Some(&[square]) = client.planned_move() {
        referee.play(square).ok();
    }
    if let Some(RoundEnd::Resigned(player)) = round.and_then(Round::ending) {
        referee.resign(player).ok();
    }
    let is_over = round.is_some_and(Round::is_over);
    RemoteRound {
        referee,
        viewer: viewer(client),
        may_move: may_move(client),
        is_over,
        names: names(client),
        score: score(client),
    }
}

fn score(client: &Client) -> [u32; 3] {
    let Some(state) = client.state() else { return [0; 3] };
    let draws = state.rounds().filter(|round| round.ending() == Some(RoundEnd::Drawn)).count();
    [state.wins(Player::First), state.wins(Player::Second), draws].map(|count| count as u32)
}
