//! Everything that a device holds, as one JSON file.

use serde::Deserialize;

use super::{Entry, is_blank};
use crate::error::Error;
use crate::grid::notation::is_space;
use crate::json::{self, Json};
use crate::versioned::{self, Versioned};

const KIND: &str = "seabattle-export";

/// The largest file that is read, in bytes.
pub(crate) const IMPORT_LIMIT: usize = 32 << 20;

/// What a file holds besides its games. Each value and each game has a version of its own.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Backup {
    /// The settings, the games in progress and the like: each one's name and its text.
    pub values: Vec<(String, String)>,
    /// What the device held and could not read. It is here so that it is not lost, and is never imported.
    pub set_aside: Vec<String>,
    /// Each is an [`Entry`].
    #[serde(skip)]
    games: Vec<Json>,
    #[serde(skip)]
    written: Vec<String>,
}

impl Versioned for Backup {
    const VERSION: u32 = 1;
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
        Self { set_aside, ..Self::default() }
    }

    pub fn write(&self) -> String {
        format!(
            r#"{{"kind":"{KIND}","version":{},"values":{},"games":[{}],"setAside":{}}}"#,
            Self::VERSION,
            json::write(&self.values),
            self.written.join(","),
            json::write(&self.set_aside)
        )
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
        match Entry::read(&stored) {
            Ok(entry) => self.written.push(json::write(&entry)),
            Err(_) => self.set_aside.push(stored),
        }
    }

    /// Reads all but the games, which [`Backup::entries`] replays one at a time.
    pub fn read(text: &str) -> Result<Self, FileFault> {
        if text.len() > IMPORT_LIMIT {
            return Err(FileFault::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(is_space);
        let mut file = match serde_json::from_str::<Json>(text) {
            Ok(file) if *file.field("kind") == Json::String(KIND.into()) => file,
            Err(_) if text.is_empty() => return Err(FileFault::Empty),
            Err(error) if error.is_eof() => return Err(FileFault::CutShort),
            Err(error) if error.is_syntax() => return Err(FileFault::NotJson { line: error.line() }),
            _ => return Err(FileFault::Foreign),
        };
        let mut backup: Self =
            versioned::decode(&file).map_err(|error| newer_or(FileFault::Damaged, &error))?;
        let Json::Array(games) = file.take("games") else { return Err(FileFault::Damaged) };
        backup.games = games;
        for (name, value) in &backup.values {
            is_blank(name, value).map_err(|error| newer_or(FileFault::Damaged, &error))?;
        }
        Ok(backup)
    }

    pub fn entries(&self) -> impl Iterator<Item = Result<Entry, FileFault>> {
        (1..).zip(&self.games).map(|(number, game)| {
            Entry::decode(game).map_err(|error| newer_or(FileFault::BadGame(number), &error))
        })
    }
}

fn newer_or(fault: FileFault, error: &Error) -> FileFault {
    if *error == Error::NewerRecord { FileFault::Newer } else { fault }
}
