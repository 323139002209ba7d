//! What is worth telling of a battle that was fought to the end.

use seabattle_engine::ai::Habits;
use seabattle_engine::game::{Outcome, Player};

use crate::table::sea::KnownBattle;

/// How many more ships the winner must once have lost than sunk for the win to be a comeback.
const COMEBACK: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    /// The winner lost no ship.
    Flawless,
    /// The winner has only a ship of this length.
    LastShip(usize),
    /// The winner was once this many ships behind.
    Comeback(usize),
    /// The winner has this many ships.
    Plain(usize),
}

/// What the admiral knew, in a game that it won far faster than blind search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PriorKnowledge {
    ThisFleet,
    Habits,
}

impl KnownBattle {
    pub fn story(&self, winner: Player) -> Story {
        let (own, mut behind, mut furthest_behind) = (self.sea_of(winner), 0_isize, 0);
        for sinking in self.moves().iter().filter(|shot| shot.outcome == Outcome::Sunk) {
            behind += if sinking.player == winner { -1 } else { 1 };
            furthest_behind = furthest_behind.max(behind);
        }
        match (&own.afloat()[..], furthest_behind.unsigned_abs()) {
            _ if own.sunk().is_empty() => Story::Flawless,
            (&[length], _) => Story::LastShip(length),
            (_, ships @ COMEBACK..) => Story::Comeback(ships),
            (afloat, _) => Story::Plain(afloat.len()),
        }
    }

    pub fn prior_knowledge(&self) -> Option<PriorKnowledge> {
        let habits: Habits = self.seats.commitment()?.habits.as_ref()?.parse().ok()?;
        let fleet = self.fleets[Player::First.index()].as_ref()?;
        let shots = self.moves().iter().filter(|shot| shot.player == Player::Second).count();
        // Blind search hits about twice in five shots.
        let was_uncanny = self.sea_of(Player::First).is_finished() && 2 * fleet.cells().len() >= shots;
        let knew = if habits.has_seen(fleet) { PriorKnowledge::ThisFleet } else { PriorKnowledge::Habits };
        (was_uncanny && habits.games_under(fleet.rules()) > 0).then_some(knew)
    }
}
