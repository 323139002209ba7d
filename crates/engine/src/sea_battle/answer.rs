use crate::game::Outcome;
use crate::grid::{Cells, Ship};

/// What the holder of a fleet says to a shot. A ship is named only once it is sunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Miss,
    Hit,
    Sunk(Ship),
}

impl Answer {
    /// The true answer, when `ship` lies on the cell or none does. `fired` includes this shot.
    pub(super) fn given(ship: Option<Ship>, fired: Cells) -> Self {
        match ship {
            None => Self::Miss,
            Some(ship) if fired.covers(ship.cells()) => Self::Sunk(ship),
            Some(_) => Self::Hit,
        }
    }

    pub fn outcome(self) -> Outcome {
        match self {
            Self::Miss => Outcome::Miss,
            Self::Hit => Outcome::Hit,
            Self::Sunk(_) => Outcome::Sunk,
        }
    }
}
