use seabattle_engine::error::Result;
use seabattle_engine::json;
use seabattle_engine::versioned::{self, Versioned};
use serde::Serialize;

use super::{Conflict, merge};

/// A value that is kept in the browser, beside the version of its format.
pub trait Stored: Versioned + Serialize + Clone + Default + PartialEq {
    /// Refuses a value that is well formed but could not have come from play.
    fn check(&self) -> Result<()> {
        Ok(())
    }

    /// Takes up another copy's changes since `base`, by the rules of [`merge`]. By default it has no parts.
    fn merge(&mut self, theirs: Self, base: &Self) -> Conflict {
        merge::field(self, theirs, base)
    }

    fn read(text: &str) -> Result<Self> {
        let envelope = json::parse(text)?;
        let value: Self = versioned::load(&envelope["value"], versioned::version(&envelope)?)?;
        value.check().map(|()| value)
    }

    fn write(&self) -> String {
        format!(r#"{{"version":{},"value":{}}}"#, Self::VERSION, json::write(self))
    }
}

/// What each value is stored under. A slot goes by its own name.
pub mod name {
    pub const SETTINGS: &str = "settings";
    pub const ANALYSIS: &str = "analysis";
    /// And then the room's id, in hex.
    pub const ROOM: &str = "room.";

    pub fn of_room(room: crate::online::RoomId) -> String {
        format!("{ROOM}{}", hex::encode(room))
    }

    /// It is false for one that was set aside as damaged.
    pub fn is_of_a_room(name: &str) -> bool {
        name.strip_prefix(ROOM).is_some_and(|id| !id.contains('.'))
    }
}
