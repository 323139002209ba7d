use std::rc::Rc;

use seabattle_engine::ai::Level;
use seabattle_engine::coach::Tactic;
use seabattle_engine::error::Error;
use seabattle_engine::game::{Player, Status};
use seabattle_engine::marks::{LineGame, MarksPosition};

use super::*;
use crate::store::{Entry, Import, Score, Slot, SlotName, Stored, Summary};
use crate::table::play::{Input, Request, Table};
use crate::table::{Device, Gesture, Question};

type MarksTable = Table<MarksPlay>;

const X_WINS: &str = "74859";
const DRAW: &str = "789546213";

fn opened(slot: Slot) -> MarksTable {
    let mut table = Table::new(SlotName::Marks(LineGame::TicTacToe), slot);
    table.act(Input::Arrive);
    table
}

fn press(table: &mut MarksTable, keys: &str) -> Option<Remark> {
    keys.chars().for_each(|key| drop(table.act(Intent::Key(key.to_digit(10).and_then(square_of)))));
    table.remark()
}

/// Acts, and answers each question and pause as a page would.
fn run_out(table: &mut MarksTable, input: impl Into<Input<Intent, MarksPosition>>) {
    for request in table.act(input) {
        match request {
            Request::Pause(pause) => run_out(table, Input::Elapsed(pause)),
            Request::Ask(question) => run_out(table, Input::Answered(question.clone(), question.answer())),
            _ => {}
        }
    }
}

fn after(keys: &str) -> MarksTable {
    let mut table = opened(Slot::default());
    press(&mut table, keys);
    table
}

fn computer(level: Level, side: Player) -> Intent {
    Intent::Oppose(Opponent::Computer { level, side })
}

fn against(level: Level) -> MarksTable {
    let mut table = after("");
    table.act(computer(level, Player::First));
    table
}

fn board(table: &MarksTable) -> String {
    table.scene().marks.to_string()
}

/// The wins of X, those of O, and the draws.
fn score(table: &MarksTable) -> [u32; 3] {
    let Score { wins: [crosses, noughts], draws } = table.score();
    [crosses, noughts, draws]
}

fn reloaded(table: &MarksTable) -> MarksTable {
    opened(Slot::read(&table.slot().write()).unwrap())
}

/// Moves the finished rounds to the history.
fn file(table: &mut MarksTable) {
    let finished = table.slot().unfiled.clone();
    let summaries = finished.iter().map(|round| Summary::of(&Entry::new(round.clone(), 0, 0)));
    let history: Rc<[Summary]> = table.history().iter().cloned().chain(summaries).collect();
    table.act(Input::History(history));
    table.act(Input::Recorded(finished));
}

#[test]
fn keys_lie_as_on_a_keypad() {
    assert_eq!(board(&after("7351")), "X../.X./O.O");
}

#[test]
fn a_taken_square_or_a_wrong_key_keeps_the_turn() {
    let mut table = after("5");
    assert_eq!(press(&mut table, "5"), Some(Remark::Taken("B2".parse().unwrap())));
    assert_eq!(press(&mut table, "0"), Some(Remark::WrongKey));
    assert_eq!(table.game().unwrap().status, Status::Turn(Player::Second));
}

#[test]
fn the_ninth_mark_can_win_on_two_lines() {
    let table = after("781694325");
    assert_eq!((score(&table), table.scene().winning_lines.len()), ([1, 0, 0], 2));
}

#[test]
fn rounds_alternate_and_each_counts_once() {
    let mut table = after(DRAW);
    assert_eq!(score(&reloaded(&table)), [0, 0, 1]);
    file(&mut table);
    table.act(Intent::Again);
    table.act(Intent::Again);
    press(&mut table, X_WINS);
    press(&mut table, "1");
    assert_eq!((board(&table).as_str(), score(&table)), ("OOO/XX./...", [0, 1, 1]));
}

#[test]
fn undo_takes_back_the_score() {
    let mut table = after(X_WINS);
    file(&mut table);
    assert_eq!(score(&table), [1, 0, 0]);
    assert!(table.act(Intent::Undo).contains(&Request::File));
    assert_eq!((board(&table).as_str(), score(&table)), ("XX./OO./...", [0, 0, 0]));
}

#[test]
fn a_reset_leaves_no_score_and_spares_a_round_in_play() {
    let mut table = after(X_WINS);
    table.act(Intent::ResetScore);
    assert_eq!((board(&table).as_str(), score(&table)), (".../.../...", [0, 0, 0]));
    press(&mut table, X_WINS);
    table.act(Intent::Again);
    press(&mut table, "5");
    table.act(Intent::ResetScore);
    assert_eq!((board(&table).as_str(), score(&table)), (".../.O./...", [0, 0, 0]));
}

#[test]
fn undo_brings_back_a_score_that_was_just_reset() {
    let mut table = after(X_WINS);
    table.act(Intent::ResetScore);
    table.act(Intent::ResetScore);
    table.act(Intent::Undo);
    assert_eq!(table.remark(), Some(Remark::ScoreBack));
    assert_eq!((board(&table).as_str(), score(&table)), ("XXX/OO./...", [1, 0, 0]));
}

#[test]
fn the_computer_comes_back_at_the_level_chosen_last() {
    let mut table = against(Level::Captain);
    table.act(Intent::Oppose(Opponent::Friend));
    table.act(Intent::OpposeComputer);
    assert_eq!(table.opponent().level(), Some(Level::Captain));
}

