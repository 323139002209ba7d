//! Small seeded runs that fail if the computer gets weaker. The benchmark has the full figures.

use seabattle_engine::{Fleet, Level, Rules};

use crate::{ai, sink};

fn mean_shots(level: Level, rules: Rules, games: u32) -> f64 {
    let shots =
        |seed: u32| sink(&ai(level, seed), &Fleet::random(rules, &format!("strength {seed}"))).moves().len();
    (0..games).map(shots).sum::<usize>() as f64 / f64::from(games)
}

/// Each limit is the benchmark's mean and two standard errors of a run this long. So a change that keeps the
/// admiral's strength passes 39 times in 40, and one that costs it two shots a game almost never does.
#[test]
fn the_admiral_is_no_weaker() {
    for (rules, games, limit) in [(Rules::Classic, 150, 56.5), (Rules::International, 300, 45.1)] {
        let shots = mean_shots(Level::Admiral, rules, games);
        assert!(shots <= limit, "{shots} shots under {rules}");
    }
}
