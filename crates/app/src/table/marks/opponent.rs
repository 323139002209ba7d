use seabattle_engine::ai::Level;
use seabattle_engine::game::Player;

use crate::store::Seats;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Friend,
    /// `side` is the person's own.
    Computer {
        level: Level,
        side: Player,
    },
}

impl Opponent {
    pub(super) fn at(seats: &Seats) -> Self {
        match seats.computer().zip(seats.viewer()) {
            Some((computer, side)) => Self::Computer { level: computer.level(), side },
            None => Self::Friend,
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Friend => None,
            Self::Computer { level, .. } => Some(level),
        }
    }
}
