use serde::{Deserialize, Serialize};

use super::{read, write};
use crate::error::Error;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Shape {
    Unit,
    Newtype(Option<char>),
    Tuple(u8, i32),
    Struct { pair: [bool; 2], share: f64, count: u64 },
}

#[test]
fn every_shape_comes_back() {
    let shapes = vec![
        Shape::Unit,
        Shape::Newtype(None),
        Shape::Newtype(Some('ё')),
        Shape::Tuple(255, -7),
        Shape::Struct { pair: [true, false], share: 0.25, count: u64::MAX },
    ];
    assert_eq!(read(&write(&shapes)), Ok(shapes));
}

#[test]
fn a_mismatch_names_its_cause() {
    for (text, cause) in [
        (r#"{"Tuple": [256, 0]}"#, "expected u8"),
        (r#"{"Tuple": [-1, 0]}"#, "expected a whole number"),
        (r#"{"Tuple": [1, 0.5]}"#, "expected a whole number"),
        (r#"{"Tuple": [1, 2, 3]}"#, "expected an array of another length"),
        (r#"{"Struct": {"pair": [true, true], "unknown": [{}], "share": 1}}"#, "missing field `count`"),
        (r#"{"Struct": [[true, true], 1, 1]}"#, "expected an object"),
        (r#"{"Unit": 1}"#, "expected null"),
        ("7", "expected a string"),
    ] {
        assert_eq!(read::<Shape>(text), Err(Error::BadRecord(cause.into())), "{text}");
    }
}

#[test]
fn a_whole_number_may_be_written_with_a_point() {
    assert_eq!(read::<[u64; 2]>("[1.0, 1.7982e12]"), Ok([1, 1_798_200_000_000]));
    assert!(read::<u64>("1e30").is_err());
}

#[test]
fn a_missing_field_takes_its_default_wherever_it_stands() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct Sparse {
        optional: Option<u8>,
        #[serde(default)]
        list: Vec<u8>,
        needed: u8,
    }

    assert_eq!(read(r#"{"needed": 1}"#), Ok(Sparse { optional: None, list: Vec::new(), needed: 1 }));
    assert!(read::<Sparse>(r#"{"needed": 1, "list": null}"#).is_err());
}

#[test]
fn deep_nesting_is_refused() {
    assert!(read::<Shape>(&"[".repeat(100_000)).is_err());
}
