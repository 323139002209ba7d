use crate::error::Error;
use crate::grid::Cell;
use crate::sea_battle::{Heading, Ship};

/// What the table has to say about the player's last action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Placed(Ship),
    Removed(Ship),
    Selected(Ship),
    /// Picked up with the keyboard.
    Lifted(Ship),
    Heading(Heading),
    /// A ship of this length was picked from the dock.
    Picked(usize),
    Shuffled,
    Reused,
    Cleared,
    Overlaps(Ship),
    Touches(Ship),
    NoRoomToTurn(Ship),
    NothingSelected,
    NoRoomForTheRest,
    AlreadyFired(Cell),
    KnownWater(Cell),
    WrongBoard,
}

impl Remark {
    pub(super) fn of_refusal(refusal: &Error) -> Self {
        match *refusal {
            Error::Overlap(other) => Self::Overlaps(other),
            Error::Touching(other) => Self::Touches(other),
            _ => Self::NothingSelected,
        }
    }

    pub fn is_refusal(self) -> bool {
        self.ship_in_the_way().is_some()
            || matches!(
                self,
                Self::NothingSelected
                    | Self::NoRoomForTheRest
                    | Self::AlreadyFired(_)
                    | Self::KnownWater(_)
                    | Self::WrongBoard
            )
    }

    /// Whether it tells of a new fleet, rather than of a ship in hand or a refusal.
    pub fn is_progress(self) -> bool {
        matches!(self, Self::Placed(_) | Self::Shuffled | Self::Reused | Self::Cleared)
    }

    pub fn ship_in_the_way(self) -> Option<Ship> {
        match self {
            Self::Overlaps(ship) | Self::Touches(ship) | Self::NoRoomToTurn(ship) => Some(ship),
            _ => None,
        }
    }
}
