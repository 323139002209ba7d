use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::versioned;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    value: T,
}

/// A value that is kept in the browser, beside the version of its format.
pub trait Stored: Serialize + DeserializeOwned {
    const VERSION: u32;

    /// Refuses a value that is well formed but could not have come from play.
    fn check(&self) -> Result<()> {
        Ok(())
    }

    fn read(text: &str) -> Result<Self> {
        let Envelope::<Self> { value, .. } = versioned::read(text, Self::VERSION)?;
        value.check().map(|()| value)
    }

    fn write(&self) -> String {
        versioned::write(&Envelope { version: Self::VERSION, value: self })
    }
}
