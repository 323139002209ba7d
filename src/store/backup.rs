//! Everything that a device holds, as one JSON file.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Entry, is_blank};
use crate::error::Error;
use crate::grid::notation::is_space;
use crate::versioned;

const VERSION: u32 = 1;
const KIND: &str = "seabattle-export";

/// The largest file that is read, in bytes.
pub(crate) const IMPORT_LIMIT: usize = 32 << 20;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Backup {
    kind: String,
    version: u32,
    /// The settings, the games in progress and the like: each one's name and its text.
    pub values: Vec<(String, String)>,
    /// Each is an [`Entry`], with a version of its own.
    games: Vec<Box<RawValue>>,
    /// What the device held and could not read. It is here so that it is not lost, and is never imported.
    pub set_aside: Vec<String>,
}

/// Why a file was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileFault {
    TooLarge,
    /// The browser could not open it.
    Unreadable,
    Empty,
    /// The JSON stops before its end.
    CutShort,
    /// It is not JSON from this line on.
    NotJson {
        line: usize,
    },
    /// It is JSON, but not an export of this game.
    Foreign,
    /// It comes from a later version.
    Newer,
    /// A part of the export other than a game is damaged.
    Damaged,
    /// This game of the file, counted from 1, is damaged or breaks the rules.
    BadGame(usize),
}

impl Backup {
    pub fn new(set_aside: Vec<String>) -> Self {
        Self { kind: KIND.into(), version: VERSION, values: Vec::new(), games: Vec::new(), set_aside }
    }

    /// Whatever cannot be read is set aside, here and below, so that the file always imports.
    pub fn add_value(&mut self, name: String, stored: String) {
        if is_blank(&name, &stored).is_ok() {
            self.values.push((name, stored))
        } else {
            self.set_aside.push(stored)
        }
    }

    pub fn add_entry(&mut self, stored: String) {
        match Entry::read(&stored).ok().and_then(|_| serde_json::from_str(&stored).ok()) {
            Some(game) => self.games.push(game),
            None => self.set_aside.push(stored),
        }
    }

    /// Reads all but the games, which [`Backup::entries`] replays one at a time.
    pub fn read(text: &str) -> Result<Self, FileFault> {
        #[derive(Deserialize)]
        struct Label {
            kind: String,
        }

        if text.len() > IMPORT_LIMIT {
            return Err(FileFault::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(is_space);
        match serde_json::from_str(text) {
            Ok(Label { kind }) if kind == KIND => {}
            Err(_) if text.is_empty() => return Err(FileFault::Empty),
            Err(error) if error.is_eof() => return Err(FileFault::CutShort),
            Err(error) if error.is_syntax() => return Err(FileFault::NotJson { line: error.line() }),
            _ => return Err(FileFault::Foreign),
        }
        let backup: Self =
            versioned::read(text, VERSION).map_err(|error| newer_or(FileFault::Damaged, &error))?;
        for (name, value) in &backup.values {
            is_blank(name, value).map_err(|error| newer_or(FileFault::Damaged, &error))?;
        }
        Ok(backup)
    }

    pub fn entries(&self) -> impl Iterator<Item = Result<Entry, FileFault>> {
        (1..).zip(&self.games).map(|(number, game)| {
            Entry::read(game.get()).map_err(|error| newer_or(FileFault::BadGame(number), &error))
        })
    }
}

fn newer_or(fault: FileFault, error: &Error) -> FileFault {
    if *error == Error::NewerRecord { FileFault::Newer } else { fault }
}
