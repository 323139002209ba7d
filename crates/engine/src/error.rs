//! Why a call was refused.

use crate::grid::notation::BoardFault;
use crate::grid::{Cell, Ship};

/// The longest text that any call reads, in bytes.
pub const TEXT_LIMIT: usize = 4 << 20;
/// The most characters that a message quotes of the text at fault, and of another message.
const QUOTE_LIMIT: usize = 40;
const CAUSE_LIMIT: usize = 200;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refused call, which changed nothing.
///
/// ```
/// use seabattle_engine::{Fleet, Rules};
///
/// let error = Fleet::parse("A1-D1 B2", Rules::Classic).unwrap_err();
/// assert_eq!(error.code(), "touching");
/// assert_eq!(error.to_string(), "the ship would touch A1-D1");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("the text is over 4 MB")]
    TooLarge,
    #[error("{0}")]
    BadInput(String),
    #[error("{0} is off the board")]
    OffBoard(String),
    #[error("no ship of length {0} is left to place")]
    NoShipLeft(usize),
    #[error("there is no ship on {0}")]
    NoShipThere(Cell),
    #[error("the ship would overlap {0}")]
    Overlap(Ship),
    #[error("the ship would touch {0}")]
    Touching(Ship),
    #[error("the fleet has ships left to place")]
    FleetIncomplete,
    #[error("the game is over")]
    GameOver,
    #[error("{0} was played before")]
    AlreadyPlayed(Cell),
    #[error("there is no move to take back")]
    NothingToUndo,
    #[error("the game is still in play")]
    NotFinished,
    #[error("no legal fleet or game fits this board")]
    ImpossibleBoard,
    #[error("the record is damaged: {0}")]
    BadRecord(String),
    #[error("the record comes from a later version")]
    NewerRecord,
    /// No more than `fitting` of the `ships` find room.
    #[error(
        "the fleet cannot fit: spaced like this, a {size}x{size} board has room for only {fitting} \
         of its {ships} ships"
    )]
    ImpossibleRules { size: usize, fitting: usize, ships: usize },
}

impl From<BoardFault> for Error {
    fn from(fault: BoardFault) -> Self {
        Self::BadInput(fault.to_string())
    }
}

impl Error {
    /// The stable name of this kind of refusal.
    pub fn code(&self) -> &'static str {
        self.rank_and_code().1
    }

    /// Of several faults, the one to report.
    pub fn foremost(faults: impl IntoIterator<Item = Error>) -> Result<()> {
        let foremost = faults.into_iter().min_by_key(|fault| fault.rank_and_code().0);
        foremost.map_or(Ok(()), Err)
    }

    /// Says that `text` is not a `thing`, quoting no more of it than a message can hold.
    pub fn not_a(thing: &str, text: &str) -> Self {
        Self::BadInput(format!("\"{}\" is not {thing}", excerpt(text)))
    }

    pub fn bad_record(cause: impl ToString) -> Self {
        Self::BadRecord(cause.to_string().chars().take(CAUSE_LIMIT).collect())
    }

    fn rank_and_code(&self) -> (u8, &'static str) {
        match self {
            Self::TooLarge => (0, "too-large"),
            Self::BadInput(_) => (1, "bad-input"),
            Self::OffBoard(_) => (2, "off-board"),
            Self::NoShipLeft(_) | Self::NoShipThere(_) => (3, "no-such-ship"),
            Self::Overlap(_) => (4, "overlap"),
            Self::Touching(_) => (5, "touching"),
            Self::FleetIncomplete => (6, "fleet-incomplete"),
            Self::GameOver => (7, "game-over"),
            Self::AlreadyPlayed(_) => (8, "already-played"),
            Self::NothingToUndo => (9, "nothing-to-undo"),
            Self::NotFinished => (9, "not-finished"),
            Self::ImpossibleBoard => (10, "impossible-board"),
            Self::ImpossibleRules { .. } => (11, "impossible-rules"),
            Self::BadRecord(_) => (12, "bad-record"),
            Self::NewerRecord => (12, "newer-record"),
        }
    }
}

pub(crate) fn excerpt(text: &str) -> String {
    text.trim().chars().take(QUOTE_LIMIT).collect()
}

pub fn within_limit(text: &str) -> Result<&str> {
    if text.len() > TEXT_LIMIT { Err(Error::TooLarge) } else { Ok(text) }
}
