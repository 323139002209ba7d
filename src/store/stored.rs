use serde::Serialize;

use crate::error::Result;
use crate::json::{self, Json};
use crate::versioned::{self, Versioned};

/// A value that is kept in the browser, beside the version of its format.
pub(crate) trait Stored: Versioned + Serialize {
    /// Refuses a value that is well formed but could not have come from play.
    fn check(&self) -> Result<()> {
        Ok(())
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
