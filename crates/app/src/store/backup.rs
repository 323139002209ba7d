//! Everything that a device holds, as JSON files.

use std::collections::HashMap;

use seabattle_engine::error::{Error, Result};
use seabattle_engine::grid::notation::is_space;
use seabattle_engine::json;
use seabattle_engine::versioned::{self, Versioned};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{AnalysisBoard, Entry, Settings, Slot, SlotName, Stored, name};
use crate::online::SavedRoom;

const KIND: &str = "seabattle-export";

/// The largest file that is read, in bytes.
pub const IMPORT_LIMIT: usize = 128 << 20;
/// An export goes on in another file past this many bytes, so that each file can be read again.
const FILE_SIZE: usize = IMPORT_LIMIT / 4 * 3;

/// Why a file was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFault {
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

/// What a file holds besides its games. Each value and each game has a version of its own.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Contents {
    /// The settings, the games in progress and the like: each one's name and its text.
    values: Vec<(String, String)>,
    /// What the device held and could not read. It is here so that it is not lost, and is never imported.
    set_aside: Vec<String>,
}

impl Versioned for Contents {
    const VERSION: u32 = 1;
}

/// The values of `localStorage` that travel in a file.
#[derive(Debug, Default)]
pub struct Values {
    pub settings: Option<Settings>,
    pub analysis: Option<AnalysisBoard>,
    pub slots: Vec<(SlotName, Slot)>,
    pub rooms: Vec<SavedRoom>,
}

impl Values {
    /// It is false for a name that is none of these, such as that of a value which was set aside.
    fn add(&mut self, name: &str, text: &str) -> Result<bool> {
        match name {
            name::SETTINGS => self.settings = Some(Stored::read(text)?),
            name::ANALYSIS => self.analysis = Some(Stored::read(text)?),
            _ if name::is_of_a_room(name) => self.rooms.push(Stored::read(text)?),
            _ => match SlotName::of_key(name) {
                Some(slot) => self.slots.push((slot, Stored::read(text)?)),
                None => return Ok(false),
            },
        }
        Ok(true)
    }
}

/// An export being put together. Whatever cannot be read is set aside, so that the files always import.
#[derive(Default)]
pub struct Export {
    contents: Contents,
    games: Vec<String>,
}

impl Export {
    pub fn set_aside(&mut self, text: String) {
        self.contents.set_aside.push(text);
    }

    pub fn add_value(&mut self, name: String, text: String) {
        let mut value = Values::default();
        match value.add(&name, &text) {
            // A room holds the key to its seat, so it leaves the device only while there is a game to go on with.
            Ok(true) if !value.rooms.iter().all(SavedRoom::is_in_play) => {}
            Ok(true) => self.contents.values.push((name, text)),
            _ if name.starts_with(name::ROOM) => {}
            _ => self.set_aside(text),
        }
    }

    /// How many online games it carries. Whoever has the file can move in them.
    pub fn online_games(&self) -> usize {
        self.contents.values.iter().filter(|(name, _)| name::is_of_a_room(name)).count()
    }

    pub fn add_entry(&mut self, text: String) {
        match Entry::read(&text) {
            Ok(entry) => self.games.push(json::write(&entry)),
            Err(_) => self.set_aside(text),
        }
    }

    /// One file, or more if it would pass `FILE_SIZE`. Each imports by itself.
    pub fn files(self) -> Vec<String> {
        self.files_of(FILE_SIZE)
    }

    pub(super) fn files_of(self, size: usize) -> Vec<String> {
        let mut files = Vec::new();
        let mut file = opening(&self.contents);
        for game in &self.games {
            if !file.ends_with('[') {
                if file.len() + ",".len() + game.len() + CLOSING.len() > size {
                    files.push(std::mem::replace(&mut file, opening(&Contents::default())) + CLOSING);
                } else {
                    file.push(',');
                }
            }
            file += game;
        }
        files.push(file + CLOSING);
        files
    }
}

/// What follows the last game of a file.
const CLOSING: &str = "]}";

/// A file as far as its first game.
fn opening(contents: &Contents) -> String {
    let (values, set_aside) = (json::write(&contents.values), json::write(&contents.set_aside));
    let version = Contents::VERSION;
    format!(r#"{{"kind":"{KIND}","version":{version},"values":{values},"setAside":{set_aside},"games":["#)
}

/// A file that has been read, but for its games.
pub struct Import {
    pub values: Values,
    /// How many things were unreadable when the file was made.
    pub set_aside: usize,
    pub games: Games,
}

/// Replays a file's games one at a time.
pub struct Games(std::iter::Enumerate<std::vec::IntoIter<Box<RawValue>>>);

impl Iterator for Games {
    type Item = Result<Entry, FileFault>;

    fn next(&mut self) -> Option<Self::Item> {
        let (index, game) = self.0.next()?;
        Some(Entry::read(game.get()).map_err(|error| newer_or(FileFault::BadGame(index + 1), &error)))
    }
}

impl Import {
    pub fn read(text: &str) -> Result<Self, FileFault> {
        let damaged = |error| newer_or(FileFault::Damaged, &error);
        let mut file = parse(text)?;
        let games = file.remove("games").map_or("", RawValue::get);
        let contents: Contents = versioned::open(&json::write(&file)).map_err(damaged)?;
        let games: Vec<_> = serde_json::from_str(games).map_err(|_| FileFault::Damaged)?;
        let (mut values, mut set_aside) = (Values::default(), contents.set_aside.len());
        for (name, text) in &contents.values {
            set_aside += usize::from(!values.add(name, text).map_err(damaged)?);
        }
        Ok(Self { values, set_aside, games: Games(games.into_iter().enumerate()) })
    }
}

/// The fields of an export. They stay text, because a tree of all its games would take several times the memory.
fn parse(text: &str) -> Result<HashMap<String, &RawValue>, FileFault> {
    if text.len() > IMPORT_LIMIT {
        return Err(FileFault::TooLarge);
    }
    // Leading blank lines stay, so that a fault is named by its true line.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(is_space);
    match serde_json::from_str::<&RawValue>(text) {
        Ok(file) => {
            let fields: HashMap<String, &RawValue> = serde_json::from_str(file.get()).unwrap_or_default();
            let kind = fields.get("kind").and_then(|kind| json::read::<String>(kind.get()).ok());
            if kind.as_deref() == Some(KIND) { Ok(fields) } else { Err(FileFault::Foreign) }
        }
        Err(_) if text.is_empty() => Err(FileFault::Empty),
        Err(error) if error.is_eof() => Err(FileFault::CutShort),
        Err(error) => Err(FileFault::NotJson { line: error.line() }),
    }
}

fn newer_or(fault: FileFault, error: &Error) -> FileFault {
    if *error == Error::NewerRecord { FileFault::Newer } else { fault }
}
