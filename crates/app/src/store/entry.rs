//! A finished game in the history.

use seabattle_engine::coach::Grade;
use seabattle_engine::error::{Error, Result};
use seabattle_engine::grid::notation::spaced;
use seabattle_engine::json;
use seabattle_engine::versioned::{self, Versioned};
use serde::{Deserialize, Serialize};

use super::Match;

/// The last moment that a browser's `Date` can hold.
const END_OF_TIME: u64 = 8_640_000_000_000_000;
/// Both players firing at every cell of the largest board.
const MOST_MOVES: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub(super) version: u32,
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

    /// Whether it takes the place of another entry with its id.
    pub fn supersedes(&self, other: &Self) -> bool {
        self.game.precedence() > other.game.precedence()
    }

    /// Whether another entry with its id is another try, such as at one day's fleet on two devices.
    pub fn is_rival_of(&self, other: &Self) -> bool {
        self.game.undos == other.game.undos && self.game.referee != other.game.referee
    }

    pub fn read(text: &str) -> Result<Self> {
        let entry: Self = versioned::open(text)?;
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
        let mut object = json::parse(text).ok()?;
        if versioned::decode::<Self>(&object).is_ok_and(|entry| entry.game.is_over()) {
            return None;
        }
        let record = object.pointer_mut("/game/referee")?.as_object_mut()?;
        record.remove("resigned");
        let moves = record.get("moves")?.as_str()?.to_owned();
        let moves: Vec<&str> = moves.split_whitespace().take(MOST_MOVES).collect();
        (0..=moves.len()).rev().find_map(|count| {
            object["game"]["referee"]["moves"] = spaced(&moves[..count]).into();
            let Self { game, .. } = versioned::decode(&object).ok()?;
            (game.seats.commitment().is_some() && !game.is_over()).then_some(game)
        })
    }
}
