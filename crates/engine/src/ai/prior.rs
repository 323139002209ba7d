//! The admiral's picture of where its opponent puts ships, and so of where they are now: Bayesian model
//! averaging over styles.

use std::sync::{Arc, Mutex, PoisonError};

use super::constraints::{Constraints, Layout};
use super::learning::{self, Repeat};
use super::placement::{ByPlacement, Placement};
use super::smc::Estimate;
use super::style::{Style, taken_by};
use crate::chance::{Dice, dice};
use crate::grid::Bitboard;
use crate::sea_battle::{Chart, Fleet, Rules};

/// The particles of a pilot run, which gives a first idea of how well a style explains the chart.
const PILOT: usize = 12;
/// The particles that estimate a style's normalising constant.
const NORMALISING: usize = 200;
/// The most credence that moves from the stock styles to what a player's past fleets show.
const TRUST: f64 = 0.9;
/// The part of that which goes to a style fitted to them. The rest goes to the stock styles that suit them.
const FITTED: f64 = 0.5;

/// A style that the opponent may be following.
#[derive(Clone)]
pub(super) struct Hypothesis {
    style: Style,
    /// The weight of all fleets in this style.
    normaliser: f64,
    credence: f64,
}

impl Hypothesis {
    pub fn new(rules: Rules, style: Style, credence: f64) -> Self {
        // Changing this seed would change how the released versions play.
        let dice = &mut dice(&["hunch"]);
        let normaliser = Estimate::sample(&Constraints::empty(rules), &style, NORMALISING, dice).evidence;
        Self { style, normaliser, credence }
    }

    fn chance_of(&self, fleet: &Fleet) -> f64 {
        self.style.weight_of_all(&Placement::of_fleet(fleet)) / self.normaliser
    }
}

/// What the admiral expects before the first shot.
#[derive(Clone)]
pub(super) struct Prior {
    hypotheses: Vec<Hypothesis>,
    repeats: Vec<Repeat>,
}

/// Where the admiral believes the ships afloat to be.
pub(super) struct Posterior {
    pub marginals: ByPlacement<f64>,
    /// The cells on which a fleet that fits was seen to have a ship.
    pub seen: Bitboard,
}

impl Prior {
    /// For an opponent of whom nothing is known.
    pub fn new(mut hypotheses: Vec<Hypothesis>) -> Self {
        // Where the ships barely fit, a sample may find no fleet in a style.
        hypotheses.retain(|hypothesis| hypothesis.normaliser > 0.0);
        Self { hypotheses, repeats: Vec::new() }
    }

    /// `past` is the opponent's fleets under one rule set, oldest first.
    pub fn after(&self, rules: Rules, past: &[&Fleet]) -> Self {
        let mut hypotheses = self.hypotheses.clone();
        let trust = TRUST * past.len() as f64 / (past.len() + 1) as f64;
        let mut fits: Vec<f64> = hypotheses.iter().map(|hypothesis| hypothesis.credence).collect();
        for fleet in past {
            fits.iter_mut()
                .zip(&hypotheses)
                .for_each(|(fit, hypothesis)| *fit *= hypothesis.chance_of(fleet));
            let total: f64 = fits.iter().sum();
            fits.iter_mut().for_each(|fit| *fit /= total);
        }
        for (hypothesis, fit) in hypotheses.iter_mut().zip(fits) {
            hypothesis.credence += trust * ((1.0 - FITTED) * fit - hypothesis.credence);
        }
        hypotheses.push(Hypothesis::new(rules, learning::style_of(rules, past), trust * FITTED));
        Self { repeats: learning::repeats(past), ..Self::new(hypotheses) }
    }

