//! The tables that set the levels against each other, and against beginners.

use seabattle::{Level, Player, Referee, Rules, Status};

use crate::baselines::Baseline;
use crate::games::{Shooter, duel, play_out};
use crate::trials::{Mean, Trials, heading, row};

/// The sides open in turn.
fn opener(game: u32) -> Player {
    Player::BOTH[game as usize % 2]
}

/// The share of games that the first side wins.
fn won(trials: &Trials, games: u32, sides: [Shooter; 2], rules: Rules) -> Mean {
    trials.mean(&against(sides), games, |game, seed| duel(sides, rules, seed, opener(game)))
}

fn against(sides: [Shooter; 2]) -> String {
    format!("{} against {}", sides[0].name(), sides[1].name())
}

/// Each level, and then the one below it.
fn steps() -> impl Iterator<Item = [Shooter; 2]> {
    Level::ALL.windows(2).map(|pair| [pair[1], pair[0]].map(Shooter::Level))
}

pub fn duels(trials: &Trials) {
    heading("Games won, %", Rules::PRESETS);
    for sides in steps().filter(|sides| trials.includes(sides[0])) {
        row(&against(sides), Rules::PRESETS.map(|rules| won(trials, 2000, sides, rules)));
    }
}

pub fn beginners(trials: &Trials) {
    heading("Games won, %", [Rules::Classic]);
    for (baseline, level) in
        [(Baseline::Skipper, Level::Cadet), (Baseline::Novice, Level::Mate), (Baseline::Hunter, Level::Mate)]
    {
        let sides = [Shooter::Baseline(baseline), Shooter::Level(level)];
        row(&against(sides), [won(trials, 4000, sides, Rules::Classic)]);
    }
}

pub fn tic_tac_toe(trials: &Trials) {
    let results = [Status::Won(Player::First), Status::Drawn, Status::Won(Player::Second)];
    heading("Tic-tac-toe, %", ["Won", "Drawn", "Lost"]);
    let against_the_best =
        [Level::Cadet, Level::Mate].map(|level| [Level::Admiral, level].map(Shooter::Level));
    for sides in steps().chain(against_the_best.into_iter().rev()) {
        let ends = trials.run(&against(sides), 2000, |game, seed| {
            play_out(Referee::tic_tac_toe(opener(game)), &mut sides.map(|side| side.gunner(seed))).status()
        });
        row(
            &against(sides),
            results.map(|result| Mean::of(ends.iter().map(|&end| 100.0 * f64::from(end == result)))),
        );
    }
}
