use seabattle_engine::error::{Error, Result};
use seabattle_engine::marks::LineGame;
use serde::{Deserialize, Serialize};

/// Sea battle has a slot for each mode. A game of marks has one for all its opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum SlotName {
    Computer,
    Friend,
    Daily,
    Challenge,
    /// Only the placing and the pencil marks: a game between two devices is kept with its room.
    Remote,
    Marks(LineGame),
}

impl SlotName {
    pub fn all() -> impl Iterator<Item = Self> {
        let modes = [Self::Computer, Self::Friend, Self::Daily, Self::Challenge, Self::Remote];
        modes.into_iter().chain(LineGame::ALL.map(Self::Marks))
    }

    /// What it is stored under.
    pub fn key(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::Friend => "friend",
            Self::Daily => "daily",
            Self::Challenge => "challenge",
            Self::Remote => "remote",
            Self::Marks(game) => game.name(),
        }
    }

    pub fn of_key(key: &str) -> Option<Self> {
        Self::all().find(|name| name.key() == key)
    }
}

impl TryFrom<String> for SlotName {
    type Error = Error;

    fn try_from(key: String) -> Result<Self> {
        Self::of_key(&key).ok_or_else(|| Error::not_a("a way to play", &key))
    }
}

impl From<SlotName> for &str {
    fn from(name: SlotName) -> Self {
        name.key()
    }
}
