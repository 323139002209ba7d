//! What is kept on the device or sent in a link.

mod analysis;
mod backup;
pub(crate) mod daily;
mod date;
mod entry;
mod game;
mod imported;
pub(crate) mod link;
mod merge;
pub(crate) mod progress;
mod room;
mod scoreboard;
mod seat;
mod settings;
mod slot;
mod stored;
mod summary;
#[cfg(test)]
pub(crate) mod tests;
mod upgrade;
mod v1;

pub(crate) use analysis::{AnalysisBoard, Markings};
pub(crate) use backup::{Export, FileFault, IMPORT_LIMIT, Import};
pub(crate) use date::Date;
pub(crate) use entry::Entry;
pub(crate) use game::{Forfeit, ForfeitCause, Match};
pub(crate) use imported::{Adopted, Imported, Part};
pub(crate) use merge::Conflict;
pub(crate) use scoreboard::{Scoreboard, Series};
pub(crate) use seat::{Challenge, Puzzle, Seat, Seats, clean_name};
pub(crate) use settings::{Letters, Settings, Theme};
pub(crate) use slot::{KeptFleet, PencilMarks, Setup, Slot, SlotName};
pub(crate) use stored::{Stored, name};
pub(crate) use summary::{Ending, Summary};
