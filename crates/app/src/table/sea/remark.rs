use seabattle_engine::error::Error;
use seabattle_engine::grid::Cell;
use seabattle_engine::sea_battle::{Heading, Ship};

/// What the table has to say about the player's last action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Placed(Ship),
    Removed(Ship),
    Selected(Ship),
    /// Selected by a finger, which turns it with the next tap.
    Touched(Ship),
    /// Picked up with the keyboard.
    Lifted(Ship),
    Heading(Heading),
    /// A ship of this length was picked from the dock.
    Picked(usize),
    Shuffled,
    Reused,
    Cleared,
    Undone,
    NothingToUndo,
    Overlaps(Ship),
    Touches(Ship),
    NoRoomToTurn(Ship),
    NothingSelected,
    NoRoomForTheRest,
    /// The computer has committed afresh, so its fingerprint has changed.
    Resealed,

    AlreadyFired(Cell),
    KnownWater(Cell),
    WrongBoard,
    NotYourTurn,
    OnlyWatching,
    Aimed(Cell),
    TakenBack(Cell),
    SalvoIsFull,
    SalvoIsShort,
    PencilInHand,
    Suspected(Cell),
    Outlined(Cell),
    RubbedOut(Cell),
    GaveClue,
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
                    | Self::NotYourTurn
                    | Self::OnlyWatching
                    | Self::SalvoIsFull
                    | Self::SalvoIsShort
            )
    }

    /// Whether it says by itself what to do next, and so needs no prompt after it.
    pub fn says_what_to_do(self) -> bool {
        self.ship_in_the_way().is_some()
            || matches!(
                self,
                Self::Removed(_)
                    | Self::Selected(_)
                    | Self::Touched(_)
                    | Self::Lifted(_)
                    | Self::Heading(_)
                    | Self::Picked(_)
                    | Self::NothingSelected
                    | Self::NoRoomForTheRest
                    | Self::SalvoIsFull
                    | Self::PencilInHand
            )
    }

    pub fn ship_in_the_way(self) -> Option<Ship> {
        match self {
            Self::Overlaps(ship) | Self::Touches(ship) | Self::NoRoomToTurn(ship) => Some(ship),
            _ => None,
        }
    }
}
