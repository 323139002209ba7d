//! One sea battle, as every page keeps it.

use seabattle_engine::chance::fresh_seed;
use seabattle_engine::error::{Error, Result};
use seabattle_engine::game::{Player, Status};
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::Rules;
use serde::{Deserialize, Serialize};

use super::{Seats, daily};

const ID_LENGTH: usize = 16;
const LONGEST_ID: usize = 64;

/// A sea battle, in play or finished. Its version is that of the format that holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Match {
    pub id: String,
    pub seats: Seats,
    pub referee: Referee,
    /// Whether hints were shown at any time.
    pub hinted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
}

/// How a game between two devices was lost away from the board. It overrules the referee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    pub by: Player,
    pub cause: ForfeitCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ForfeitCause {
    /// They went away, and the other player ended the game.
    Left,
    /// They gave a false answer, or had an illegal fleet.
    Cheated,
    /// They did not show their fleet at the end.
    Withheld,
}

impl Match {
    pub fn new(seats: Seats, referee: Referee) -> Self {
        let id = seats.date().map_or_else(|| fresh_seed()[..ID_LENGTH].into(), daily::id);
        Self { id, seats, referee, hinted: false, forfeit: None }
    }

    pub fn status(&self) -> Status {
        self.forfeit.map_or(self.referee.status(), |forfeit| Status::Won(forfeit.by.other()))
    }

    pub fn is_over(&self) -> bool {
        self.status().is_over()
    }

    pub fn rules(&self) -> Rules {
        self.referee.battle().map(|battle| battle.rules()).unwrap_or_default()
    }
}

#[derive(Deserialize)]
struct Unchecked {
    id: String,
    seats: Seats,
    referee: Referee,
    hinted: bool,
    forfeit: Option<Forfeit>,
}

impl TryFrom<Unchecked> for Match {
    type Error = Error;

    fn try_from(Unchecked { id, seats, referee, hinted, forfeit }: Unchecked) -> Result<Self> {
        Self { id, seats, referee, hinted, forfeit }.checked()
    }
}

impl Match {
    /// Refuses a game that could not have come from play, and tidies its names.
    pub(super) fn checked(mut self) -> Result<Self> {
        let id = &self.id;
        let plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let dated = self.seats.date().map_or(!id.starts_with("daily-"), |date| *id == daily::id(date));
        if !(plain && dated && (1..=LONGEST_ID).contains(&id.len())) {
            return Err(Error::not_a("this game's id", id));
        }
        let solo = self.referee.battle().map(|battle| battle.fleet(Player::First).is_none());
        if !self.seats.are_possible() || solo != Some(self.seats.solo().is_some()) {
            return Err(Error::BadInput("the game does not suit its seats".into()));
        }
        self.seats.clean_names();
        Ok(self)
    }
}
