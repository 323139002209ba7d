//! JSON formats that carry a version, and the one chain of upgrades that loads them all.

use std::cmp::Ordering;

use serde::de::DeserializeOwned;

use crate::error::{Error, Result};
use crate::json::{self, Value};

/// One version of a format. Each but the first upgrades the version before it, which makes the chain.
pub trait Versioned: DeserializeOwned {
    const VERSION: u32;

    /// Builds this version from data of an earlier one: [`load`] the version before, and convert that.
    fn upgrade(_data: &Value, version: u32) -> Result<Self> {
        Err(Error::bad_record(format!("there is no version {version}")))
    }
}

/// Reads an object that holds its `version` among its other fields.
pub fn open<T: Versioned>(text: &str) -> Result<T> {
    decode(&json::parse(text)?)
}

pub fn decode<T: Versioned>(object: &Value) -> Result<T> {
    load(object, version(object)?)
}

/// The version is read first and on its own, because a later format may differ in every other way.
pub fn version(object: &Value) -> Result<u32> {
    let version = object["version"].as_u64().ok_or_else(|| Error::bad_record("it has no version"))?;
    Ok(u32::try_from(version).unwrap_or(u32::MAX))
}

/// Reads `data`, which was written in `version`, as a `T`.
pub fn load<T: Versioned>(data: &Value, version: u32) -> Result<T> {
    match version.cmp(&T::VERSION) {
        Ordering::Less => T::upgrade(data, version).map_err(damage),
        Ordering::Equal => json::decode(data),
        Ordering::Greater => Err(Error::NewerRecord),
    }
}

/// Data that an upgrade refuses is damaged, whichever rule it broke.
fn damage(error: Error) -> Error {
    if matches!(error, Error::BadRecord(_)) { error } else { Error::bad_record(error) }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    /// A format that counts the upgrades that it went through.
    #[derive(Debug, PartialEq, Deserialize)]
    struct Counter<const VERSION: u32> {
        upgrades: u32,
    }

    impl Versioned for Counter<1> {
        const VERSION: u32 = 1;
    }

    impl Versioned for Counter<2> {
        const VERSION: u32 = 2;

        fn upgrade(data: &Value, version: u32) -> Result<Self> {
            load(data, version).map(|old: Counter<1>| Self { upgrades: old.upgrades + 1 })
        }
    }

    impl Versioned for Counter<3> {
        const VERSION: u32 = 3;

        fn upgrade(data: &Value, version: u32) -> Result<Self> {
            load(data, version).map(|old: Counter<2>| Self { upgrades: old.upgrades + 1 })
        }
    }

    #[test]
    fn data_passes_through_every_upgrade_after_its_version() {
        let upgrades = |version: u64| {
            let counter = open::<Counter<3>>(&format!(r#"{{"version": {version}, "upgrades": 0}}"#));
            counter.map(|counter| counter.upgrades).map_err(|error| error.code())
        };
        assert_eq!([1, 2, 3].map(upgrades), [Ok(2), Ok(1), Ok(0)]);
        assert_eq!([0, 4, 1 << 32].map(upgrades), ["bad-record", "newer-record", "newer-record"].map(Err));
    }
}
