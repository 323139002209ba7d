use seabattle_engine::ai::{Habits, Level};
use seabattle_engine::coach::{Grade, Slip};
use seabattle_engine::game::Player;

use super::*;
use crate::store::Seat;
use crate::store::tests::summary;

fn record(count: u64) -> RecordTable {
    let games = (1..=count).map(|ended| summary(ended, Seat::Computer(Level::Mate))).collect();
    RecordTable { games, ..RecordTable::default() }
}

fn listed(table: &RecordTable) -> Vec<u64> {
    table.listed().iter().map(|game| game.ended).collect()
}

fn remembered(table: &RecordTable, settings: &Settings) -> usize {
    table.ship_map(Rules::Classic, settings).games
}

#[test]
fn an_empty_record_has_no_figures() {
    let table = RecordTable::default();
    assert_eq!((listed(&table), table.page_after(PageStep::Older)), (vec![], 0));
    let figures = table.figures();
    assert_eq!((figures.skill(), figures.shots()), (None, None));
}

#[test]
fn pages_start_with_the_newest_and_outlast_a_deletion() {
    let mut table = record(21);
    assert_eq!(listed(&table), Vec::from_iter(12..=21));
    table.act(Intent::Step(PageStep::Oldest));
    assert_eq!(listed(&table), [1]);
    table.games.remove(0);
    assert_eq!((listed(&table), table.page_after(PageStep::Newer)), (Vec::from_iter(2..=11), 0));
}

#[test]
fn each_rule_set_has_its_own_figures_and_charts_wait_for_five_games() {
    let [classic, international] = [Rules::Classic, Rules::International].map(GameKind::SeaBattle);
    let mut table = record(7);
    table.games[0].seats.0[1] = Seat::Local(String::new());
    table.games[6].kind = international;
    assert_eq!(table.kinds(), [international, classic]);
    let shown = |table: &RecordTable| (table.figures().kind, table.figures().games_until_charts());
    assert_eq!(shown(&table), (international, Some(4)));
    table.act(Intent::ChooseKind(classic));
    assert_eq!(shown(&table), (classic, Some(0)));
    table.games.drain(..6);
    assert_eq!(shown(&table), (international, Some(4)));
}

#[test]
fn a_game_without_fleets_has_its_own_wins_and_promises_no_chart() {
    let mut table = record(8);
    table.games[2..].iter_mut().for_each(|game| game.kind = "tic-tac-toe".parse().unwrap());
    let figures = table.figures();
    assert_eq!((figures.games.len(), figures.games_until_charts(), figures.shots()), (6, None, None));
    assert_eq!(remembered(&table, &Settings::default()), 2);
}

#[test]
fn shots_count_only_whole_fleets_that_the_player_sank() {
    let mut table = record(4);
    table.games[0].winner = Some(Player::Second);
    table.games[1].resigned = true;
    table.games[3].shots[0] = 44;
    let trend = table.figures().shots().unwrap();
    assert_eq!((&trend.points, trend.began, trend.ended), (&vec![50, 44], 3, 4));
    assert_eq!((trend.scale(), trend.paths()[0].as_str()), ([40, 50], "M0 0L1000 600"));
}

#[test]
fn a_game_too_short_to_judge_is_not_charted() {
    let mut table = record(4);
    for (game, shots) in table.games.iter_mut().zip([0, 1, Grade::LEAST_SHOTS - 1, Grade::LEAST_SHOTS]) {
        game.shots[0] = shots;
    }
    assert_eq!(table.figures().skill().unwrap().points, [80]);
}

#[test]
fn many_games_are_drawn_as_means() {
    let mut table = record(61);
    table.games[60].grade = Some(Grade { skill: 50, ..Grade::default() });
    table.games[0].grade = None;
    let trend = table.figures().skill().unwrap();
    assert_eq!((trend.points.len(), trend.games_a_point, trend.latest()), (30, 2, 65));
}

#[test]
fn a_lone_perfect_game_still_has_a_scale_and_a_dot_with_some_length() {
    let trend = Trend::of(&[Sample { ended: 1, figure: 100 }]).unwrap();
    assert_eq!((trend.scale(), trend.paths()[1].as_str()), ([90, 100], "M500 0h.01"));
}

#[test]
fn the_costliest_habit_is_summed_over_recent_games() {
    let [steady, glaring, mended] = [0, 1, 2].map(|place| Slip::ALL[place]);
    let cost = |slip, times, hits_lost| SlipCost { slip, times, hits_lost };
    let mut table = record(RECENT_GAMES as u64 + 1);
    for (place, game) in table.games.iter_mut().enumerate() {
        let mut slips = vec![cost(steady, 1, 20)];
        slips.extend([cost(mended, 9, 900), cost(glaring, 3, 300)].get(place).cloned());
        game.grade = Some(Grade { slips, level: Some(Level::Mate), ..Grade::default() });
    }
    let habit = CostliestHabit { total: cost(steady, 20, 400), games: RECENT_GAMES };
    assert_eq!(table.figures().costliest_habit(), Some(habit));
}

#[test]
fn the_ship_map_comes_from_the_games_that_the_admiral_remembers() {
    let mut table = record(100);
    table.games[99].seats.0[1] = Seat::Remote(String::new());
    let ShipMap { games, heat, .. } = table.ship_map(Rules::Classic, &Settings::default());
    assert_eq!((games, heat.chances[0], heat.chances[1]), (Habits::REMEMBERED, 1.0, 0.0));
    assert_eq!(remembered(&table, &Settings { forgotten_at: 97, ..Settings::default() }), 2);
}

#[test]
fn forgetting_does_not_depend_on_the_clock() {
    let (mut table, mut settings) = (record(3), Settings { forgotten_at: 2, ..Settings::default() });
    settings.forget_habits();
    assert_eq!(remembered(&table, &settings), 0);
    // The next game ends, by the clock, before all the others.
    table.games[0].era = settings.era;
    assert_eq!(remembered(&table, &settings), 1);
}
