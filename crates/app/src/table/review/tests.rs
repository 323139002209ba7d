use seabattle_engine::ai::{Habits, Level};
use seabattle_engine::coach::{Grade, Review};
use seabattle_engine::fixtures::{fleet, given_up_after, honest_game};
use seabattle_engine::json;
use seabattle_engine::sea_battle::Rules;

use super::*;
use crate::store::{Challenge, Forfeit, ForfeitCause, Seats, Solo as Source};
use crate::table::Question;

/// Answers as the worker would, through its JSON.
fn think(table: &mut ReviewTable) {
    while let Some(question) = table.next_question() {
        let answer = json::read::<ReviewQuestion>(&json::write(&question)).unwrap().answer();
        table.take_answer(json::read(&json::write(&answer)).unwrap());
    }
}

pub fn solo(shots: &str) -> ReviewTable {
    let seats = Seats::against(Seat::Nobody(Source::Challenge(Challenge::default())));
    let mut table = ReviewTable::new(Match::new(seats, given_up_after(shots)), false, None);
    think(&mut table);
    table
}

fn duel(rules: Rules) -> ReviewTable {
    let (commitment, referee) = honest_game(rules, Level::Captain, &Habits::default());
    ReviewTable::new(Match::new(Seats::against(Seat::committed(commitment)), referee), false, None)
}

pub fn try_cell(table: &mut ReviewTable, name: &str) -> Progress {
    table.act(Intent::Try(name.parse().unwrap()));
    table.puzzle().unwrap().progress
}

/// An online game that the friend, who sat first, has forfeited after one shot.
pub fn forfeited(cause: ForfeitCause) -> ReviewTable {
    let mut referee = Referee::sea_battle(&fleet(), &fleet(), Player::Second).unwrap();
    referee.play("A1".parse().unwrap()).unwrap();
    let referee = Referee::of_battle(referee.battle().unwrap().public(), [None, Some(fleet())]).unwrap();
    let mut game = Match::new(Seats([Seat::Remote("Ann".into()), Seat::Local(String::new())]), referee);
    game.forfeit = Some(Forfeit { by: Player::First, cause });
    let mut table = ReviewTable::new(game, false, None);
    think(&mut table);
    table
}

#[test]
fn the_shot_in_view_is_judged_first_and_the_whole_is_the_review_under_any_rules() {
    for rules in [Rules::Quick, Rules::Salvo] {
        let mut table = duel(rules);
        table.act(Intent::Go(12));
        let answer = table.next_question().unwrap().answer();
        assert!(table.next_question().is_none());
        table.take_answer(answer);
        assert!(table.scene().heat.is_some() && table.shots().summary().is_none());
        think(&mut table);
        let (summary, referee) = (table.own_summary().unwrap(), &table.game.referee);
        assert_eq!(Ok(&summary.review), Review::of(referee, Player::First).as_ref());
        assert_eq!(summary.grade, Grade::of(referee, Player::First));
    }
}

#[test]
fn a_shot_is_shown_on_the_board_as_it_stood_before() {
    let mut table = solo("B5 A1");
    table.act(Intent::Go(1));
    let scene = table.scene();
    assert_eq!((scene.misses.len(), scene.hits.len(), scene.last), (1, 0, "A1".parse().ok()));
    assert!(scene.heat.is_some() && scene.revealed.is_empty());
}

#[test]
fn the_arrows_step_from_any_chapter_and_stop_at_either_end() {
    let mut table = solo("A1");
    let steps = [(Intent::Forward, 0), (Intent::Back, 0), (Intent::Forward, 1), (Intent::Forward, 1)];
    for (intent, step) in steps {
        table.act(intent);
        assert_eq!((table.bookmark().chapter, table.bookmark().step), (Chapter::Shots, step));
    }
    assert_eq!(table.scene().revealed.len(), 10);
}

#[test]
fn each_line_of_the_log_leads_to_its_own_shot() {
    let mut table = duel(Rules::Salvo);
    for index in 0..12 {
        table.act(Intent::GoToMove(index));
        assert_eq!(
            (table.bookmark().player, table.move_in_view()),
            (table.game.referee.moves()[index].player, index)
        );
    }
    assert_eq!(table.scene().aimed.len(), 4);
}

#[test]
fn a_puzzle_hides_the_odds_gives_a_second_try_and_then_the_reason() {
    let mut table = solo("A1 A2 A3 J1");
    table.act(Intent::Proceed);
    assert_eq!((table.step_in_view(), table.scene().heat), (Some(3), None));
    assert_eq!(try_cell(&mut table, "A2"), Progress::Taken);
    assert_eq!(try_cell(&mut table, "E5"), Progress::SecondTry);
    assert_eq!(try_cell(&mut table, "A4"), Progress::Solved);

    table.act(Intent::OpenPuzzle(0));
    try_cell(&mut table, "E5");
    assert_eq!(try_cell(&mut table, "E6"), Progress::Shown);
    assert_eq!(try_cell(&mut table, "A4"), Progress::Shown);
    assert!(table.scene().heat.is_some());
    table.act(Intent::Proceed);
    assert_eq!(table.bookmark().chapter, Chapter::Shots);
}

#[test]
fn a_bookmark_reopens_its_place_or_the_nearest_that_the_game_has() {
    let mut table = solo("A1 A2 A3 J1");
    table.act(Intent::Go(2));
    let reopen = |bookmark| ReviewTable::new(table.game.clone(), false, Some(bookmark)).bookmark();
    assert_eq!(reopen(table.bookmark()), table.bookmark());
    let elsewhere = Bookmark { chapter: Chapter::FairPlay, player: Player::Second, step: 70, puzzle: None };
    assert_eq!(
        reopen(elsewhere),
        Bookmark { chapter: Chapter::Story, player: Player::First, step: 4, puzzle: None }
    );
}

#[test]
fn the_fleet_is_tried_against_each_level_only_when_it_is_looked_at() {
    let mut table = duel(Rules::Quick);
    think(&mut table);
    assert_eq!(table.trials().unwrap().lasts(Level::Cadet), None);
    table.act(Intent::Open(Chapter::Fleet));
    think(&mut table);
    let [cadet, .., admiral] = Level::ALL.map(|level| table.trials().unwrap().lasts(level).unwrap());
    assert!(cadet > admiral && admiral >= 12, "{cadet} {admiral}");
    assert_eq!(table.scene().ships.len(), 5);
}

#[test]
fn an_online_game_is_reviewed_from_the_local_seat_without_a_fleet_that_was_never_shown() {
    let mut table = forfeited(ForfeitCause::Late);
    assert_eq!((table.bookmark().player, table.shots().count_judged()), (Player::Second, 1));
    assert!(table.scene().revealed.is_empty() && table.has(Chapter::Fleet));
    table.act(Intent::Follow(Player::First));
    assert!(!table.has(Chapter::Fleet));
}

#[test]
fn the_chart_climbs_with_the_hits_and_marks_the_weak_shot() {
    let plot = solo("A1 B2 A2").plot();
    assert_eq!((plot.width, plot.progress[0].as_str()), (4, "M0 100L1 95L2 95L3 90"));
    assert!(plot.weak.starts_with("M1.5 0v") && plot.weak.matches('M').count() == 1, "{plot:?}");
}
