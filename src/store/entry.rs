//! A finished game in the history, and the few facts about it that a list needs.

use serde::{Deserialize, Serialize};

use super::{Date, Match, Mode};
use crate::ai::{Habits, Level};
use crate::error::{Error, Result};
use crate::game::{Player, Status};
use crate::grid::Cells;
use crate::json::Json;
use crate::sea_battle::{Fleet, Rules};
use crate::versioned::{self, Versioned};

/// The last moment that a browser's `Date` can hold.
const END_OF_TIME: u64 = 8_640_000_000_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(super) version: u32,
    /// Milliseconds since 1970.
    pub ended: u64,
    /// The first player's, from 0 to 100, once it has been worked out.
    pub skill: Option<u8>,
    pub game: Match,
}

/// It is stored beside its entry, so that thousands of games can be listed without replaying them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(super) version: u32,
    pub id: String,
    /// Milliseconds since 1970.
    pub ended: u64,
    pub against: Against,
    pub rules: Rules,
    /// Giving up a daily fleet or a challenge makes it the second player.
    pub winner: Player,
    pub resigned: bool,
    /// Each player's.
    pub shots: [usize; 2],
    /// The first player's, from 0 to 100, once it has been worked out.
    pub skill: Option<u8>,
    pub hinted: bool,
    pub(super) ships: [u64; 2],
}

/// A game's [`Mode`], without the computer's commitment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Against {
    Computer(Level),
    Friend([String; 2]),
    /// The date, and the admiral's shots.
    Daily(Date, usize),
    Challenge,
}

impl Entry {
    pub fn new(game: Match, ended: u64) -> Self {
        Self { version: Self::VERSION, ended, skill: None, game }
    }

    pub fn read(text: &str) -> Result<Self> {
        Self::decode(&Json::parse(text)?)
    }

    pub(super) fn decode(object: &Json) -> Result<Self> {
        let entry: Self = versioned::decode(object)?;
        if !entry.game.referee.status().is_over() {
            return Err(Error::bad_record(Error::NotFinished));
        }
        if entry.skill > Some(100) || entry.ended > END_OF_TIME {
            return Err(Error::bad_record("its skill or its time is out of range"));
        }
        Ok(entry)
    }

    pub fn summary(&self) -> Summary {
        let Match { id, seats, referee, hinted, .. } = &self.game;
        let own_fleet = referee.battle().and_then(|battle| battle.fleet(Player::First));
        let ships = own_fleet.map_or(Cells::NONE, Fleet::cells).bits();
        let shots = |player| referee.moves().iter().filter(|played| played.player == player).count();
        Summary {
            version: Summary::VERSION,
            id: id.clone(),
            ended: self.ended,
            against: match &seats.mode() {
                Mode::Computer(commitment) => Against::Computer(commitment.level()),
                Mode::Friend { names } => Against::Friend(names.clone()),
                Mode::Daily { date, admiral } => Against::Daily(*date, *admiral),
                Mode::Challenge => Against::Challenge,
            },
            rules: referee.battle().map(|battle| battle.rules()).unwrap_or_default(),
            winner: if referee.status() == Status::Won(Player::First) {
                Player::First
            } else {
                Player::Second
            },
            resigned: referee.resigned().is_some(),
            shots: Player::BOTH.map(shots),
            skill: self.skill,
            hinted: *hinted,
            ships: [ships as u64, (ships >> 64) as u64],
        }
    }
}

impl Summary {
    pub fn read(text: &str) -> Result<Self> {
        versioned::open(text)
    }

    /// Of `games`, which are oldest first, those that the admiral learns from, newest first.
    pub fn studied(games: &[Self], forgotten_at: u64) -> impl Iterator<Item = &Self> {
        let remembered = games.iter().rev().take_while(move |game| game.ended > forgotten_at);
        remembered.filter(|game| matches!(game.against, Against::Computer(_))).take(Habits::REMEMBERED)
    }

    /// The dates whose fleet was tried in `games`.
    pub fn daily_dates(games: &[Self]) -> Vec<Date> {
        let date = |game: &Self| match game.against {
            Against::Daily(date, _) => Some(date),
            _ => None,
        };
        games.iter().filter_map(date).collect()
    }

    /// Where the first player's ships lay. A daily fleet or a challenge has none.
    pub fn ships(&self) -> Cells {
        Cells::from_bits(u128::from(self.ships[0]) | u128::from(self.ships[1]) << 64)
    }
}
