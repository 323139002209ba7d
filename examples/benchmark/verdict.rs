//! Checks the review's verdict: a level's games should be given that level's name more often than any other.

use seabattle::{Ai, Fleet, Habits, Level, Player, Referee, Review, Rules};

use crate::trials::{Trials, heading, row};

pub fn verdicts(trials: &Trials) {
    for (rules, games) in Rules::PRESETS.into_iter().zip([200, 50, 50, 50]) {
        heading(&format!("Games named so, {rules}"), Level::ALL);
        for level in Level::ALL {
            let named = trials.run(level.name(), games, |_, seed| named(rules, level, seed));
            row(
                level.name(),
                Level::ALL.map(|name| named.iter().filter(|&&given| given == Some(name)).count()),
            );
        }
    }
}

fn named(rules: Rules, level: Level, seed: &str) -> Option<Level> {
    let ai = Ai::new(level, seed, &Habits::default());
    let mut game = Referee::solo(&Fleet::random(rules, seed)).expect("the fleet is complete");
    while let Ok(salvo) = ai.choose_salvo(&game.view(Player::First), game.shots_due()) {
        game.play_salvo(&salvo).expect("the salvo is legal");
    }
    Review::level(&game, Player::First).expect("the game is over")
}
