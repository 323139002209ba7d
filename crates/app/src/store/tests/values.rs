//! The settings and the slots, as a browser really stored them.

use seabattle_engine::error::Error;

use crate::store::{Settings, Slot, SlotName, Stored};

const SETTINGS_V1: &str = include_str!("samples/settings-v1.json");
const SLOTS_V1: &str = include_str!("samples/slots-v1.jsonl");

#[test]
fn version_1_opens_whole() {
    let names = ["Аня".into(), "Tom".into()];
    let settings = Settings { skip_wait: true, names, mode: SlotName::Friend, ..Settings::default() };
    assert_eq!(Settings::read(SETTINGS_V1), Ok(settings));
    let in_russian = SETTINGS_V1.replace(r#""language":null"#, r#""language":"russian""#);
    assert_eq!(Settings::read(&in_russian).unwrap().language.as_deref(), Some("ru"));
    for sample in SLOTS_V1.lines() {
        let slot = Slot::read(sample).unwrap();
        assert_eq!(slot.games.len(), sample.matches("referee").count());
        assert_eq!(Slot::read(&slot.write()), Ok(slot));
    }
}

#[test]
fn a_later_version_is_told_from_damage() {
    assert_eq!(Slot::read(r#"{"version":99,"anything":[]}"#), Err(Error::NewerRecord));
    let sample = SLOTS_V1.lines().next().unwrap();
    let other_rules = sample.replacen("classic", "international", 1);
    for damaged in ["", "null", &sample[..sample.len() - 1], &other_rules, SETTINGS_V1] {
        assert!(matches!(Slot::read(damaged), Err(Error::BadRecord(_))), "{damaged}");
    }
}
