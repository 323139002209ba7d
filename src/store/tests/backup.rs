use serde_json::Value;

use super::games;
use crate::ai::Level;
use crate::coach::tests::fleet;
use crate::game::Player;
use crate::json;
use crate::referee::Referee;
use crate::sea_battle::{Fleet, Rules};
use crate::store::{
    Against, Backup, Entry, FileFault, IMPORT_LIMIT, Scoreboard, Settings, Slot, Stored, Summary, is_blank,
};

fn entries() -> Vec<Entry> {
    games().into_iter().map(|game| Entry::new(game, 1_798_200_000_000)).collect()
}

fn export(entries: &[Entry]) -> String {
    let mut backup = Backup::new(Vec::new());
    backup.add_value("settings".into(), Settings::default().write());
    entries.iter().for_each(|entry| backup.add_entry(json::write(entry)));
    backup.write()
}

fn import(text: &str) -> Result<Vec<Entry>, FileFault> {
    Backup::read(text)?.entries().collect()
}

#[test]
fn a_file_saved_again_by_an_editor_imports_the_same() {
    let entries = entries();
    let file = export(&entries);
    let sorted_and_indented = format!("{:#}", file.parse::<Value>().unwrap());
    let from_windows = format!("\u{feff}{}\r\n", sorted_and_indented.replace('\n', "\r\n"));
    for text in [&file, &sorted_and_indented, &from_windows, &file.replace('Ё', "\\u0401")] {
        assert_eq!(import(text).as_ref(), Ok(&entries));
    }
}

#[test]
fn a_bad_file_names_its_cause() {
    let file = export(&entries());
    for (text, fault) in [
        (" \r\n", FileFault::Empty),
        (&file[..100], FileFault::CutShort),
        ("{\n\"kind\": seabattle", FileFault::NotJson { line: 2 }),
        ("[1, 2]", FileFault::Foreign),
        (r#"{"version": 1}"#, FileFault::Foreign),
        (&" ".repeat(IMPORT_LIMIT + 1), FileFault::TooLarge),
    ] {
        assert_eq!(import(text), Err(fault));
    }
    for (place, value, fault) in [
        ("/version", serde_json::json!(99), FileFault::Newer),
        ("/games/1/version", serde_json::json!(99), FileFault::Newer),
        ("/games", serde_json::json!(null), FileFault::Damaged),
        ("/values/0/1", serde_json::json!("{"), FileFault::Damaged),
        ("/values/0/1", serde_json::json!(r#"{"version":1,"value":7}"#), FileFault::Damaged),
        ("/values/0/1", serde_json::json!(r#"{"version":99}"#), FileFault::Newer),
        ("/games/0/skill", serde_json::json!(101), FileFault::BadGame(1)),
        ("/games/0/ended", serde_json::json!(u64::MAX), FileFault::BadGame(1)),
        ("/games/1/game/referee/moves", serde_json::json!("A1"), FileFault::BadGame(2)),
        ("/games/3/game/referee/moves", serde_json::json!("A1 A1"), FileFault::BadGame(4)),
    ] {
        let mut altered: Value = file.parse().unwrap();
        *altered.pointer_mut(place).unwrap() = value;
        assert_eq!(import(&altered.to_string()), Err(fault), "{place}");
    }
}

#[test]
fn what_cannot_be_read_is_exported_without_spoiling_the_file() {
    let mut unfinished = entries().remove(4);
    unfinished.game.referee = Referee::solo(&fleet()).unwrap();
    let mut backup = Backup::new(vec!["earlier".into()]);
    backup.add_value("settings".into(), "{".into());
    [r#"{"version":99}"#.into(), json::write(&unfinished)]
        .into_iter()
        .for_each(|text| backup.add_entry(text));
    let file = backup.write();
    assert_eq!((import(&file), Backup::read(&file).unwrap().set_aside.len()), (Ok(Vec::new()), 4));
}

#[test]
fn only_a_value_that_the_player_has_touched_keeps_an_imported_one_out() {
    let mut scoreboard = Scoreboard::default();
    let blank = [Settings::default().write(), Slot::default().write(), scoreboard.write()];
    scoreboard.series_mut().earlier[0] = 1;
    let touched = [
        Settings { sound: false, ..Settings::default() }.write(),
        Slot { setup: crate::store::Setup { fleet: fleet(), ..Default::default() }, ..Slot::default() }
            .write(),
        scoreboard.write(),
    ];
    for (at, name) in ["settings", "computer", "tic-tac-toe"].into_iter().enumerate() {
        assert_eq!(
            [is_blank(name, &blank[at]), is_blank(name, &touched[at])],
            [Ok(true), Ok(false)],
            "{name}"
        );
    }
}

#[test]
fn five_thousand_of_the_largest_games_fit_a_file_even_reformatted() {
    let largest = format!("{:#}", export(&entries()[..1]).parse::<Value>().unwrap());
    assert!(5000 * largest.len() < IMPORT_LIMIT, "{} bytes a game", largest.len());
}

#[test]
fn a_summary_tells_the_game() {
    let summaries: Vec<_> = entries().iter().map(Entry::summary).collect();
    let [admiral, .., daily, _] = &summaries[..] else { unreachable!() };
    assert_eq!((&admiral.against, admiral.winner), (&Against::Computer(Level::Admiral), Player::Second));
    assert_eq!(admiral.ships(), Fleet::random(Rules::Classic, "person").cells());
    assert_eq!((daily.shots, daily.resigned, daily.ships().len()), ([2, 0], true, 0));
    for summary in summaries {
        assert_eq!(Summary::read(&json::write(&summary)), Ok(summary));
    }
}
