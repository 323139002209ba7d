//! Records that were saved once must load for good, and damaged ones must not load at all.

use seabattle_engine::{Player, Referee, Status};

use crate::{battle, code, played};

/// One game a line, as version 1 wrote them.
const VERSION_1: &str = include_str!("records-v1.jsonl");

#[test]
fn records_of_version_1_load() {
    let games = VERSION_1.lines().map(|record| Referee::load(record).unwrap());
    let found: Vec<_> = games
        .map(|game| (game.view(Player::First).board.game(), game.moves().len(), game.status()))
        .collect();
    assert_eq!(
        found,
        [
            ("classic".to_owned(), 174, Status::Won(Player::Second)),
            ("international".to_owned(), 21, Status::Won(Player::First)),
            ("classic".to_owned(), 12, Status::Turn(Player::First)),
            ("tic-tac-toe".to_owned(), 9, Status::Drawn)
        ]
    );
}

#[test]
fn a_record_saved_again_by_an_editor_loads_the_same() {
    for record in VERSION_1.lines() {
        let sorted_and_indented = format!("{:#}", record.parse::<serde_json::Value>().unwrap());
        let edited = format!("\u{feff}{}\r\n", sorted_and_indented.replace('\n', "\r\n"));
        assert_eq!(Referee::load(&edited), Referee::load(record));
    }
}

#[test]
fn a_record_cut_short_anywhere_is_refused() {
    let record = played(battle(), "A1 B5").save();
    for length in 0..record.len() {
        assert_eq!(code(Referee::load(&record[..length])), "bad-record");
    }
}

#[test]
fn a_record_that_breaks_the_rules_is_refused_with_the_cause() {
    let record = played(battle(), "A2 B5").save();
    for (right, wrong, cause) in [
        ("A2 B5", "A2 A2", "A2 was played before"),
        ("A2 B5", "A2 B11", "B11 is off the board"),
        ("A2 B5", "A2 five", "is not a cell"),
        (" F2", " B2", "would touch A1-A4"),
        (" F2", "", "ships left to place"),
        ("classic", "chess", "is not a rule set"),
        ("classic", "international", "no ship of length"),
        ("\"first\":0", "\"first\":2", "is not a player"),
        ("\"moves\"", "\"shots\"", "moves"),
        ("\"version\":1", "\"version\":0", "no version 0"),
    ] {
        let error = Referee::load(&record.replace(right, wrong)).unwrap_err();
        assert_eq!(error.code(), "bad-record");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_record_may_not_go_on_after_the_end() {
    let record = played(Referee::tic_tac_toe(Player::First), "A1 A2 B1 B2 C1").save();
    assert_eq!(code(Referee::load(&record.replace("C1", "C1 C2"))), "bad-record");
    assert_eq!(code(Referee::load(&record.replace('}', ",\"resigned\":0}"))), "bad-record");
}

#[test]
fn a_later_version_is_known_whatever_its_shape() {
    assert_eq!(code(Referee::load(r#"{"turns":[[1,2]],"version":2}"#)), "newer-record");
}
