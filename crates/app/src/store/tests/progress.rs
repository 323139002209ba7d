use seabattle_engine::ai::Level;
use seabattle_engine::coach::Grade;
use seabattle_engine::game::Player;
use seabattle_engine::games::GameKind;
use seabattle_engine::sea_battle::Rules;

use super::{date, summary};
use crate::store::progress::{Achievement, Prize, Prizes, streak};
use crate::store::{Challenge, Forfeit, ForfeitCause, Seat, Seats, Solo, Summary};

/// Games against the mate: each is won in that many shots, or lost if that is 0.
fn against_mate(shots: &[usize]) -> Vec<Summary> {
    let game = |(ended, &shots)| Summary {
        shots: [shots, 40],
        winner: Some(if shots == 0 { Player::Second } else { Player::First }),
        ..summary(ended, Seat::Computer(Level::Mate))
    };
    (1..).zip(shots).map(game).collect()
}

fn latest(games: &[Summary]) -> Option<Achievement> {
    Achievement::of(games, &games.last()?.id)
}

#[test]
fn a_result_tells_the_most_notable_thing() {
    for (shots, achievement) in [
        (&[0][..], None),
        (&[0, 60], Some(Achievement::FirstWin)),
        (&[60, 60, 0, 60], Some(Achievement::Earned(Prize::Bell))),
        (&[60, 59], Some(Achievement::FewestShots(59))),
        (&[60, 60], None),
        (&[60, 60, 60, 60], Some(Achievement::LongestRun(4))),
        (&[60, 60, 60, 0, 60], None),
    ] {
        assert_eq!(latest(&against_mate(shots)), achievement, "{shots:?}");
    }
    let mut games = against_mate(&[60, 70]);
    games[1].seats = Seats::against(Seat::Computer(Level::Admiral));
    assert_eq!(latest(&games), Some(Achievement::FirstWinOver(Level::Admiral)));
    assert_eq!(Prizes::of(&against_mate(&[60; 500])), Prizes { latest: Some(Prize::Chest), next: None });
    assert_eq!(Prizes::of(&against_mate(&[60; 4])).next, Some((Prize::Compass, 3)));
}

#[test]
fn a_best_takes_the_same_rules_and_no_hints() {
    let [earlier, better] = against_mate(&[60, 30]).try_into().unwrap();
    for game in [
        Summary { hinted: true, ..better.clone() },
        Summary { kind: GameKind::SeaBattle(Rules::International), ..better },
    ] {
        assert_eq!(latest(&[earlier.clone(), game]), None);
    }
}

#[test]
fn only_wins_of_ones_own_earn_prizes() {
    let seen = Solo::Challenge(Challenge { seen_before: true, ..Challenge::default() });
    let left = Some(Forfeit { by: Player::Second, cause: ForfeitCause::Left });
    let games = [
        summary(1, Seat::Local(String::new())),
        summary(2, Seat::Nobody(seen)),
        Summary { forfeit: left, ..summary(3, Seat::Remote(String::new())) },
    ];
    assert_eq!((Prizes::of(&games).latest, Achievement::of(&games, "1")), (None, None));

    let seats = Seats([Seat::Remote(String::new()), Seat::Local(String::new())]);
    let as_second = Summary { seats, winner: Some(Player::Second), ..games[0].clone() };
    assert_eq!(Prizes::of(&[as_second]).latest, Some(Prize::PaperBoat));
}

#[test]
fn a_streak_counts_fleets_sunk_on_their_own_day() {
    let daily = |day, late| summary(1, Seat::Nobody(Solo::Daily { date: date(day), admiral: 55, late }));
    let given_up = |day| Summary { winner: Some(Player::Second), resigned: true, ..daily(day, false) };
    let [first, second, third] = ["2027-02-01", "2027-02-02", "2027-02-03"];
    for (games, days) in [
        ([daily(first, false), daily(second, false), daily(third, false)], 3),
        ([daily(first, false), daily(second, true), daily(third, false)], 1),
        ([daily(first, false), given_up(second), daily(third, false)], 1),
        ([daily(first, false), daily(second, false), given_up(third)], 0),
    ] {
        assert_eq!(streak(&games, date(third)), days);
    }
}

#[test]
fn a_game_with_hints_has_no_grade() {
    let graded = Summary { grade: Some(Grade::default()), ..against_mate(&[60]).remove(0) };
    assert!(graded.fair_grade().is_some() && Summary { hinted: true, ..graded }.fair_grade().is_none());
}
