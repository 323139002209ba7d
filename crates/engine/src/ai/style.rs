//! A way of placing ships, as a weight on every fleet: a log-linear model.

use super::constraints::Constraints;
use super::placement::{ByCell, ByPlacement, CELLS, DECKS, LONGEST, Placement, WITH_NEIGHBOURS};
use crate::grid::{Bitboard, Heading, SEA_SIDE};
use crate::sea_battle::Rules;

/// The outer ring of the board's cells.
pub(super) fn rim(rules: Rules) -> Bitboard {
    rules.bitboard() - Bitboard::from_bits(Bitboard::square(rules.size() - 2).bits() << (SEA_SIDE + 1))
}

/// Something about a ship's place that a player may like or shun.
#[derive(Clone, Copy)]
pub(super) enum Feature {
    /// A long ship lies wholly on the rim.
    AlongRim,
    /// A long ship has just its end on the rim.
    EndOnRim,
    SingleOnRim,
    /// A long ship lies down rather than across.
    Upright,
    /// Each cell that a long ship and its margin take, besides what other long ships have.
    Sprawl,
    /// Each column that a ship lies to the right of the middle.
    Rightward,
    /// Each row that a ship lies below the middle.
    Downward,
}

pub(super) const FEATURES: usize = 7;

/// A number for each [`Feature`].
pub(super) type ByFeature = [f64; FEATURES];

/// How much of each feature a ship has when it shares no margin.
pub(super) fn features(placement: Placement, rules: Rules) -> ByFeature {
    let on_rim = (DECKS[placement] & rim(rules)).len();
    let middle = (rules.size() - 1) as f64 / 2.0;
    let mut has = [0.0; FEATURES];
    for cell in DECKS[placement].iter() {
        has[Feature::Rightward as usize] += (f64::from(cell.column()) - middle) / placement.length() as f64;
        has[Feature::Downward as usize] += (f64::from(cell.row()) - middle) / placement.length() as f64;
    }
    if placement.length() == 1 {
        has[Feature::SingleOnRim as usize] = on_rim as f64;
    } else {
        has[Feature::AlongRim as usize] = (on_rim > 1).into();
        has[Feature::EndOnRim as usize] = (on_rim == 1).into();
        has[Feature::Upright as usize] =
            if placement.shape().heading() == Heading::Down { 0.5 } else { -0.5 };
        has[Feature::Sprawl as usize] = (WITH_NEIGHBOURS[placement] & rules.bitboard()).len() as f64;
    }
    has
}

/// The liking for some features, each as the logarithm of a weight.
pub(super) type Likings = &'static [(Feature, f64)];

/// The cells that the long ships among `placements` take with their margins.
pub(super) fn taken_by(placements: &[Placement]) -> Bitboard {
    placements
        .iter()
        .filter(|placement| placement.length() > 1)
        .map(|&placement| WITH_NEIGHBOURS[placement])
        .collect()
}

/// A factor for each number of cells that a ship and its margin can take. Its length is a power of two, which
/// makes indexing cheap.
pub(super) type Sharing = [f64; (3 * (LONGEST + 2)).next_power_of_two()];

/// A fleet's weight is the product of its ships', taken in any order.
#[derive(Clone)]
pub(super) struct Style {
    /// A ship's weight when it shares no margin.
    pub alone: ByPlacement<f64>,
    /// The factor for each number of cells that its margin shares with other long ships, unless sharing
    /// makes no difference.
    pub sharing: Option<Sharing>,
    pub board: Bitboard,
}

impl Style {
    /// Every fleet has the same weight.
    pub fn uniform(rules: Rules) -> Self {
        Self { alone: ByPlacement::filled(1.0), sharing: None, board: rules.bitboard() }
    }

    pub fn of(rules: Rules, preferences: Likings) -> Self {
        let mut likings = [0.0; FEATURES];
        preferences.iter().for_each(|&(which, liking)| likings[which as usize] = liking);
        Self::new(rules, &likings, &[0.0; CELLS])
    }

    /// `places` is the liking for each cell, which a ship averages over its decks.
    pub fn new(rules: Rules, preferences: &ByFeature, places: &ByCell) -> Self {
        let mut alone = ByPlacement::filled(0.0);
        for placement in Constraints::empty(rules).placements {
            let place: f64 = DECKS[placement].iter().map(|cell| places[cell.index()]).sum();
            let liking: f64 = features(placement, rules)
                .iter()
                .zip(preferences)
                .map(|(has, preference)| has * preference)
                .sum();
            alone[placement] = libm::exp(liking + place / placement.length() as f64);
        }
        let sprawl = preferences[Feature::Sprawl as usize];
        let sharing = (sprawl != 0.0).then(|| std::array::from_fn(|cells| libm::exp(-sprawl * cells as f64)));
        Self { alone, sharing, board: rules.bitboard() }
    }

    /// The weight of one more ship, when the long ships before it have `taken` these cells.
    pub fn weight(&self, placement: Placement, taken: Bitboard) -> f64 {
        let sharing = self.sharing.as_ref().filter(|_| placement.length() > 1);
        self.alone[placement]
            * sharing.map_or(1.0, |sharing| sharing[(WITH_NEIGHBOURS[placement] & taken & self.board).len()])
    }

    pub fn weight_of_all(&self, placements: &[Placement]) -> f64 {
        self.weight_after(placements, Bitboard::NONE)
    }

    /// The weight of more ships, when the long ships before them have `taken` these cells.
    pub fn weight_after(&self, placements: &[Placement], mut taken: Bitboard) -> f64 {
        let mut product = 1.0;
        for &placement in placements {
            product *= self.weight(placement, taken);
            taken |= taken_by(&[placement]);
        }
        product
    }
}
