//! A finished online game as an ordinary [`Match`], for the record and the review.

use seabattle_engine::game::Player;
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::Fleet;

use super::RoomView;
use crate::online::{Client, RoomId, Round, RoundEnd};
use crate::store::{Forfeit, ForfeitCause, Match, Seat, Seats};

/// What the history must take from one room.
#[derive(Clone, Debug, PartialEq)]
pub struct Filing {
    pub room: RoomId,
    /// Each game's id, and the game. One whose claim has lapsed is `None`, and leaves the history again.
    pub games: Vec<(String, Option<Match>)>,
    pub(super) results: Vec<Option<String>>,
}

impl Filing {
    pub(super) fn of(room: RoomView) -> Option<Self> {
        let (client, unfiled) = (room.client, room.client.unfiled());
        let rounds = client.state()?.rounds().enumerate().filter(|(number, _)| unfiled.contains(number));
        let games: Vec<_> = rounds
            .map(|(number, round)| (round_id(client, number), finished_match(room, number, round)))
            .collect();
        (!games.is_empty()).then(|| Self { room: client.room(), games, results: client.results() })
    }
}

/// The same on every device, so that a record never holds one game twice.
pub(super) fn round_id(client: &Client, number: usize) -> String {
    format!("{}-{number}", hex::encode(client.room()))
}

pub(super) fn seats(room: RoomView) -> Seats {
    let names = room.names();
    Seats(Player::BOTH.map(|player| {
        let name = names[player.index()].clone();
        if room.viewer() == Some(player) { Seat::Local(name) } else { Seat::Remote(name) }
    }))
}

/// The player's own fleet, and any that has been opened whole.
pub(super) fn fleets(client: &Client, round: &Round) -> [Option<Fleet>; 2] {
    let own = |owner| client.own_fleet(round).filter(|_| client.seat() == Some(owner));
    Player::BOTH.map(|owner| round.shown_fleet(owner).cloned().or_else(|| own(owner)))
}

/// There is none for a round in play, or one that was called off before its first move.
pub(super) fn finished_match(room: RoomView, number: usize, round: &Round) -> Option<Match> {
    let ending =
        round.ending().filter(|ending| !(matches!(ending, RoundEnd::CalledOff(_)) && round.is_unplayed()))?;
    let mut referee = match round.battle() {
        // A cheat's own device may hold a fleet that its envelopes did not answer for.
        Some(battle) => Referee::of_battle(battle, fleets(room.client, round))
            .or_else(|_| Referee::of_battle(battle, [None, None]))
            .ok()?,
        None => round.referee()?.clone(),
    };
    if let RoundEnd::Resigned(player) = ending {
        referee.resign(player).ok()?;
    }
    Some(Match {
        id: round_id(room.client, number),
        forfeit: forfeit(ending),
        ..Match::new(seats(room), referee)
    })
}

pub(super) fn forfeit(ending: RoundEnd) -> Option<Forfeit> {
    let (by, cause) = match ending {
        RoundEnd::CalledOff(player) => (player.other(), ForfeitCause::Left),
        RoundEnd::Caught(player, _) => (player, ForfeitCause::Cheated),
        RoundEnd::TimedOut(player) => (player, ForfeitCause::Late),
        RoundEnd::Won(_) | RoundEnd::Drawn | RoundEnd::Resigned(_) => return None,
    };
    Some(Forfeit { by, cause })
}
