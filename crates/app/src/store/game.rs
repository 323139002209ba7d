//! One game, as every page keeps it.

use seabattle_engine::chance::fresh_seed;
use seabattle_engine::error::{Error, Result};
use seabattle_engine::game::{Player, Status};
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::Fleet;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Seats, daily};

const ID_LENGTH: usize = 16;
const LONGEST_ID: usize = 64;

/// A game of any kind, in play or finished. Its version is that of the format that holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Match {
    pub id: String,
    pub seats: Seats,
    pub referee: Referee,
    /// Whether hints were shown at any time.
    pub hinted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    /// How often a move was taken back. Of two copies of a game, the one with more is the later.
    #[serde(default)]
    pub undos: u32,
    /// The number of the [`Series`](super::Series) whose score it counts for.
    #[serde(default)]
    pub series: u32,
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
        Self { id, seats, referee, hinted: false, forfeit: None, undos: 0, series: 0 }
    }

    pub fn status(&self) -> Status {
        self.forfeit.map_or(self.referee.status(), |forfeit| Status::Won(forfeit.by.other()))
    }

    pub fn is_over(&self) -> bool {
        self.status().is_over()
    }

    /// The fleet that the first player fires at.
    pub fn target(&self) -> Option<&Fleet> {
        self.referee.fleet(Player::Second)
    }

    /// Whether it was only looked at.
    pub fn is_untouched(&self) -> bool {
        self.referee.moves().is_empty() && self.undos == 0 && !self.is_over()
    }

    /// Refuses a game that could not have come from play, and tidies its names.
    pub(super) fn checked(mut self) -> Result<Self> {
        let id = &self.id;
        let plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let dated = self.seats.date().map_or(!id.starts_with("daily-"), |date| *id == daily::id(date));
        if !(plain && dated && (1..=LONGEST_ID).contains(&id.len())) {
            return Err(Error::not_a("this game's id", id));
        }
        let fleets = self.referee.fleets().count();
        let computer_suits = match self.seats.computer() {
            Some(_) if fleets > 0 => self.seats.of(Player::Second).commitment().is_some(),
            _ => self.seats.commitment().is_none(),
        };
        if !self.seats.are_possible() || !computer_suits || (fleets == 1) != self.seats.solo().is_some() {
            return Err(Error::BadInput("the game does not suit its seats".into()));
        }
        self.seats.clean_names();
        Ok(self)
    }
}

impl Serialize for Match {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// The derived reader, and then [`Match::checked`].
impl<'de> Deserialize<'de> for Match {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize(deserializer)?.checked().map_err(de::Error::custom)
    }
}
