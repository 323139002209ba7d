//! What the review says of a game. It says "you" only of the person at this screen.

mod caption;
pub mod placing;
pub mod shots;
pub mod story;
#[cfg(test)]
mod tests;

pub use caption::caption;
use seabattle_engine::game::{Player, Status};

use super::{Words, common, rules, seats};
use crate::store::{Date, Ending, ForfeitCause, Match, Seat, Solo};
use crate::table::review::ReviewTable;

/// The status line: a few words, and then the why.
#[derive(Debug, Default, PartialEq)]
pub struct Caption {
    pub headline: String,
    pub detail: String,
}

pub fn no_game(words: &Words) -> String {
    say!(words, "review.no-game")
}

pub fn missing(words: &Words) -> String {
    say!(words, "review.missing")
}

pub fn denied(words: &Words) -> String {
    say!(words, "review.denied")
}

fn is_you(table: &ReviewTable, player: Player) -> bool {
    !table.shared && table.game.seats.viewer() == Some(player)
}

/// Whether the seat would be called "you", though whoever opened the link may be someone else.
fn is_stranger(table: &ReviewTable, player: Player) -> bool {
    table.shared && table.game.seats.viewer() == Some(player)
}

pub fn side(words: &Words, table: &ReviewTable, player: Player) -> String {
    side_in(words, &table.game, table.shared, player)
}

pub(super) fn side_in(words: &Words, game: &Match, shared: bool, player: Player) -> String {
    match game.seats.of(player).name() {
        _ if !shared || game.seats.viewer() != Some(player) => seats::side(words, &game.seats, player),
        Some("") | None => say!(words, "review.player"),
        Some(name) => common::name(name),
    }
}

pub fn fleet(words: &Words, table: &ReviewTable, owner: Player) -> String {
    if is_stranger(table, owner) {
        say!(words, "review.players-fleet")
    } else {
        seats::fleet(words, &table.game.seats, owner)
    }
}

/// `day` spells out a date, which takes a browser.
pub fn title(words: &Words, table: &ReviewTable, day: &dyn Fn(Date) -> String) -> String {
    match table.game.seats.solo() {
        Some(Solo::Daily { date, .. }) => say!(words, "review.daily", day = day(*date)),
        Some(Solo::Challenge(challenge)) if challenge.sender.is_empty() => say!(words, "review.challenge"),
        Some(Solo::Challenge(challenge)) => {
            say!(words, "review.challenge-from", name = common::name(&challenge.sender))
        }
        None => {
            let [first, second] = Player::BOTH.map(|player| side(words, table, player));
            say!(words, "review.versus", first, second)
        }
    }
}

/// How it ended, and what else sets the game apart.
pub fn facts(words: &Words, table: &ReviewTable) -> String {
    let (par, seen_before) = match table.game.seats.solo() {
        Some(Solo::Daily { admiral, .. }) => (Some(*admiral), false),
        Some(Solo::Challenge(challenge)) => (challenge.par, challenge.seen_before),
        None => (None, false),
    };
    let mut facts = vec![result(words, table)];
    facts.extend(par.map(|par| say!(words, "review.par", par)));
    facts.extend(seen_before.then(|| say!(words, "review.seen-before")));
    facts.extend(table.game.hinted.then(|| say!(words, "review.hinted")));
    facts.push(rules::label(words, table.game.referee.kind().fleet_rules().unwrap_or_default()));
    facts.join(" · ")
}

fn result(words: &Words, table: &ReviewTable) -> String {
    result_of(words, &table.game, table.shared, &Player::BOTH.map(|player| side(words, table, player)))
}

pub(super) fn result_of(words: &Words, game: &Match, shared: bool, sides: &[String; 2]) -> String {
    let winner = match game.status() {
        Status::Won(winner) => winner,
        _ if game.ending() == Some(Ending::Drawn) => return say!(words, "record.drawn"),
        _ => return say!(words, "review.unfinished"),
    };
    let shots = common::shots(words, game.referee.moves().len());
    let won = match game.seats.of(winner) {
        Seat::Nobody(_) => return say!(words, "review.gave-up", shots),
        _ if game.seats.solo().is_some() => return say!(words, "review.sunk-in", shots),
        _ if !shared && game.seats.viewer() == Some(winner) => say!(words, "review.you-won"),
        Seat::Computer(_) => say!(words, "review.computer-won", name = sides[winner.index()]),
        _ => say!(words, "review.won", name = sides[winner.index()]),
    };
    match (game.forfeit, game.referee.resigned()) {
        (Some(forfeit), _) if forfeit.cause == ForfeitCause::Late => say!(words, "review.on-time", won),
        (Some(_), _) => say!(words, "review.forfeit", won),
        (None, Some(loser)) if !shared && game.seats.viewer() == Some(loser) => {
            say!(words, "review.you-resigned", won)
        }
        (None, Some(_)) => say!(words, "review.resigned", won),
        (None, None) => won,
    }
}

fn working(words: &Words) -> Caption {
    Caption { headline: say!(words, "review.working"), detail: String::new() }
}
