//! Version 2 of the computer, as it was released. Its games are verified and finished with it, so nothing here
//! may change. `tests/computer/vectors-v2.jsonl` pins it, along with the shared modules that it uses.

mod aim;
mod lattice;

use super::constraints::Constraints;
use super::engine::Engine;
use super::prior::{Hypothesis, Prior, PriorCache};
use super::random::any_of;
use super::scores::highest;
use super::situation::Situation;
use super::style::Feature::{AlongRim, Downward, EndOnRim, Rightward, SingleOnRim, Sprawl, Upright};
use super::style::{Likings, Style};
use super::tic_tac_toe::{BLIND, FORKS, LINES, WHOLE_GAME, best_squares};
use super::{Level, placing};
use crate::chance::Dice;
use crate::game::Player;
use crate::grid::{Bitboard, Cell, Cells};
use crate::marks::Marks;
use crate::sea_battle::{Fleet, Rules};

pub(super) static ENGINE: Engine =
    Engine { version: 2, fleet, salvo, squares, prior, priors: PriorCache::new() };

/// The ways that people and programs place ships that keep apart, each with its credence. Uniform fleets are
/// overweighted: seeing a style where there is none costs more shots than noticing a real one late.
const APART: &[(f64, Likings)] = &[
    (0.48, &[]),
    // One ship after another, at random.
    (0.12, &[(Sprawl, 0.17)]),
    (0.02, &[(Sprawl, -1.1)]),
    // Long ships and one-deck ships each like or shun the rim. Where the one kind lies must not
    // be taken as proof of where the other does.
    (0.04, &[(AlongRim, 6.0), (Sprawl, 0.1)]),
    (0.07, &[(AlongRim, 1.8), (EndOnRim, 1.8), (SingleOnRim, 1.8), (Sprawl, 0.17)]),
    (0.03, &[(AlongRim, 1.8), (EndOnRim, 1.8), (SingleOnRim, -2.3), (Sprawl, 0.17)]),
    (0.05, &[(SingleOnRim, 2.0), (Sprawl, 0.1)]),
    (0.04, &[(SingleOnRim, -2.3), (Sprawl, 0.1)]),
    (0.02, &[(AlongRim, -2.3), (EndOnRim, -2.3), (SingleOnRim, 1.8), (Sprawl, 0.15)]),
    (0.05, &[(AlongRim, -2.3), (EndOnRim, -2.3), (SingleOnRim, -2.3), (Sprawl, 0.15)]),
    // One side of the board, or one direction.
    (0.015, &[(Rightward, 0.5), (Sprawl, 0.1)]),
    (0.015, &[(Rightward, -0.5), (Sprawl, 0.1)]),
    (0.015, &[(Downward, 0.5), (Sprawl, 0.1)]),
    (0.015, &[(Downward, -0.5), (Sprawl, 0.1)]),
    (0.01, &[(Upright, 4.0), (Sprawl, 0.1)]),
    (0.01, &[(Upright, -4.0), (Sprawl, 0.1)]),
];
const TOUCHING: &[(f64, Likings)] = &[(0.98, &[]), (0.02, &[(AlongRim, 3.0), (EndOnRim, 0.5)])];

/// The particles that the styles share for one shot. Unhurt ships that may touch need only the pilot run.
const PARTICLES_APART: usize = 128;
const PARTICLES_TOUCHING_WOUNDED: usize = 256;

fn prior(rules: Rules) -> Prior {
    let styles = if rules.ships_may_touch() { TOUCHING } else { APART };
    let hypothesis =
        |&(credence, preferences)| Hypothesis::new(rules, Style::of(rules, preferences), credence);
    Prior::new(styles.iter().map(hypothesis).collect())
}

fn fleet(level: Level, rules: Rules, dice: &mut Dice) -> Fleet {
    let preferences: Likings = match level {
        Level::Cadet | Level::Captain => &[],
        Level::Mate => &[(AlongRim, -3.0), (EndOnRim, -2.5), (SingleOnRim, -2.5)],
        Level::Admiral if rules.ships_may_touch() => &[(AlongRim, 2.5), (EndOnRim, 1.0)],
        Level::Admiral => &[(Sprawl, -2.5)],
    };
    placing::in_style(rules, preferences, dice)
}

/// This version aims only one shot a turn, so the rest of a salvo goes at random.
fn salvo(situation: &Situation, shots: usize, dice: &mut Dice) -> Vec<Cell> {
    let first = any_of(targets(situation, dice), dice);
    situation.filled(vec![first], shots, dice)
}

fn targets(situation: &Situation, dice: &mut Dice) -> Bitboard {
    let Situation { chart, constraints, .. } = situation;
    match situation.level {
        Level::Cadet => chart.unfired().bitboard(),
        Level::Mate if constraints.hits.is_empty() => constraints.start.open,
        Level::Mate | Level::Captain => highest(&constraints.density()),
        Level::Admiral => {
            let posterior = situation.prior().posterior(chart, constraints, particles(constraints), dice);
            let best = posterior.map(|posterior| highest(&aim::scores(constraints, &posterior)));
            best.filter(|best| !best.is_empty()).unwrap_or_else(|| situation.possible_decks())
        }
    }
}

fn particles(constraints: &Constraints) -> usize {
    match constraints.rules.ships_may_touch() {
        false => PARTICLES_APART,
        true if constraints.hits.is_empty() => 0,
        true => PARTICLES_TOUCHING_WOUNDED,
    }
}

fn squares(level: Level, marks: Marks, player: Player, _: &mut Dice) -> Cells {
    let sight = match level {
        Level::Cadet => BLIND,
        Level::Mate => LINES,
        Level::Captain => FORKS,
        Level::Admiral => WHOLE_GAME,
    };
    best_squares(marks, player, sight)
}
