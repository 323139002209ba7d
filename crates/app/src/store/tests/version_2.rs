//! What version 2 of each format really wrote. Every later release must still read these.

use seabattle_engine::json;
use serde_json::Value;

use crate::store::link::{self, Link};
use crate::store::{AnalysisBoard, Computer, Entry, Import, Seat, Settings, Slot, Stored, Summary, name};

const EXPORT: &str = include_str!("samples/export-v2.json");
const SUMMARIES: &str = include_str!("samples/summaries-v2.jsonl");
const LINKS: &str = include_str!("samples/links-v2.txt");

fn entries() -> Vec<Entry> {
    Import::read(EXPORT).unwrap().games.collect::<Result<_, _>>().unwrap()
}

pub(super) fn tree(text: &str) -> Value {
    text.parse().unwrap()
}

pub(super) fn rewritten<T: Stored>(text: &str) -> Value {
    tree(&T::read(text).unwrap().write())
}

/// Whether all of `sample` is in `written`, which may have more fields and a later version.
pub(super) fn keeps(written: &Value, sample: &Value) -> bool {
    match (written, sample) {
        (Value::Object(written), Value::Object(sample)) => sample.iter().all(|(key, sample)| {
            key == "version" || written.get(key).is_some_and(|written| keeps(written, sample))
        }),
        (Value::Array(written), Value::Array(sample)) => {
            written.len() == sample.len()
                && written.iter().zip(sample).all(|(written, sample)| keeps(written, sample))
        }
        _ => written == sample,
    }
}

#[test]
fn every_value_and_entry_is_written_back_whole() {
    let export = tree(EXPORT);
    let values: Vec<(String, String)> = serde_json::from_value(export["values"].clone()).unwrap();
    assert_eq!(values.len(), 7);
    for (name, text) in &values {
        let written = match name.as_str() {
            name::SETTINGS => rewritten::<Settings>(text),
            // It is a slot now, and its table's tests read it.
            "tic-tac-toe" => continue,
            name::ANALYSIS => rewritten::<AnalysisBoard>(text),
            _ => rewritten::<Slot>(text),
        };
        assert!(keeps(&written, &tree(text)), "{name}: {written}");
    }

    // All but a friend's fleet in a forfeited game, which was made up. What the shots found of it stays.
    let mut games = export["games"].clone();
    let forfeited =
        games.as_array_mut().unwrap().iter_mut().find(|entry| entry["game"]["forfeit"].is_object());
    let referee = &mut forfeited.unwrap()["game"]["referee"];
    (referee["fleets"][0], referee["unshown"]) = ("F7".into(), tree("[[], null]"));
    assert!(keeps(&tree(&json::write(&entries())), &games));
}

#[test]
fn each_summary_tells_its_entry() {
    let summaries: Vec<_> = SUMMARIES.lines().map(|line| Summary::read(line).unwrap()).collect();
    assert_eq!(summaries, entries().iter().map(Summary::of).collect::<Vec<_>>());
}

#[test]
fn each_link_opens_its_fleet_or_its_game() {
    let mut links = LINKS.lines().map(link::read);
    let Some(Ok(Link::Challenge(fleet, terms))) = links.next() else { panic!("the first is a challenge") };
    assert_eq!(
        (fleet.rules().name().as_str(), fleet.to_string().as_str()),
        ("7x7 3,2,1 corners salvo", "A1-C1 E5-E6 F7")
    );
    assert_eq!((terms.sender.as_str(), terms.par), ("Аня", Some(18)));
    for Entry { mut game, .. } in entries() {
        let Some(Ok(Link::Game(opened))) = links.next() else { panic!("{game:?}") };
        if let Seat::Computer(Computer::Committed(commitment)) = &mut game.seats.0[1] {
            commitment.habits = None;
        }
        game.id.clone_from(&opened.id);
        assert_eq!(opened, game);
    }
}
