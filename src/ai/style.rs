//! A way of placing ships, as a weight on every fleet.

use super::spot::{BySpot, DECKS, HALOS, Spot};
use crate::grid::Cells;
use crate::sea_battle::Heading;

const RIM: Cells = Cells::from_bits(!(Cells::block(8, 8).bits() << 11));

/// Something about a ship's place that a player may like or shun.
#[derive(Clone, Copy)]
pub(super) enum Trait {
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

pub(super) const TRAITS: usize = 7;

/// A number for each [`Trait`].
pub(super) type ByTrait = [f64; TRAITS];

/// How much of each trait a ship has when it shares no margin.
pub(super) fn traits(spot: Spot) -> ByTrait {
    let on_rim = (DECKS[spot] & RIM).len();
    let mut has = [0.0; TRAITS];
    for cell in DECKS[spot].iter() {
        has[Trait::Rightward as usize] += (f64::from(cell.column()) - 4.5) / spot.length() as f64;
        has[Trait::Downward as usize] += (f64::from(cell.row()) - 4.5) / spot.length() as f64;
    }
    if spot.length() == 1 {
        has[Trait::SingleOnRim as usize] = on_rim as f64;
    } else {
        has[Trait::AlongRim as usize] = (on_rim > 1).into();
        has[Trait::EndOnRim as usize] = (on_rim == 1).into();
        has[Trait::Upright as usize] = if spot.shape().heading() == Heading::Down { 0.5 } else { -0.5 };
        has[Trait::Sprawl as usize] = HALOS[spot].len() as f64;
    }
    has
}

/// The liking for some traits, each as the logarithm of a weight.
pub(super) type Tastes = &'static [(Trait, f64)];

/// The cells that the long ships among `spots` take with their margins.
pub(super) fn taken_by(spots: &[Spot]) -> Cells {
    spots.iter().filter(|spot| spot.length() > 1).map(|&spot| HALOS[spot]).collect()
}

/// A fleet's weight is the product of its ships', taken in any order.
#[derive(Clone)]
pub(super) struct Style {
    /// A ship's weight when it shares no margin.
    pub alone: BySpot<f64>,
    /// The factor for each number of cells that it shares, unless sharing makes no difference.
    pub sharing: Option<[f64; 32]>,
}

impl Style {
    /// Every fleet has the same weight.
    pub fn uniform() -> Self {
        Self { alone: BySpot::filled(1.0), sharing: None }
    }

    pub fn of(tastes: Tastes) -> Self {
        let mut likings = [0.0; TRAITS];
        tastes.iter().for_each(|&(which, liking)| likings[which as usize] = liking);
        Self::new(&likings, &[0.0; 100])
    }

    /// `places` is the liking for each cell, which a ship averages over its decks.
    pub fn new(tastes: &ByTrait, places: &[f64; 100]) -> Self {
        let mut alone = BySpot::filled(0.0);
        for spot in Spot::all() {
            let place: f64 = DECKS[spot].iter().map(|cell| places[cell.index()]).sum();
            let liking: f64 = traits(spot).iter().zip(tastes).map(|(has, taste)| has * taste).sum();
            alone[spot] = libm::exp(liking + place / spot.length() as f64);
        }
        let sprawl = tastes[Trait::Sprawl as usize];
        let sharing = (sprawl != 0.0).then(|| std::array::from_fn(|cells| libm::exp(-sprawl * cells as f64)));
        Self { alone, sharing }
    }

    /// The weight of one more ship, when the long ships before it have `taken` these cells.
    pub fn weight(&self, spot: Spot, taken: Cells) -> f64 {
        let sharing = self.sharing.as_ref().filter(|_| spot.length() > 1);
        self.alone[spot] * sharing.map_or(1.0, |sharing| sharing[(HALOS[spot] & taken).len()])
    }

    pub fn weight_of_all(&self, spots: &[Spot]) -> f64 {
        (0..spots.len()).map(|at| self.weight(spots[at], taken_by(&spots[..at]))).product()
    }
}
