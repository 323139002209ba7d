//! JSON formats that carry a version.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::error::{Error, Result};
use crate::grid::notation::is_space;

/// Reads a format whose latest version is `latest`.
///
/// The version is read on its own first, because a later format may differ in every other way.
pub(crate) fn read<T: DeserializeOwned>(text: &str, latest: u32) -> Result<T> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }

    let text = text.trim_matches(is_space);
    let Header { version } = serde_json::from_str(text).map_err(Error::bad_record)?;
    match version {
        0 => Err(Error::bad_record("there is no version 0")),
        _ if version > latest.into() => Err(Error::NewerRecord),
        _ => serde_json::from_str(text).map_err(Error::bad_record),
    }
}

pub(crate) fn write(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("plain data always serialises")
}
