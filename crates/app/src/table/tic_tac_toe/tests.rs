use seabattle_engine::error::Error;

use super::*;
use crate::store::Stored;

const X_WINS: &str = "74859";
const DRAW: &str = "789546213";

fn press(table: &mut MarksTable, keys: &str) -> Option<Remark> {
    keys.chars().map(|key| table.act(Intent::Key(key.to_digit(10).and_then(square_of)))).last().flatten()
}

fn after(keys: &str) -> MarksTable {
    let mut table = MarksTable::default();
    press(&mut table, keys);
    table
}

fn against(level: Level) -> MarksTable {
    let mut table = MarksTable::default();
    table.act(Intent::Oppose(Some(level)));
    table
}

fn board(table: &MarksTable) -> String {
    table.scene().marks.to_string()
}

fn score(table: &MarksTable) -> [u32; 3] {
    table.scoreboard().series().score()
}

fn reloaded(table: &MarksTable) -> MarksTable {
    MarksTable::new(Scoreboard::read(&table.scoreboard().write()).unwrap())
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
    assert_eq!(table.round().status(), Status::Turn(Player::Second));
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
    table.act(Intent::Again);
    table.act(Intent::Again);
    press(&mut table, X_WINS);
    press(&mut table, "1");
    assert_eq!((board(&table).as_str(), score(&table)), ("OOO/XX./...", [0, 1, 1]));
}

#[test]
fn undo_takes_back_the_score() {
    let mut table = after(X_WINS);
    table.act(Intent::Undo);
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
    assert_eq!(table.act(Intent::Undo), Some(Remark::ScoreBack));
    assert_eq!((board(&table).as_str(), score(&table)), ("XXX/OO./...", [1, 0, 0]));
}

#[test]
fn the_computer_comes_back_at_the_level_chosen_last() {
    let mut table = against(Level::Captain);
    table.act(Intent::Oppose(None));
    table.act(Intent::OpposeComputer);
    assert_eq!(table.scoreboard().opponent, Some(Level::Captain));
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
        table.let_computer_move();
        other.let_computer_move();
        other.act(Intent::Undo);
        assert_eq!(board(&other), ".../.../...");
        press(&mut other, "5");
        other.let_computer_move();
        assert_eq!(board(&table), board(&other));
    }
}

#[test]
fn the_computers_opening_cannot_be_undone() {
    let mut table = against(Level::Admiral);
    *table.series() = Series::new(COMPUTER, [0, 0, 1]);
    table.let_computer_move();
    assert_eq!((table.act(Intent::Undo), table.round().moves().len()), (None, 1));
}

#[test]
fn each_opponent_keeps_its_round() {
    let mut table = after("57");
    table.act(Intent::Oppose(Some(Level::Captain)));
    assert_eq!(board(&table), ".../.../...");
    table.act(Intent::Oppose(None));
    assert_eq!(board(&table), "O../.X./...");
}

#[test]
fn hints_are_for_the_player_to_move() {
    let mut table = after("7485");
    assert_eq!(table.scene().hints, []);
    table.act(Intent::ToggleHints);
    let hints: Vec<_> = table.scene().hints.iter().map(|&(square, it)| (key_of(square), it)).collect();
    use Prospect::{Draw, Loss, Win};
    assert_eq!(hints, [(9, Win), (6, Draw), (1, Loss), (2, Loss), (3, Loss)]);
}

#[test]
fn a_late_write_from_another_tab_loses_no_move() {
    let mut table = after("5");
    let stale = table.scoreboard().clone();
    press(&mut table, "7");
    table.sync(&|ours| {
        ours.merge(stale.clone(), &ours.clone());
        true
    });
    assert_eq!(board(&table), "O../.X./...");
}

#[test]
fn version_1_is_read() {
    let sample = include_str!("../../store/tests/samples/tic-tac-toe-v1.json");
    let mut table = MarksTable::new(Scoreboard::read(sample).unwrap());
    assert_eq!((table.scoreboard().opponent, table.round().moves().len()), (Some(Level::Admiral), 2));
    table.act(Intent::Oppose(None));
    assert_eq!((board(&table).as_str(), score(&table)), (".../.O./...", [1, 0, 0]));

    let resigned = sample.replacen(r#""moves":"#, r#""resigned":0,"moves":"#, 1);
    assert!(matches!(Scoreboard::read(&resigned), Err(Error::BadRecord(_))));
}
