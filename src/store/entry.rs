//! A finished game in the history.

use serde::{Deserialize, Serialize};

use super::Match;
use crate::coach::Grade;
use crate::error::{Error, Result};
use crate::grid::notation::spaced;
use crate::json::Json;
use crate::versioned::{self, Versioned};

/// The last moment that a browser's `Date` can hold.
const END_OF_TIME: u64 = 8_640_000_000_000_000;
/// Both players firing at every cell of the largest board.
const MOST_MOVES: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    version: u32,
    /// Milliseconds since 1970.
    pub ended: u64,
    /// Of the player's own shots, once it has been worked out.
    pub grade: Option<Grade>,
    /// How many times the admiral had been made to forget. Unlike the clock, this never goes back.
    pub era: u32,
    pub game: Match,
}

impl Entry {
    pub fn new(game: Match, ended: u64, era: u32) -> Self {
        Self { version: Self::VERSION, ended, grade: None, era, game }
    }

    pub fn read(text: &str) -> Result<Self> {
        Self::decode(&Json::parse(text)?)
    }

    pub(super) fn decode(object: &Json) -> Result<Self> {
        let entry: Self = versioned::decode(object)?;
        if !entry.game.is_over() {
            return Err(Error::bad_record(Error::NotFinished));
        }
        if entry.grade.as_ref().is_some_and(|grade| grade.skill > 100) || entry.ended > END_OF_TIME {
            return Err(Error::bad_record("its skill or its time is out of range"));
        }
        Ok(entry)
    }

    /// A game against the computer whose only fault is in its moves, as far as they can be played.
    ///
    /// One altered shot changes whose turn it is from there on. What is left is unfinished, and holds that
    /// shot for the fair-play check to find.
    pub fn altered_game(text: &str) -> Option<Match> {
        let mut object = Json::parse(text).ok()?;
        if versioned::decode::<Self>(&object).is_ok_and(|entry| entry.game.is_over()) {
            return None;
        }
        let record = object.field_mut("game")?.field_mut("referee")?;
        record.take("resigned");
        let Json::String(moves) = record.take("moves") else { return None };
        let moves: Vec<&str> = moves.split_whitespace().take(MOST_MOVES).collect();
        (0..=moves.len()).rev().find_map(|count| {
            *object.field_mut("game")?.field_mut("referee")?.field_mut("moves")? =
                Json::String(spaced(&moves[..count]));
            let Self { game, .. } = versioned::decode(&object).ok()?;
            (game.seats.commitment().is_some() && !game.is_over()).then_some(game)
        })
    }
}
