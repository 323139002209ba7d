//! The tables that the benchmark prints.

use std::collections::HashSet;
use std::iter::repeat_n;

use seabattle::{Fleet, Level, Player, Review, Rules};

use crate::baselines::Baseline;
use crate::fleets::Style;
use crate::games::{self, ADMIRAL, DENSITY, POSTERIOR, Shooter};
use crate::games::{computer, shots_to_sink, sink};
use crate::trials::{Mean, Trials, heading, row};

fn shots(trials: &Trials, games: u32, shooter: Shooter, rules: Rules, style: Style) -> Vec<f64> {
    trials.run(&format!("{} at {}", shooter.name(), style.name()), games, |_, seed| {
        let seed = format!("{seed} {}", style.name());
        shots_to_sink(&style.fleet(rules, &seed), shooter.gunner(&seed))
    })
}

/// Gives the length of each game that each level played.
pub fn styles(trials: &Trials) -> Vec<(Level, Vec<f64>)> {
    heading("Shots", Style::USUAL.map(Style::name).into_iter().chain(["Mean".into()]));
    let play = |shooter: Shooter| {
        let count = if shooter == POSTERIOR { 1000 } else { 2000 };
        let games = Style::USUAL.map(|style| shots(trials, count, shooter, Rules::Classic, style));
        let means = games.clone().map(Mean::of);
        row(&shooter.name(), means.into_iter().chain([Mean::across(&means)]));
        match shooter {
            Shooter::Level(level) => Some((level, games.concat())),
            Shooter::Baseline(_) => None,
        }
    };
    let baselines = [Baseline::Random, Baseline::Hunter, Baseline::Density, Baseline::Posterior];
    trials
        .among(baselines.map(Shooter::Baseline).into_iter().chain(Level::ALL.map(Shooter::Level)))
        .filter_map(play)
        .collect()
}

pub fn unusual(trials: &Trials) {
    let shooters = || trials.among([POSTERIOR, ADMIRAL]);
    heading("Shots", shooters().map(Shooter::name));
    for style in Style::UNUSUAL {
        let mean = |shooter| Mean::of(shots(trials, 600, shooter, Rules::Classic, style));
        row(&style.name(), shooters().map(mean));
    }
}

pub fn international(trials: &Trials) {
    let styles =
        [(Style::Uniform, 20_000), (Style::People, 5000), (Style::Coastal, 500), (Style::Scattered, 500)];
    heading("Shots, international", styles.map(|(style, _)| style.name()));
    for shooter in trials.among(Level::ALL.map(Shooter::Level)) {
        let mean = |(style, games)| Mean::of(shots(trials, games, shooter, Rules::International, style));
        row(&shooter.name(), styles.map(mean));
    }
}

pub fn hiding(trials: &Trials) {
    const FLEETS: u32 = 1500;
    let fleet = |seed: &str| ADMIRAL.fleet(Rules::Classic, seed);
    heading("The admiral's fleets", ["Result"]);
    for shooter in trials.among([DENSITY, POSTERIOR, Shooter::Level(Level::Captain)]) {
        let label = format!("shots that {} needs", shooter.name());
        row(
            &label,
            [trials.mean(&label, FLEETS, |_, seed| shots_to_sink(&fleet(seed), shooter.gunner(seed)))],
        );
    }
    let fleets = trials.run("repeats", FLEETS, |_, seed| fleet(seed));
    row(&format!("different among {}", fleets.len()), [fleets.iter().collect::<HashSet<_>>().len()]);
}

pub fn salvo(trials: &Trials) {
    let shooters = [Shooter::Baseline(Baseline::Odds), Shooter::Level(Level::Captain), ADMIRAL];
    heading("Salvos of five", ["To sink a uniform fleet"]);
    for shooter in trials.among(shooters) {
        let shots = shots(trials, 1000, shooter, Rules::Salvo, Style::Uniform);
        let salvo = Rules::Salvo.ship_count() as f64;
        row(&shooter.name(), [Mean::of(shots.iter().map(|shots| (shots / salvo).ceil()))]);
    }
}

pub fn habits(trials: &Trials) {
    heading("The admiral's shots", ["Knowing nothing", "Knowing the habit", "Saved"]);
    let compare = |label: &str, games, fleets: &(dyn Fn(&str) -> Vec<Fleet> + Sync)| {
        let pairs = trials.run(label, games, |_, seed| {
            let mut past = fleets(seed);
            let fleet = past.pop().expect("there is a fleet to sink");
            let informed = computer(Level::Admiral, seed, &games::habits(past.into_iter()));
            [ADMIRAL.gunner(seed), informed].map(|gunner| shots_to_sink(&fleet, gunner))
        });
        let mean = |part: fn(&[f64; 2]) -> f64| Mean::of(pairs.iter().map(part));
        row(label, [mean(|pair| pair[0]), mean(|pair| pair[1]), mean(|pair| pair[0] - pair[1])]);
    };
    let habits = [(Style::OneSided, 200), (Style::Level, 300), (Style::Coastal, 1000), (Style::Packed, 1000)];
    for (style, games) in habits.into_iter().chain([(Style::Uniform, 1500)]) {
        let fleets = |seed: &str| {
            (0..=10).map(|game| style.fleet(Rules::Classic, &format!("{seed} {game}"))).collect()
        };
        compare(&format!("after ten {} fleets", style.name()), games, &fleets);
    }
    compare("after the same fleet three times", 100, &|seed| {
        repeat_n(Fleet::random(Rules::Classic, seed), 4).collect()
    });
}

pub fn review(trials: &Trials) {
    heading("On uniform fleets", ["Skill", "Luck"]);
    for level in Level::ALL {
        let reviews = trials.run(level.name(), 40, |_, seed| {
            let game = sink(&Fleet::random(Rules::Classic, seed), Shooter::Level(level).gunner(seed));
            Review::of(&game, Player::First).expect("the game is over")
        });
        let mean = |part: fn(&Review) -> f64| Mean::of(reviews.iter().map(part));
        row(level.name(), [mean(|review| review.skill), mean(|review| review.luck)]);
    }
}
