//! Where each level fires.

use super::follow_up::{or_else, worth_a_shot};
use super::{aim, endgame};
use crate::ai::Level;
use crate::ai::constraints::Constraints;
use crate::ai::odds::independent;
use crate::ai::placement::{ByCell, CELLS, DECKS};
use crate::ai::prior::Posterior;
use crate::ai::random::{any_of, by_weight, fraction};
use crate::ai::scores::highest_among;
use crate::ai::situation::Situation;
use crate::ai::smc::Estimate;
use crate::ai::style::{Style, rim};
use crate::chance::Dice;
use crate::grid::{Bitboard, Cell};
use crate::sea_battle::Turns;

/// How often the cadet forgets that the water round a wreck is empty.
const CADET_FORGETS: f64 = 0.18;
/// The mate's liking for a cell on the rim, against one inside it. Beginners aim at the middle.
const MATE_ON_RIM: f64 = 0.14;
/// The particles for one turn.
const CAPTAIN_PARTICLES: usize = 128;
const ADMIRAL_PARTICLES: usize = 192;
/// What is left of an unhurt placement's worth once a shot of the salvo is aimed at it: one hit finds a ship.
const ALREADY_COVERED: f64 = 0.1;
/// In Salvo a ship sunk takes a shot from the other side, so this chance of hitting a wounded one comes first.
const WORTH_FOLLOWING_UP: f64 = 0.3;

pub(super) fn salvo(situation: &Situation, shots: usize, dice: &mut Dice) -> Vec<Cell> {
    let Situation { chart, constraints, .. } = situation;
    let level = situation.level;
    if level == Level::Admiral
        && shots == 1
        && let Some(best) = endgame::best_cells(situation)
    {
        return vec![any_of(best, dice)];
    }
    let mut posterior = (level >= Level::Captain).then(|| posterior(situation, dice));
    let mut free = chart.unfired().bitboard();
    let mut salvo = Vec::new();
    for _ in 0..shots {
        let liked = match &posterior {
            None if level == Level::Cadet => cadet(constraints, free, dice),
            None => mate(constraints, free, dice),
            Some(posterior) if level == Level::Captain => captain(constraints, posterior, free, shots),
            Some(posterior) => admiral(constraints, posterior, free, shots),
        };
        let cell = any_of(or_else(liked, or_else(free & constraints.start.open, free)), dice);
        if let Some(posterior) = &mut posterior {
            discount(constraints, posterior, cell);
        }
        free -= cell.into();
        salvo.push(cell);
    }
    salvo
}

/// Fires at random, and never follows up a hit.
fn cadet(constraints: &Constraints, free: Bitboard, dice: &mut Dice) -> Bitboard {
    if fraction(dice) < CADET_FORGETS { free } else { free & constraints.start.open }
}

/// Hunt and target: finishes a wounded ship, and otherwise fires at open water.
fn mate(constraints: &Constraints, free: Bitboard, dice: &mut Dice) -> Bitboard {
    let beside = free & constraints.hits.with_sides();
    let follow_ups = match constraints.hits.len() {
        1 => beside & constraints.wounded_decks(),
        _ => highest_among(beside, &constraints.density()),
    };
    if !follow_ups.is_empty() {
        return follow_ups;
    }
    let rim = rim(constraints.rules);
    let mut likings: ByCell = [0.0; CELLS];
    for cell in (free & constraints.start.open).iter() {
        likings[cell.index()] = if rim.contains(cell) { MATE_ON_RIM } else { 1.0 };
    }
    by_weight(&likings, dice).and_then(Cell::from_index).into_iter().collect()
}

/// Greedy: the likeliest cell, and beside the hits if there are any.
fn captain(constraints: &Constraints, posterior: &Posterior, free: Bitboard, shots: usize) -> Bitboard {
    let chances = constraints.by_cell(&|placement| posterior.marginals[placement]);
    let cells = worth_a_shot(constraints, posterior.seen & free, shots);
    highest_among(
        if shots > 1 { cells } else { or_else(cells & constraints.hits.with_sides(), cells) },
        &chances,
    )
}

fn admiral(constraints: &Constraints, posterior: &Posterior, free: Bitboard, shots: usize) -> Bitboard {
    if constraints.rules.turns() == Turns::Salvo {
        let wounded =
            |placement| f64::from(constraints.is_wounded(placement)) * posterior.marginals[placement];
        let chances = constraints.by_cell(&wounded);
        let follow_ups = highest_among(posterior.seen & free, &chances);
        if follow_ups.iter().any(|cell| chances[cell.index()] >= WORTH_FOLLOWING_UP) {
            return follow_ups;
        }
    }
    let scores = aim::scores(constraints, &posterior.marginals);
    highest_among(worth_a_shot(constraints, posterior.seen & free, shots), &scores)
}

/// The captain takes every fleet as equally likely, and the admiral reads its opponent's style.
fn posterior(situation: &Situation, dice: &mut Dice) -> Posterior {
    let Situation { chart, constraints, .. } = situation;
    let sampled = if situation.level == Level::Admiral {
        let needs_sampling = !(constraints.rules.ships_may_touch() && constraints.hits.is_empty());
        let particles = if needs_sampling { ADMIRAL_PARTICLES } else { 0 };
        situation.prior().posterior(chart, constraints, particles, dice)
    } else {
        let estimate = Estimate::sample(constraints, &Style::uniform(chart.rules()), CAPTAIN_PARTICLES, dice);
        (estimate.evidence > 0.0).then_some(Posterior { marginals: estimate.marginals, seen: estimate.seen })
    };
    sampled.unwrap_or_else(|| Posterior {
        marginals: independent(constraints),
        seen: situation.possible_decks(),
    })
}

/// Makes the shots of a salvo a set (greedy maximum coverage): each looks for ships where the others do not.
fn discount(constraints: &Constraints, posterior: &mut Posterior, aimed_at: Cell) {
    for &placement in &constraints.placements {
        if DECKS[placement].contains(aimed_at) && !constraints.is_wounded(placement) {
            posterior.marginals[placement] *= ALREADY_COVERED;
        }
    }
}
