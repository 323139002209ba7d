//! What is kept on the device or sent in a link.

mod analysis;
mod backup;
pub(crate) mod daily;
mod date;
mod entry;
mod game;
pub(crate) mod link;
mod mode;
mod scoreboard;
mod seat;
mod settings;
mod slot;
mod stored;
#[cfg(test)]
mod tests;
mod upgrade;
mod v1;
mod value;

pub(crate) use analysis::{AnalysisBoard, Markings};
pub(crate) use backup::{Backup, FileFault, IMPORT_LIMIT};
pub(crate) use date::Date;
pub(crate) use entry::{Against, Entry, Summary};
pub(crate) use game::Match;
pub(crate) use mode::Mode;
pub(crate) use scoreboard::{Scoreboard, Series};
pub(crate) use seat::{Challenge, Puzzle, Seat, Seats, clean_name};
pub(crate) use settings::{Language, Settings, Theme};
pub(crate) use slot::{KeptFleet, Setup, Slot, SlotName};
pub(crate) use stored::Stored;
pub(crate) use value::is_blank;
