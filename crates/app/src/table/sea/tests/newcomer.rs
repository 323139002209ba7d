//! What helps a newcomer before and in a first game: undo, shading and the notes.

use seabattle_engine::ai::{Habits, Level};
use seabattle_engine::game::Player;
use seabattle_engine::grid::Cell;
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::Rules;

use crate::store::{Slot, SlotName};
use crate::table::play::Input;
use crate::table::sea::{Action, Intent, Note, Remark, SeaTable};
use crate::table::{Device, Gesture};

fn arrive() -> SeaTable {
    let mut table = SeaTable::new(SlotName::Computer, Slot::default());
    table.act(Input::Arrive);
    table
}

fn choose(table: &mut SeaTable, sea: Player, cell: Cell) {
    table.act(Intent::Board(sea, Gesture::Choose(cell, Device::Touch)));
}

fn shaded(rules: &str) -> Vec<String> {
    let mut table = arrive();
    table.act(Intent::ChooseRules(rules.parse().unwrap()));
    choose(&mut table, Player::First, "A1".parse().unwrap());
    let [own, _] = table.seas();
    own.unwrap().scene.forbidden.iter().map(|cell| cell.to_string()).collect()
}

#[test]
fn undo_takes_back_a_ship_random_and_clear_in_turn() {
    let mut table = arrive();
    choose(&mut table, Player::First, "A1".parse().unwrap());
    table.act(Intent::Press(Action::Random));
    let random = table.draft().to_string();
    table.act(Intent::Press(Action::Clear));
    for expected in [random.as_str(), "A1-D1", ""] {
        table.act(Intent::Press(Action::Undo));
        assert_eq!((table.draft().to_string().as_str(), table.remark()), (expected, Some(Remark::Undone)));
    }
    table.act(Intent::Press(Action::Undo));
    assert_eq!(table.remark(), Some(Remark::NothingToUndo));
}

#[test]
fn undo_brings_back_no_fleet_of_other_rules() {
    let mut table = arrive();
    table.act(Intent::Press(Action::Random));
    table.act(Intent::ChooseRules(Rules::Quick));
    table.act(Intent::Press(Action::Undo));
    assert_eq!(table.draft().rules(), Rules::Quick);
}

#[test]
fn the_cells_where_the_next_ship_may_not_go_are_shaded() {
    assert_eq!(shaded("6x6 2,1 apart again"), ["C1", "A2", "B2", "C2"]);
    assert_eq!(shaded("6x6 2,1 corners again"), ["C1", "A2", "B2"]);
    assert_eq!(shaded("6x6 2,1 touching again"), [""; 0]);
    assert_eq!(shaded("6x6 2 apart again"), [""; 0], "no ship is left to hold");
}

#[test]
fn each_note_stays_until_it_is_acted_on() {
    let mut table = arrive();
    assert_eq!(table.note(), Some(Note::Place));
    table.act(Intent::Press(Action::Random));
    assert_eq!(table.note(), None);
    table.act(Intent::Press(Action::QuickStart));
    assert_eq!(table.note(), Some(Note::Fire));
    let ships = table.seats().commitment().unwrap().fleet().ships().to_vec();
    let second_deck = ships[0].cells().iter().nth(1).unwrap();
    for (cell, note) in [
        (ships[0].first(), Some(Note::FollowUp)),
        (ships[9].first(), Some(Note::FollowUp)),
        (second_deck, None),
    ] {
        choose(&mut table, Player::Second, cell);
        assert_eq!(table.note(), note, "after {cell}");
    }
}

#[test]
fn the_lesson_changes_no_rules_and_what_it_stores_opens_again() {
    let mut table = arrive();
    table.act(Intent::Press(Action::Lesson));
    assert_eq!((table.rules().lengths(), table.rules().size()), (vec![4, 3, 2, 2], 7));
    let mut table = table.reloaded();
    table.press_all(&[Action::Resign, Action::Again]);
    assert_eq!((table.rules(), table.level()), (Rules::Classic, Level::Cadet));
}

#[test]
fn only_the_admiral_knows_a_fleet_again() {
    let mut table = arrive();
    table.act(Intent::Press(Action::Random));
    let mut past = Referee::sea_battle(table.draft(), table.draft(), Player::First).unwrap();
    table.draft().cells().iter().for_each(|deck| drop(past.play(deck)));
    table.act(Intent::Learn(Box::new(Habits::of([&past], Player::First))));
    assert!(!table.opponent_knows_the_fleet());
    table.act(Intent::ChooseLevel(Level::Admiral));
    assert!(table.opponent_knows_the_fleet());
    table.act(Intent::Press(Action::Random));
    assert!(!table.opponent_knows_the_fleet());
}
