//! Stores a fleet as its rules and its ships.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::sea_battle::{Fleet, Rules};

pub fn serialize<S: Serializer>(fleet: &Fleet, serializer: S) -> Result<S::Ok, S::Error> {
    (fleet.rules(), fleet.to_string()).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Fleet, D::Error> {
    let (rules, ships) = <(Rules, String)>::deserialize(deserializer)?;
    Fleet::parse(&ships, rules).map_err(de::Error::custom)
}
