//! What is kept on the device or sent in a link.

mod backup;
pub(crate) mod daily;
mod date;
mod entry;
mod game;
pub(crate) mod link;
#[cfg(test)]
mod tests;

pub(crate) use backup::{Backup, FileFault, IMPORT_LIMIT};
pub(crate) use date::Date;
pub(crate) use entry::{Against, Entry, Summary};
pub(crate) use game::{Match, Mode, clean_name};
