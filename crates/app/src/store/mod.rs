//! What is kept on the device or sent in a link.

mod analysis;
mod backup;
mod computer;
pub mod daily;
mod entry;
mod game;
mod imported;
pub mod link;
mod merge;
pub mod progress;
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

pub use analysis::{AnalysisBoard, Markings};
pub use backup::{Export, FileFault, IMPORT_LIMIT, Import};
pub use chrono::{Datelike, NaiveDate as Date};
pub use computer::Computer;
pub use entry::Entry;
pub use game::{Ending, Forfeit, ForfeitCause, Match};
pub use imported::{Adopted, Imported, Part};
pub(crate) use merge::Conflict;
pub use seat::{Challenge, Seat, Seats, Solo, clean_name};
pub use settings::{Letters, Settings, Theme};
pub use slot::{Hand, KeptFleet, PencilMarks, Score, Series, Setup, Slot, SlotName};
pub use stored::{Stored, name};
pub use summary::Summary;
