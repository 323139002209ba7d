use serde::Serialize;

use super::{Conflict, merge};
use crate::error::Result;
use crate::json::{self, Json};
use crate::versioned::{self, Versioned};

/// A value that is kept in the browser, beside the version of its format.
pub(crate) trait Stored: Versioned + Serialize + Clone + Default + PartialEq {
    /// Refuses a value that is well formed but could not have come from play.
    fn check(&self) -> Result<()> {
        Ok(())
    }

    /// Takes up another copy's changes since `base`, by the rules of [`merge`]. By default it has no parts.
    fn merge(&mut self, theirs: Self, base: &Self) -> Conflict {
        merge::field(self, theirs, base)
    }

    fn read(text: &str) -> Result<Self> {
        let envelope = Json::parse(text)?;
        let value: Self = versioned::load(envelope.field("value"), versioned::version(&envelope)?)?;
        value.check().map(|()| value)
    }

    fn write(&self) -> String {
        format!(r#"{{"version":{},"value":{}}}"#, Self::VERSION, json::write(self))
    }
}

/// What each value is stored under. A slot goes by its own name.
pub(crate) mod name {
    pub const SETTINGS: &str = "settings";
    pub const SCOREBOARD: &str = "tic-tac-toe";
    pub const ANALYSIS: &str = "analysis";
}