#[test]
fn the_person_cannot_move_for_the_computer() {
    let mut table = against(Level::Mate);
    assert_eq!(press(&mut table, "57"), Some(Remark::TooSoon));
    assert_eq!(board(&table), ".../.X./...");
}

#[test]
fn neither_a_reload_nor_undo_changes_the_computers_answer() {
    for _ in 0..20 {
        let mut table = against(Level::Cadet);
        press(&mut table, "5");
        let mut other = reloaded(&table);
        run_out(&mut table, Input::Arrive);
        run_out(&mut other, Input::Arrive);
        assert_eq!(board(&table).matches('O').count(), 1);
        other.act(Intent::Undo);
        assert_eq!(board(&other), ".../.../...");
        run_out(&mut other, Intent::Key(square_of(5)));
        assert_eq!(board(&table), board(&other));
    }
}

#[test]
fn the_computers_opening_cannot_be_undone() {
    let mut table = after("");
    run_out(&mut table, computer(Level::Admiral, Player::Second));
    table.act(Intent::Undo);
    assert_eq!((table.remark(), board(&table).matches('X').count()), (None, 1));
}

#[test]
fn the_persons_wins_follow_them_to_the_other_side() {
    let mut table = against(Level::Admiral);
    // Marks in the order of the keys lose to perfect play sooner or later.
    while score(&table)[1] == 0 {
        run_out(&mut table, Intent::Again);
        (1..=9).for_each(|key| run_out(&mut table, Intent::Key(square_of(key))));
    }
    let [_, _, draws] = score(&table);
    table.act(computer(Level::Admiral, Player::Second));
    assert_eq!(score(&table), [1, 0, draws]);
}

#[test]
fn each_opponent_keeps_its_round() {
    let mut table = after("57");
    table.act(computer(Level::Captain, Player::First));
    assert_eq!(board(&table), ".../.../...");
    table.act(Intent::Oppose(Opponent::Friend));
    assert_eq!(board(&table), "O../.X./...");
}

#[test]
fn hints_are_for_the_player_to_move() {
    let mut table = after("7485");
    assert_eq!(table.hint(), None);
    run_out(&mut table, Intent::Hint);
    assert_eq!(table.hint().map(|(square, tactic)| (key_of(square), tactic)), Some((9, Tactic::Win)));
    run_out(&mut table, Intent::Key(square_of(6)));
    assert_eq!(table.hint(), None);
}

#[test]
fn a_late_write_from_another_tab_loses_no_move() {
    let mut table = after("5");
    let stale = table.slot().clone();
    press(&mut table, "7");
    let mut merged = table.slot().clone();
    merged.merge(stale, table.slot());
    table.act(Input::Follow(merged.into()));
    assert_eq!(board(&table), "O../.X./...");
}

#[test]
fn version_1_is_read() {
    let sample = include_str!("../../store/tests/samples/tic-tac-toe-v1.json");
    let mut table = opened(Slot::read(sample).unwrap());
    assert_eq!((table.opponent().level(), table.game().unwrap().moves().len()), (Some(Level::Admiral), 2));
    table.act(Intent::Oppose(Opponent::Friend));
    assert_eq!((board(&table).as_str(), score(&table)), (".../.O./...", [1, 0, 0]));

    let resigned = sample.replacen(r#""moves":"#, r#""resigned":0,"moves":"#, 1);
    assert!(matches!(Slot::read(&resigned), Err(Error::BadRecord(_))));
}

#[test]
fn version_2_is_read() {
    let import = Import::read(include_str!("../../store/tests/samples/export-v2.json")).unwrap();
    let (_, slot) =
        import.values.slots.into_iter().find(|(name, _)| matches!(name, SlotName::Marks(_))).unwrap();
    let table = opened(slot);
    assert_eq!(
        (table.opponent().level(), board(&table).as_str(), score(&table)),
        (None, "O../.X./...", [1, 0, 1])
    );
}

#[test]
fn an_imported_round_takes_the_place_of_an_empty_one() {
    let (mut table, other) = (after(""), after("57"));
    let mut merged = table.slot().clone();
    merged.merge(other.slot().clone(), &Slot::default());
    table.act(Input::Follow(merged.into()));
    assert_eq!((board(&table).as_str(), table.slot().games.len()), ("O../.X./...", 1));
}

#[test]
fn on_the_large_board_a_finger_marks_only_the_square_that_it_has_just_aimed_at() {
    let mut table = Table::<MarksPlay>::new(SlotName::Marks(LineGame::FiveInARow), Slot::default());
    table.act(Input::Arrive);
    let choose = |name: &str, device| Intent::Board(Gesture::Choose(name.parse().unwrap(), device));
    let steps = [
        (choose("H8", Device::Touch), 0),
        (choose("H9", Device::Touch), 0),
        (choose("H9", Device::Touch), 1),
        (choose("A1", Device::Touch), 1),
        (Intent::Undo, 0),
        (choose("A1", Device::Touch), 0),
        (choose("B2", Device::Mouse), 1),
        (choose("C3", Device::Keys), 2),
    ];
    for (intent, moves) in steps {
        table.act(intent);
        assert_eq!(table.game().unwrap().moves().len(), moves, "{intent:?}");
    }
}
