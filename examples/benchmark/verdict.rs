//! Counts the grades that each level's games are given, and those of a captain who fires every third shot at random.

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg32;
use seabattle::{Ai, Cell, Fleet, Habits, Level, Player, Referee, Review, Rules};

use crate::trials::{Trials, heading, row};

pub fn verdicts(trials: &Trials) {
    for (rules, games) in Rules::PRESETS.into_iter().zip([100, 50, 50, 50]) {
        heading(&format!("Games named so, {rules}"), Level::ALL);
        let levels = Level::ALL.map(|level| (level.name(), level, usize::MAX));
        for (shooter, level, every) in levels.into_iter().chain([("careless", Level::Captain, 3)]) {
            let named = trials.run(shooter, games, |_, seed| named(rules, level, every, seed));
            row(shooter, Level::ALL.map(|name| named.iter().filter(|&&given| given == Some(name)).count()));
        }
    }
}

/// Each `every`th shot goes to any cell that is left.
fn named(rules: Rules, level: Level, every: usize, seed: &str) -> Option<Level> {
    let ai = Ai::new(level, seed, &Habits::default());
    let mut game = Referee::solo(&Fleet::random(rules, seed)).expect("the fleet is complete");
    let mut dice = Pcg32::seed_from_u64(seed.bytes().map(u64::from).sum());
    while let Ok(mut salvo) = ai.choose_salvo(&game.view(Player::First), game.shots_due()) {
        for at in (0..salvo.len()).filter(|at| (game.moves().len() + at + 1).is_multiple_of(every)) {
            let is_free =
                |cell: &Cell| !salvo.contains(cell) && game.moves().iter().all(|shot| shot.cell != *cell);
            salvo[at] = rules.cells().iter().filter(is_free).choose(&mut dice).unwrap_or(salvo[at]);
        }
        game.play_salvo(&salvo).expect("the salvo is legal");
    }
    Review::level(&game, Player::First).expect("the game is over")
}
