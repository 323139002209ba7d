//! The three things that a first game teaches, each at the moment when it is needed.

use seabattle_engine::game::Outcome;
use seabattle_engine::grid::Cell;

use super::SeaTable;
use crate::table::play::Phase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Place,
    Fire,
    /// Finish the ship that was hit on this cell.
    FollowUp(Cell),
}

impl Lesson {
    /// Its bit in the set of those that the player has been taught.
    pub fn bit(self) -> u8 {
        match self {
            Self::Place => 1,
            Self::Fire => 2,
            Self::FollowUp(_) => 4,
        }
    }
}

impl SeaTable {
    /// The lesson that suits this moment, whether or not the player has had it.
    pub fn lesson(&self) -> Option<Lesson> {
        match &self.phase {
            Phase::Placing(placing) if !placing.is_covered && self.draft().ships().is_empty() => {
                Some(Lesson::Place)
            }
            // A note would cover the sights of a salvo.
            Phase::Playing(turn) if turn.salvo().is_none_or(|(aimed, _)| aimed == 0) => {
                let shooter = turn.game.mover()?;
                match turn.game.moves().iter().rfind(|shot| shot.player == shooter) {
                    None => Some(Lesson::Fire),
                    Some(shot) => {
                        let still_afloat = turn.game.sea_of(shooter.other()).hits().contains(shot.cell);
                        (shot.outcome == Outcome::Hit && still_afloat).then_some(Lesson::FollowUp(shot.cell))
                    }
                }
            }
            _ => None,
        }
    }
}
