//! What version 3 of slots, entries, summaries and links really wrote. Every later release must still read these.

use seabattle_engine::ai::Level;
use seabattle_engine::coach::audit::{Check, Finding};
use seabattle_engine::game::Player::{First, Second};
use seabattle_engine::grid::notation::spaced;
use seabattle_engine::json;

use super::version_2::{keeps, rewritten, tree};
use crate::store::link::{self, Link};
use crate::store::{Entry, Import, Match, Seat, Seats, Slot, SlotName, Summary};

const EXPORT: &str = include_str!("samples/export-v3.json");
const SUMMARIES: &str = include_str!("samples/summaries-v3.jsonl");
const LINKS: &str = include_str!("samples/links-v3.txt");

const SENT_FLEET: &str = "G10-J10 A8-C8 A10-C10 A6-B6 E8-F8 H8-I8 D6 F6 H6 J6";

fn exported() -> Vec<Entry> {
    Import::read(EXPORT).unwrap().games.collect::<Result<_, _>>().unwrap()
}

/// Oldest first, as the summaries and the links are.
fn entries() -> Vec<Entry> {
    let mut entries = exported();
    entries.sort_unstable_by_key(|entry| entry.ended);
    entries
}

fn slot(key: &str) -> Slot {
    let slots = Import::read(EXPORT).unwrap().values.slots;
    slots.into_iter().find(|(name, _)| name.key() == key).unwrap().1
}

fn moves(game: &Match) -> String {
    spaced(game.referee.moves().iter().map(|played| played.cell))
}

fn friends() -> Seats<Level> {
    Seats::friends(["Аня".into(), "Tom".into()])
}

#[test]
fn every_slot_and_entry_is_written_back_whole() {
    let export = tree(EXPORT);
    let mut slots: Vec<(String, String)> = serde_json::from_value(export["values"].clone()).unwrap();
    slots.retain(|(name, _)| SlotName::of_key(name).is_some());
    assert_eq!(slots.len(), 4);
    for (name, text) in &slots {
        assert!(keeps(&rewritten::<Slot>(text), &tree(text)), "{name}");
    }
    assert!(keeps(&tree(&json::write(&exported())), &export["games"]));
}

#[test]
fn the_slots_of_sea_battle_hold_their_games_and_fleets() {
    let [in_play] = slot("computer").games.try_into().unwrap();
    assert_eq!(in_play.seats.summarised(), Seats::against(Seat::Computer(Level::Captain)));
    assert_eq!((in_play.referee.first(), in_play.is_over()), (Second, false));
    assert_eq!(moves(&in_play), "A4 A1 A7 B1 J6 J5 J7 J8 H10");
    assert_eq!(slot("friend").games, [entries()[1].game.clone()]);
    assert_eq!(slot("challenge").sent[0].0.to_string(), SENT_FLEET);
}

#[test]
fn the_slot_of_tic_tac_toe_holds_each_opponents_round_and_a_reset() {
    let slot = slot("tic-tac-toe");
    let rounds: Vec<_> = slot.games.iter().map(|round| (round.seats.summarised(), moves(round))).collect();
    let against = |side, level| Seats::against_on_side(side, Seat::Computer(level));
    let expected = [
        (friends(), "B2 A3".into()),
        (against(First, Level::Mate), String::new()),
        (against(First, Level::Admiral), String::new()),
        (against(Second, Level::Admiral), "C3 A1 A3 B1 B3".into()),
    ];
    assert_eq!(rounds, expected);
    assert_eq!((slot.series_against(None).number, slot.games[0].series, slot.hints), (1, 1, true));
}

#[test]
fn each_entry_tells_who_played_what_and_how_it_ended() {
    let summaries: Vec<_> = entries().iter().map(Summary::of).collect();
    let told: Vec<_> = summaries.iter().map(|it| (it.seats.clone(), it.winner, it.shots)).collect();
    let expected = [
        (Seats::against(Seat::Computer(Level::Captain)), Some(First), [23, 4]),
        (friends(), Some(Second), [1, 20]),
        (friends(), Some(First), [3, 2]),
        (friends(), None, [5, 4]),
        (Seats::against_on_side(Second, Seat::Computer(Level::Admiral)), Some(First), [3, 2]),
    ];
    assert_eq!(told, expected);
    let [battle, _, _, draw, hinted] = &summaries[..] else { unreachable!() };
    assert_eq!(battle.grade.as_ref().map(|grade| grade.skill), Some(87));
    assert_eq!((draw.undos, draw.series, hinted.hinted), (1, 1, true));
}

#[test]
fn the_computers_battle_passes_every_check() {
    let game = &entries()[0].game;
    let commitment = game.seats.commitment().unwrap();
    assert_eq!(Check::ALL.map(|check| check.run(commitment, &game.referee)), [Finding::Passed; 4]);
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
    assert_eq!((fleet.to_string().as_str(), terms.sender.as_str()), (SENT_FLEET, "Аня"));
    for Entry { game, .. } in entries() {
        let Some(Ok(Link::Game(opened))) = links.next() else { panic!("{game:?}") };
        assert_eq!((opened.seats, opened.referee, opened.hinted), (game.seats, game.referee, game.hinted));
    }
}
