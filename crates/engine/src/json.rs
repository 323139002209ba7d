//! JSON as other programs and people write it: stray spaces round it, and `1.0` for `1`.

use serde::Serialize;
use serde::de::DeserializeOwned;
pub use serde_json::Value;

use crate::error::{Error, Result};
use crate::grid::notation::is_space;

/// Above this, a float no longer holds every whole number.
const LARGEST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
    decode(&parse(text)?)
}

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data always serialises")
}

pub fn parse(text: &str) -> Result<Value> {
    let mut value = serde_json::from_str(text.trim_matches(is_space)).map_err(Error::bad_record)?;
    make_whole_numbers_integers(&mut value);
    Ok(value)
}

pub fn decode<T: DeserializeOwned>(value: &Value) -> Result<T> {
    T::deserialize(value).map_err(Error::bad_record)
}

fn make_whole_numbers_integers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole_numbers_integers),
        Value::Object(fields) => fields.values_mut().for_each(make_whole_numbers_integers),
        _ => {
            let is_whole = |number: &f64| number.fract() == 0.0 && (0.0..LARGEST_EXACT).contains(number);
            if let Some(whole) = value.as_f64().filter(is_whole) {
                *value = (whole as u64).into();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_number_may_be_written_with_a_point() {
        assert_eq!(
            read::<[u64; 3]>("[1.0, 1.7982e12, 18446744073709551615]"),
            Ok([1, 1_798_200_000_000, u64::MAX])
        );
        assert!(read::<u64>("1e30").is_err() && read::<u64>("0.5").is_err());
    }

    #[test]
    fn spaces_that_cannot_be_seen_are_passed_over() {
        assert_eq!(read("\u{feff}\u{a0} [7]\r\n\u{200e}"), Ok([7]));
    }

    #[test]
    fn deep_nesting_is_refused() {
        assert!(parse(&"[".repeat(100_000)).is_err());
    }
}
