//! What each version of each format really wrote. Every later release must still read these.

use seabattle_engine::ai::{Habits, Level};
use seabattle_engine::coach::Commitment;
use seabattle_engine::coach::audit::{Check, Finding};
use seabattle_engine::fixtures::fleet;
use seabattle_engine::sea_battle::Rules;

use crate::store::Computer;
use crate::store::link::{Link, read};
use crate::store::{Challenge, Entry, Import, Seat, Summary};

fn exported() -> Vec<Entry> {
    let import = Import::read(include_str!("samples/export-v1.json")).unwrap();
    import.games.collect::<Result<_, _>>().unwrap()
}

#[test]
fn an_export_and_its_entries_of_version_1() {
    let entries = exported();
    let name = entries[2].game.seats.0[0].name();
    assert_eq!((entries.len(), name, entries[1].game.hinted), (5, Some("Ёжик 🦔"), true));
}

/// The fingerprint, the habits, the answers and the shots.
fn findings(Entry { game, .. }: &Entry) -> Option<[Finding; 4]> {
    let commitment = game.seats.commitment()?;
    Some(Check::ALL.map(|check| check.run(commitment, &game.referee)))
}

#[test]
fn a_commitment_of_version_1() {
    // Version 1 of the computer was never released, so nothing keeps it to replay its shots.
    let expected = [Finding::Passed, Finding::Passed, Finding::Passed, Finding::OtherVersion];
    assert_eq!(findings(&exported()[0]), Some(expected));
}

#[test]
fn the_released_computer_of_every_level_passes_every_check() {
    let import =
        Import::read(include_str!("../../../../../tests/browser/release/5c2f8f5/export.json")).unwrap();
    let audited: Vec<_> = import.games.filter_map(|entry| findings(&entry.unwrap())).collect();
    assert_eq!(audited, [[Finding::Passed; 4]; 4]);
}

#[test]
fn a_summary_of_version_1() {
    assert_eq!(Summary::read(include_str!("samples/summary-v1.json")), Ok(Summary::of(&exported()[0])));
}

#[test]
fn links_of_version_1() {
    let mut links = include_str!("samples/links-v1.txt").lines().map(read);
    assert_eq!(links.next(), Some(Ok(Link::Challenge(fleet(), Challenge::default()))));
    for Entry { mut game, .. } in exported() {
        let Some(Ok(Link::Game(opened))) = links.next() else { panic!("{game:?}") };
        if let Seat::Computer(Computer::Committed(commitment)) = &mut game.seats.0[1] {
            commitment.habits = None;
        }
        assert_eq!((opened.seats, opened.referee, opened.hinted), (game.seats, game.referee, game.hinted));
    }
}

#[test]
fn the_commitment_in_the_docs_is_a_real_one() {
    let doc = include_str!("../../../../../docs/fair-play.md");
    let (seed, salt) = ("5e".repeat(16), "a7".repeat(16));
    let commitment =
        Commitment::from_seeds(Rules::International, Level::Mate, &Habits::default(), seed, salt);
    assert!(doc.contains(&commitment.text()) && doc.contains(commitment.fingerprint()));
}
