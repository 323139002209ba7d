use serde_json::json;

use super::*;
use crate::ai::Habits;

/// A classic game that the player won in 50 shots, with a ship on A1.
fn game(ended: u64, against: Against) -> Summary {
    let summary = json!({
        "version": 1, "id": ended.to_string(), "ended": ended, "against": against, "rules": "classic", "winner": 0,
        "resigned": false, "shots": [50, 40], "skill": 80, "hinted": false, "ships": [1, 0],
    });
    Summary::read(&summary.to_string()).unwrap()
}

fn record(count: u64) -> RecordTable {
    let games = (1..=count).map(|ended| game(ended, Against::Computer(Level::Mate))).collect();
    RecordTable { games, wanted_page: 0 }
}

fn listed(table: &RecordTable) -> Vec<u64> {
    table.listed().iter().map(|game| game.ended).collect()
}

#[test]
fn an_empty_record_has_no_figures() {
    let table = RecordTable::default();
    assert_eq!((listed(&table), table.page_after(Leaf::Older)), (vec![], 0));
    assert_eq!((table.skill(), table.shots(), table.habits(0).0), (None, None, 0));
}

#[test]
fn pages_start_with_the_newest_and_outlast_a_deletion() {
    let mut table = record(21);
    assert_eq!(listed(&table), Vec::from_iter(12..=21));
    table.wanted_page = table.page_after(Leaf::Oldest);
    assert_eq!(listed(&table), [1]);
    table.games.remove(0);
    assert_eq!((listed(&table), table.page_after(Leaf::Newer)), (Vec::from_iter(2..=11), 0));
}

#[test]
fn wins_are_counted_by_level() {
    let mut table = record(3);
    table.games[0].winner = Player::Second;
    table.games.push(game(4, Against::Challenge));
    assert_eq!(Level::ALL.map(|level| table.wins(level)), [(0, 0), (2, 3), (0, 0), (0, 0)]);
}

#[test]
fn shots_count_only_whole_fleets_that_the_player_sank_under_the_latest_rules() {
    let mut table = record(5);
    table.games[0].rules = Rules::International;
    table.games[1].winner = Player::Second;
    table.games[2].against = Against::Friend(Default::default());
    table.games[4].shots[0] = 44;
    let (rules, trend) = table.shots().unwrap();
    assert_eq!((rules, &trend.points, trend.span), (Rules::Classic, &vec![50, 44], [4, 5]));
    assert_eq!((trend.scale(), trend.paths()[0].as_str()), ([40, 50], "M0 0L1000 600"));
}

#[test]
fn many_games_are_drawn_as_means() {
    let mut table = record(61);
    table.games[60].skill = Some(50);
    table.games[0].skill = None;
    let trend = table.skill().unwrap();
    assert_eq!((trend.points.len(), trend.games_a_point, trend.latest()), (30, 2, 65));
}

#[test]
fn a_lone_perfect_game_still_has_a_scale() {
    let trend = Trend::of(&[(1, 100)]).unwrap();
    assert_eq!((trend.scale(), trend.paths()[1].as_str()), ([90, 100], "M500 0h0"));
}

#[test]
fn habits_come_from_the_games_that_the_admiral_remembers() {
    let mut table = record(100);
    table.games[99].against = Against::Challenge;
    let (games, heat) = table.habits(0);
    assert_eq!((games, heat.chances[0], heat.chances[1]), (Habits::REMEMBERED, 1.0, 0.0));
    assert_eq!(table.habits(97).0, 2);
}
