//! The admiral's picture of where its opponent puts ships, and so of where they are now.

use std::sync::OnceLock;

use super::learning;
use super::sea::Sea;
use super::spot::{BySpot, Spot};
use super::style::Trait::{AlongRim, Downward, EndOnRim, Rightward, SingleOnRim, Sprawl, Upright};
use super::style::{Style, Tastes};
use super::survey::Survey;
use crate::chance::{Dice, dice};
use crate::grid::Cells;
use crate::sea_battle::{Chart, Fleet, Rules};

/// How many layouts give a first idea of how well a style explains the chart.
const GLANCE: usize = 12;
/// The most credence that moves from the stock styles to what a player's past fleets show.
const TRUST: f64 = 0.9;
/// The part of that which goes to a style fitted to them. The rest goes to the stock styles that suit them.
const FITTED: f64 = 0.5;

/// The ways that people and programs place ships, each with its credence. Uniform fleets get more than
/// their due, because a wrong guess about them costs more than a slow guess about the others.
fn stock_tastes(rules: Rules) -> &'static [(f64, Tastes)] {
    match rules {
        Rules::Classic => &[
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
        ],
        _ => &[(0.98, &[]), (0.02, &[(AlongRim, 3.0), (EndOnRim, 0.5)])],
    }
}

/// How many layouts the styles share for one shot. Unhurt ships that may touch need only the glance.
fn work(sea: &Sea) -> f64 {
    match (sea.rules.ships_may_touch(), sea.hits.is_empty()) {
        (false, _) => 128.0,
        (true, false) => 256.0,
        (true, true) => 0.0,
    }
}

/// A style that the opponent may be following.
#[derive(Clone)]
struct Hunch {
    style: Style,
    /// The weight of all fleets in this style.
    whole: f64,
    credence: f64,
}

impl Hunch {
    fn new(rules: Rules, style: Style, credence: f64) -> Self {
        let whole = Survey::take(&Sea::empty(rules), &style, 200, &mut dice(&["hunch"])).evidence;
        Self { style, whole, credence }
    }

    fn stock(rules: Rules) -> &'static [Self] {
        static STOCK: [OnceLock<Vec<Hunch>>; Rules::ALL.len()] = [const { OnceLock::new() }; 2];
        let hunch = |&(credence, tastes)| Self::new(rules, Style::of(tastes), credence);
        STOCK[usize::from(rules != Rules::Classic)]
            .get_or_init(|| stock_tastes(rules).iter().map(hunch).collect())
    }

    fn chance_of(&self, fleet: &Fleet) -> f64 {
        self.style.weight_of_all(&spots_of(fleet)) / self.whole
    }
}

/// What the admiral expects before the first shot.
#[derive(Clone)]
pub(super) struct Opponent {
    hunches: Vec<Hunch>,
    /// Past fleets that may come again, and their credences.
    encores: Vec<(Fleet, f64)>,
}

/// Where the admiral believes the ships afloat to be.
pub(super) struct Belief {
    pub shares: BySpot<f64>,
    /// The cells on which a fleet that fits was seen to have a ship.
    pub seen: Cells,
}

impl Opponent {
    /// `past` is their fleets under these rules, oldest first.
    pub fn new(rules: Rules, past: &[&Fleet]) -> Self {
        let mut hunches = Hunch::stock(rules).to_vec();
        if !past.is_empty() {
            let trust = TRUST * past.len() as f64 / (past.len() + 1) as f64;
            let mut fits: Vec<f64> = hunches.iter().map(|hunch| hunch.credence).collect();
            for fleet in past {
                fits.iter_mut().zip(&hunches).for_each(|(fit, hunch)| *fit *= hunch.chance_of(fleet));
                let total: f64 = fits.iter().sum();
                fits.iter_mut().for_each(|fit| *fit /= total);
            }
            for (hunch, fit) in hunches.iter_mut().zip(fits) {
                hunch.credence += trust * ((1.0 - FITTED) * fit - hunch.credence);
            }
            hunches.push(Hunch::new(rules, learning::style_of(rules, past), trust * FITTED));
        }
        Self { hunches, encores: learning::encores(past) }
    }

    /// Weighs each hunch by how well it explains the chart, and gives the work to those that do.
    /// In a very crowded sea it may find no fleet that fits.
    pub fn belief(&self, chart: &Chart, sea: &Sea, dice: &mut Dice) -> Option<Belief> {
        let mut belief = Belief { shares: BySpot::filled(0.0), seen: Cells::NONE };
        let mut total = 0.0;
        let mut survey = |hunch: &Hunch, size| {
            let mut survey = Survey::take(sea, &hunch.style, size, dice);
            if sea.rules.ships_may_touch() {
                survey.loosen(sea, &hunch.style);
            }
            (hunch.credence * survey.evidence / hunch.whole, survey)
        };
        let glances: Vec<_> = self.hunches.iter().map(|hunch| survey(hunch, GLANCE)).collect();
        let glanced: f64 = glances.iter().map(|(weight, _)| weight).sum();
        for (hunch, first) in self.hunches.iter().zip(glances) {
            let size = (work(sea) * first.0 / glanced) as usize;
            let (weight, survey) = if size > GLANCE { survey(hunch, size) } else { first };
            sea.spots.iter().for_each(|&spot| belief.shares[spot] += weight * survey.shares[spot]);
            belief.seen |= survey.seen;
            total += weight;
        }
        for (fleet, credence) in self.encores.iter().filter(|(fleet, _)| fits(fleet, chart)) {
            spots_of(fleet).into_iter().for_each(|spot| belief.shares[spot] += credence);
            belief.seen |= fleet.cells();
            total += credence;
        }
        sea.spots.iter().for_each(|&spot| belief.shares[spot] /= total);
        (total > 0.0).then_some(belief)
    }
}

pub(super) fn spots_of(fleet: &Fleet) -> Vec<Spot> {
    fleet.ships().iter().copied().map(Spot::of).collect()
}

/// Whether the same shots at `fleet` would have made this chart.
fn fits(fleet: &Fleet, chart: &Chart) -> bool {
    let mut replay = Chart::new(fleet.rules());
    for cell in chart.fired().iter() {
        replay.note(cell, fleet.ship_at(cell));
    }
    (replay.misses(), replay.hits()) == (chart.misses(), chart.hits())
}
