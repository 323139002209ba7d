//! The settings and the slots, as a browser really stored them.

use crate::error::Error;
use crate::store::{Settings, Slot, Stored};

const SETTINGS_V1: &str = include_str!("samples/settings-v1.json");
const SLOTS_V1: &str = include_str!("samples/slots-v1.jsonl");

#[test]
fn version_1_opens_whole() {
    assert_eq!(Settings::read(SETTINGS_V1).unwrap().write(), SETTINGS_V1.trim_end());
    for sample in SLOTS_V1.lines() {
        assert_eq!(Slot::read(sample).unwrap().write(), sample);
    }
}

#[test]
fn a_later_version_is_told_from_damage() {
    assert_eq!(Slot::read(r#"{"version":2,"anything":[]}"#), Err(Error::NewerRecord));
    let sample = SLOTS_V1.lines().next().unwrap();
    let other_rules = sample.replacen("classic", "international", 1);
    for damaged in ["", "null", &sample[..sample.len() - 1], &other_rules, SETTINGS_V1] {
        assert!(matches!(Slot::read(damaged), Err(Error::BadRecord(_))), "{damaged}");
    }
}