    /// Weighs each hypothesis by how well it explains the chart, and shares the `particles` among those that do.
    /// On a very crowded board it may find no fleet that fits.
    pub fn posterior(
        &self,
        chart: &Chart,
        constraints: &Constraints,
        particles: usize,
        dice: &mut Dice,
    ) -> Option<Posterior> {
        let mut sample = |hypothesis: &Hypothesis, size| {
            let mut estimate = Estimate::sample(constraints, &hypothesis.style, size, dice);
            if constraints.rules.ships_may_touch() {
                estimate.assume_independence(constraints, &hypothesis.style);
            }
            estimate
        };
        let weight_of = |hypothesis: &Hypothesis, estimate: &Estimate| {
            hypothesis.credence * estimate.evidence / hypothesis.normaliser
        };
        let pilots: Vec<Estimate> =
            self.hypotheses.iter().map(|hypothesis| sample(hypothesis, PILOT)).collect();
        let pairs = self.hypotheses.iter().zip(&pilots);
        let piloted: f64 = pairs.map(|(hypothesis, pilot)| weight_of(hypothesis, pilot)).sum();

        let mut marginals = ByPlacement::filled(0.0);
        let mut seen = Bitboard::NONE;
        let mut total = 0.0;
        for (hypothesis, pilot) in self.hypotheses.iter().zip(pilots) {
            let size = (particles as f64 * weight_of(hypothesis, &pilot) / piloted) as usize;
            let estimate = if size > PILOT { sample(hypothesis, size) } else { pilot };
            let weight = weight_of(hypothesis, &estimate);
            for &placement in &constraints.placements {
                marginals[placement] += weight * estimate.marginals[placement];
            }
            seen |= estimate.seen;
            total += weight;
        }
        for Repeat { fleet, odds } in self.repeats_that_fit(chart) {
            Placement::of_fleet(fleet).into_iter().for_each(|placement| marginals[placement] += odds);
            seen |= fleet.cells().bitboard();
            total += odds;
        }
        constraints.placements.iter().for_each(|&placement| marginals[placement] /= total);
        (total > 0.0).then_some(Posterior { marginals, seen })
    }

    /// How likely each of `layouts` is, against the others, as the rest of the fleet on the chart.
    pub fn weights(&self, chart: &Chart, constraints: &Constraints, layouts: &[Layout]) -> Vec<f64> {
        let mut weights = vec![0.0; layouts.len()];
        let taken = taken_by(&constraints.sunk);
        for Hypothesis { style, normaliser, credence } in &self.hypotheses {
            let so_far = credence * style.weight_of_all(&constraints.sunk) / normaliser;
            for (weight, layout) in weights.iter_mut().zip(layouts) {
                *weight += so_far * style.weight_after(layout.placements(), taken);
            }
        }
        for Repeat { fleet, odds } in self.repeats_that_fit(chart) {
            let afloat = (fleet.cells() - chart.wrecks()).bitboard();
            if let Some(at) = layouts.iter().position(|layout| layout.decks() == afloat) {
                weights[at] += odds;
            }
        }
        weights
    }

    fn repeats_that_fit(&self, chart: &Chart) -> impl Iterator<Item = &Repeat> {
        self.repeats.iter().filter(|repeat| fits(&repeat.fleet, chart))
    }
}

/// Whether the same shots at `fleet` would have made this chart.
fn fits(fleet: &Fleet, chart: &Chart) -> bool {
    let mut replay = Chart::new(fleet.rules());
    for cell in chart.fired().iter() {
        replay.note(cell, fleet.ship_at(cell));
    }
    replay.misses() == chart.misses() && replay.hits() == chart.hits()
}

/// The priors of the last few rule sets, since one takes as long to make as a dozen shots.
#[derive(Default)]
pub(super) struct PriorCache(Mutex<Vec<(Rules, Arc<Prior>)>>);

impl PriorCache {
    const CAPACITY: usize = 4;

    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    pub fn get_or_make(&self, rules: Rules, make: impl FnOnce() -> Prior) -> Arc<Prior> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, prior)) = kept.iter().find(|(known, _)| *known == rules) {
            return prior.clone();
        }
        let prior = Arc::new(make());
        kept.truncate(Self::CAPACITY - 1);
        kept.insert(0, (rules, prior.clone()));
        prior
    }
}
