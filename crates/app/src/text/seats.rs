//! What the players of a game, and their fleets, are called.

use seabattle_engine::ai::Level;
use seabattle_engine::game::Player;

use super::{Words, common};
use crate::store::{Seat, Seats, Solo};

/// A person by their name, or by their number if they gave none.
pub fn person(words: &Words, name: &str, player: Player) -> String {
    if name.is_empty() { say!(words, "seat.player", number = player.index() + 1) } else { common::name(name) }
}

/// As in the log.
pub fn side(words: &Words, seats: &Seats, player: Player) -> String {
    match seats.of(player) {
        _ if seats.viewer() == Some(player) => say!(words, "seat.you"),
        Seat::Remote(name) if name.is_empty() && seats.viewer().is_some() => say!(words, "seat.friend"),
        Seat::Local(name) | Seat::Remote(name) => person(words, name, player),
        Seat::Computer(computer) => common::level(words, computer.level()),
        Seat::Nobody(_) => fleet(words, seats, player),
    }
}

/// As the subject of a sentence.
pub fn subject(words: &Words, seats: &Seats, player: Player) -> String {
    let name = side(words, seats, player);
    if seats.of(player).computer().is_some() { say!(words, "seat.the-rank", name) } else { name }
}

pub fn sides(words: &Words, seats: &Seats) -> [String; 2] {
    Player::BOTH.map(|player| side(words, seats, player))
}

/// The heading of a player's sea.
pub fn fleet(words: &Words, seats: &Seats, owner: Player) -> String {
    match seats.of(owner) {
        _ if seats.viewer() == Some(owner) => say!(words, "fleet.yours"),
        Seat::Local(_) | Seat::Remote(_) => say!(words, "fleet.of", name = side(words, seats, owner)),
        Seat::Computer(computer) => match computer.level() {
            Level::Cadet => say!(words, "fleet.cadet"),
            Level::Mate => say!(words, "fleet.mate"),
            Level::Captain => say!(words, "fleet.captain"),
            Level::Admiral => say!(words, "fleet.admiral"),
        },
        Seat::Nobody(Solo::Daily { .. }) => say!(words, "fleet.daily"),
        Seat::Nobody(Solo::Challenge(_)) => say!(words, "fleet.hidden"),
    }
}

/// What stands beside a rank, such as "Hard".
pub fn difficulty(words: &Words, level: Level) -> String {
    match level {
        Level::Cadet => say!(words, "difficulty.easy"),
        Level::Mate => say!(words, "difficulty.normal"),
        Level::Captain => say!(words, "difficulty.hard"),
        Level::Admiral => say!(words, "difficulty.expert"),
    }
}
