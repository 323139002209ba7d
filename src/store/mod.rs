//! What is kept on the device or sent in a link.

mod backup;
pub(crate) mod daily;
mod date;
mod entry;
mod game;
pub(crate) mod link;
mod settings;
mod sketch;
mod slot;
mod stored;
#[cfg(test)]
mod tests;
mod tournament;
mod value;

pub(crate) use backup::{Backup, FileFault, IMPORT_LIMIT};
pub(crate) use date::Date;
pub(crate) use entry::{Against, Entry, Summary};
pub(crate) use game::{Match, Mode, clean_name};
pub(crate) use settings::{Language, Settings, Theme};
pub(crate) use sketch::{Markings, Sketch};
pub(crate) use slot::{Slot, SlotName};
pub(crate) use stored::Stored;
pub(crate) use tournament::{Series, Tournament};
pub(crate) use value::is_blank;
