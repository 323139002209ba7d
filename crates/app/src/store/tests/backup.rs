use seabattle_engine::ai::Level;
use seabattle_engine::fixtures::fleet;
use seabattle_engine::json;
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::{Fleet, Rules};
use serde_json::Value;

use super::games;
use crate::store::{Ending, Entry, Export, FileFault, IMPORT_LIMIT, Import, Settings, Slot, Stored, Summary};

fn entries() -> Vec<Entry> {
    games().into_iter().map(|game| Entry::new(game, 1_798_200_000_000, 0)).collect()
}

fn begin_export(entries: &[Entry]) -> Export {
    let mut export = Export::default();
    export.add_value("settings".into(), Settings::default().write());
    entries.iter().for_each(|entry| export.add_entry(json::write(entry)));
    export
}

fn export(entries: &[Entry]) -> String {
    begin_export(entries).files().concat()
}

fn import(text: &str) -> Result<Vec<Entry>, FileFault> {
    Import::read(text)?.games.collect()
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
        ("/games/0/grade", serde_json::json!({"skill": 101}), FileFault::BadGame(1)),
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
    let mut export = Export::default();
    export.add_value("settings".into(), "{".into());
    export.add_value("computer.damaged.1".into(), Slot::default().write());
    export.add_entry(r#"{"version":99}"#.into());
    export.add_entry(json::write(&unfinished));
    let import = Import::read(&export.files()[0]).unwrap();
    assert_eq!((import.games.count(), import.values.slots.len(), import.set_aside), (0, 0, 4));
}

#[test]
fn a_value_that_was_set_aside_is_not_taken_from_an_older_file() {
    let file = serde_json::json!({
        "kind": "seabattle-export", "version": 1, "games": [], "setAside": [],
        "values": [["computer.damaged.1", r#"{"version":1,"value":7}"#]],
    });
    let import = Import::read(&file.to_string()).unwrap();
    assert_eq!((import.values.slots.len(), import.set_aside), (0, 1));
}

#[test]
fn the_keys_to_a_seat_stay_on_the_device() {
    let mut export = Export::default();
    export.add_value("room.abc".into(), "the keys".into());
    assert!(!export.files()[0].contains("the keys"));
}

#[test]
fn a_long_export_is_cut_into_files_that_each_import() {
    const SIZE: usize = 2000;
    let entries = entries();
    let files = begin_export(&entries).files_of(SIZE);
    assert!(files.len() > 1 && files.iter().all(|file| file.len() <= SIZE), "{files:#?}");
    assert_eq!(files.iter().flat_map(|file| import(file).unwrap()).collect::<Vec<_>>(), entries);
}

#[test]
fn a_summary_tells_the_game() {
    let summaries: Vec<_> = entries().iter().map(Summary::of).collect();
    let [admiral, _, friends, daily, _, online, marks] = &summaries[..] else { unreachable!() };
    assert_eq!(
        (marks.ending(), marks.level(), marks.shots_to_win()),
        (Ending::Drawn, Some(Level::Mate), None)
    );
    assert_eq!((admiral.level(), admiral.ending()), (Some(Level::Admiral), Ending::Lost));
    assert_eq!(admiral.ships(), Fleet::random(Rules::Classic, "person").cells());
    assert_eq!(
        (friends.ending(), friends.shots_fired()),
        (Ending::Others, friends.shots[friends.winner.unwrap().index()])
    );
    assert_eq!((daily.shots, daily.resigned, daily.ships().len()), ([2, 0], true, 0));
    assert_eq!((online.ending(), online.shots_fired()), (Ending::Unfinished, 3));
    for summary in summaries {
        assert_eq!(Summary::read(&json::write(&summary)), Ok(summary));
    }
}

#[test]
fn an_altered_shot_against_the_computer_is_left_for_the_check_to_find() {
    let altered = |entry: &Entry| {
        let mut moves: Vec<String> =
            entry.game.referee.moves().iter().map(|it| it.cell.to_string()).collect();
        // The second player's first shot goes where their third did.
        moves[1] = moves[5].clone();
        let mut tree: Value = json::write(entry).parse().unwrap();
        tree["game"]["referee"]["moves"] = moves.join(" ").into();
        tree.to_string()
    };
    let [_, computer, friends, ..] = &entries()[..] else { unreachable!() };
    let game = Entry::altered_game(&altered(computer)).unwrap();
    assert_eq!((game.is_over(), game.referee.moves().len()), (false, 5));
    assert_eq!(game.referee.moves()[1].cell, computer.game.referee.moves()[5].cell);
    for text in [altered(friends), json::write(computer), altered(computer).replace("salt", "sugar")] {
        assert_eq!(Entry::altered_game(&text), None);
    }
}
