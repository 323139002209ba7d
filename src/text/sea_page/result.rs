//! What is said of a finished game.

use crate::store::{Puzzle, Seat};
use crate::table::sea::{KnownGame, SeaTable};
use crate::text::common::shots;
use crate::text::{Words, seats};

pub(super) fn verdict(words: &Words, game: &KnownGame) -> String {
    let winner = game.winner().unwrap_or_default();
    let name = seats::side(words, &game.seats, winner);
    let (resigned, fired) = (game.resigned.is_some(), game.moves().len());
    let spent = shots(words, fired);
    match game.seats.puzzle() {
        None if game.seats.viewer().is_none() => say!(words, "result.wins", name),
        None if game.is_lost() && resigned => say!(words, "result.you-resigned", name),
        None if game.is_lost() => say!(words, "result.you-lost", name),
        None if resigned => say!(words, "result.they-resigned"),
        None => say!(words, "result.you-won"),
        Some(_) if resigned => say!(words, "result.gave-up"),
        Some(&Puzzle::Daily { admiral, .. }) if fired < admiral => say!(words, "result.under-par", spent),
        Some(&Puzzle::Daily { admiral, .. }) if fired == admiral => say!(words, "result.at-par", spent),
        Some(Puzzle::Daily { admiral, .. }) => say!(words, "result.over-par", spent, admiral),
        Some(Puzzle::Challenge(_)) => say!(words, "result.sunk-in", spent),
    }
}

pub fn stamp(words: &Words, game: &KnownGame) -> String {
    match game.seats.puzzle() {
        _ if game.is_lost() => say!(words, "result.defeat"),
        Some(_) => say!(words, "result.all-sunk"),
        None => say!(words, "result.victory"),
    }
}

pub fn again(words: &Words, table: &SeaTable) -> String {
    match table.seats().0 {
        _ if table.waiting().is_some() => say!(words, "result.resume"),
        [_, Seat::Nobody(_)] => say!(words, "solo.compose"),
        _ => say!(words, "result.again"),
    }
}
