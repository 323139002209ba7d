use super::{fleet, given_up_after};
use crate::ai::{Ai, Habits, Level};
use crate::coach::lessons::{Lesson, Slip};
use crate::coach::{Aim, Review};
use crate::error::Error;
use crate::game::Player;
use crate::referee::Referee;
use crate::sea_battle::{Fleet, Rules};

fn review(shots: &str) -> Review {
    Review::of(&given_up_after(shots), Player::First).unwrap()
}

fn lessons(shots: &str) -> Vec<(Slip, usize, usize)> {
    let lessons = Lesson::draw(&Aim::all(&given_up_after(shots), Player::First), &review(shots).shots);
    lessons.iter().map(|lesson| (lesson.slip, lesson.times, lesson.worst)).collect()
}

#[test]
fn an_opening_shot_in_a_corner_has_the_known_chance() {
    assert!((review("A1").shots[0].chance - 0.2363).abs() < 0.01);
}

#[test]
fn skill_rests_on_the_choice_and_luck_on_the_answer() {
    let (hit, miss) = (review("A1"), review("J1"));
    assert!((hit.skill - miss.skill).abs() < 4.0, "{} and {}", hit.skill, miss.skill);
    assert_eq!([hit.luck, miss.luck], [1.0 - hit.shots[0].chance, -miss.shots[0].chance]);
    assert_eq!(hit.skill, 100.0 * (hit.shots[0].chance / hit.shots[0].best_chance));
}

#[test]
fn skill_rises_with_the_level() {
    const GAMES: u32 = 3;
    for rules in Rules::ALL {
        let skill = |level, seed: &str| {
            let ai = Ai::new(level, seed, &Habits::default());
            let mut referee = Referee::solo(&Fleet::random(rules, seed)).unwrap();
            while let Ok(cell) = ai.choose_move(&referee.view(Player::First)) {
                referee.play(cell).unwrap();
            }
            Review::of(&referee, Player::First).unwrap().skill
        };
        let mean =
            |level| (0..GAMES).map(|game| skill(level, &game.to_string())).sum::<f64>() / f64::from(GAMES);
        let [cadet, mate, admiral] = [Level::Cadet, Level::Mate, Level::Admiral].map(mean);
        assert!(cadet + 10.0 < mate && mate + 10.0 < admiral && admiral > 90.0, "{cadet} {mate} {admiral}");
    }
}

#[test]
fn no_shots_make_no_skill_and_no_luck() {
    for (shots, player) in [("", Player::First), ("A1", Player::Second)] {
        let review = Review::of(&given_up_after(shots), player).unwrap();
        assert_eq!((review.shots.len(), review.skill, review.luck), (0, 0.0, 0.0));
    }
}

#[test]
fn only_a_finished_sea_battle_is_reviewed() {
    assert_eq!(Review::of(&Referee::solo(&fleet()).unwrap(), Player::First), Err(Error::NotFinished));
    let other_game = Review::of(&Referee::tic_tac_toe(Player::First), Player::First);
    assert_eq!(other_game.unwrap_err().code(), "bad-input");
}

#[test]
fn each_kind_of_slip_is_named() {
    assert_eq!(lessons("A1 B2"), [(Slip::NoRoom, 1, 1)]);
    assert_eq!(lessons("A1 A2 J1"), [(Slip::LeftWounded, 1, 2)]);
    assert_eq!(lessons("A3 B3").last(), Some(&(Slip::WrongSide, 1, 1)));
    assert_eq!(lessons("B2"), [(Slip::ThinWater, 1, 0)]);
    assert_eq!(lessons("A1 A2"), []);
}

#[test]
fn the_costliest_three_kinds_come_first_each_with_its_worst_shot() {
    let found = lessons("I2 A3 B3 A2 B1 J1 G5 G3");
    assert_eq!(found.len(), 3);
    assert_eq!((found[0].0, found[0].1), (Slip::LeftWounded, 3));
    assert_eq!(found[1], (Slip::NoRoom, 1, 4));
}
