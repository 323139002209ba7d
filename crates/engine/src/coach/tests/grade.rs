//! The grade is one scale. The benchmark counts the grades of far more games.

use rand::RngExt;

use crate::ai::{Ai, Habits, Level};
use crate::chance::{Dice, dice};
use crate::coach::{Review, ReviewedShot};
use crate::fixtures::played_out;
use crate::game::Player;
use crate::grid::Cell;
use crate::referee::Referee;
use crate::sea_battle::{Fleet, Rules};

/// The review of a game in which every shot takes the likeliest cell, but each `every`th, which `slip` picks from those left.
fn greedy_but_for(rules: Rules, every: usize, slip: fn(usize, &mut Dice) -> usize) -> Review {
    let (mut game, mut shots) = (Referee::solo(&Fleet::random(rules, "graded")).unwrap(), Vec::new());
    let dice = &mut dice(&["graded"]);
    while !game.status().is_over() {
        let chart = game.battle().unwrap().chart(Player::First);
        let odds = Ai::odds(chart).unwrap();
        let mut cells: Vec<Cell> = chart.unfired().iter().collect();
        cells.sort_by(|&one, &other| odds.at(other).total_cmp(&odds.at(one)));
        let mut salvo = Vec::new();
        let likeliest = cells[..game.shots_due()].to_vec();
        for best in likeliest {
            let at = if (shots.len() + 1).is_multiple_of(every) { slip(cells.len(), dice) } else { 0 };
            let cell = cells.remove(at);
            salvo.push(cell);
            shots.push(ReviewedShot {
                cell,
                chance: odds.at(cell),
                best,
                best_chance: odds.at(best),
                hit: false,
            });
        }
        game.play_salvo(&salvo).unwrap();
    }
    Review::sum_up(shots)
}

#[test]
fn worse_play_never_earns_more_and_every_grade_occurs() {
    for rules in Rules::PRESETS {
        let mut review = greedy_but_for(rules, usize::MAX, |_, _| 0);
        let mut levels = vec![review.level_under(rules).unwrap()];
        for at in 0..review.shots.len() {
            // A shot is spoilt by halves, so that no grade is stepped over.
            for share in [0.5, 0.0] {
                review.shots[at].chance *= share;
                review = Review::sum_up(review.shots);
                levels.push(review.level_under(rules).unwrap());
            }
        }
        levels.dedup();
        assert_eq!(levels, [Level::Admiral, Level::Captain, Level::Mate, Level::Cadet], "{rules}");
    }
}

#[test]
fn frequent_slips_are_no_admirals() {
    for rules in [Rules::Quick, Rules::Salvo] {
        let [seldom, often] =
            [20, 4].map(|every| greedy_but_for(rules, every, |cells, _| cells - 1).level_under(rules));
        let careless = greedy_but_for(rules, 3, |cells, dice| dice.random_range(0..cells as u32) as usize);
        assert!(
            seldom == Some(Level::Admiral) && often < seldom && careless.level_under(rules) < seldom,
            "{rules}"
        );
    }
}

#[test]
fn a_level_is_mostly_given_its_own_name() {
    const GAMES: usize = 5;
    for level in [Level::Cadet, Level::Mate, Level::Admiral] {
        let named = |game: usize| {
            let seed = game.to_string();
            let solo = Referee::solo(&Fleet::random(Rules::Classic, &seed)).unwrap();
            Review::level(&played_out(solo, &[Ai::new(level, &seed, &Habits::default())]), Player::First)
                .unwrap()
        };
        let names: Vec<_> = (0..GAMES).map(named).collect();
        assert!(names.iter().filter(|&&name| name == Some(level)).count() > GAMES / 2, "{level}: {names:?}");
    }
}
