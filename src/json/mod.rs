//! JSON for every format of the game.
//!
//! Reading takes two steps, from text to a [`Json`] tree and from the tree to a type. Straight from text,
//! each type would bring its own copy of much of the parser into the download.

mod deserializer;
#[cfg(test)]
mod tests;
mod tree;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{Error, Result};
use crate::grid::notation::is_space;
pub(crate) use tree::Json;

pub(crate) fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
    Json::parse(text)?.decode()
}

pub(crate) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data always serialises")
}

impl Json {
    pub fn parse(text: &str) -> Result<Self> {
        serde_json::from_str(text.trim_matches(is_space)).map_err(Error::bad_record)
    }

    pub fn decode<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(self).map_err(Error::bad_record)
    }
}
