//! Turns the admiral's belief into a score for each cell. The likeliest cell is not always the best.

use super::lattice;
use super::opponent::Belief;
use super::sea::Sea;
use super::spot::{BySpot, DECKS};

/// Where ships keep apart, what a hit on a one-deck ship is worth against one on a long ship.
const SINGLE: f64 = 0.6;
/// How fast a cell's score falls with the chance that it lies beside a long ship.
const WASTE: f64 = 1.25;

/// Only cells on which a ship can be score above zero.
pub(super) fn scores(sea: &Sea, belief: &Belief) -> [f64; 100] {
    let score = if sea.rules.ships_may_touch() { lattice::scores } else { sparing_margins };
    let mut scores = score(sea, &belief.shares);
    // Leaving a wounded ship for later would save next to nothing, and look absent-minded.
    let wounded = sea.spots.iter().map(|&spot| DECKS[spot]).filter(|decks| decks.meets(sea.hits));
    let wanted = if sea.hits.is_empty() { belief.seen } else { belief.seen & wounded.collect() };
    (!wanted).iter().for_each(|cell| scores[cell.index()] = 0.0);
    scores
}

/// Most open water must be fired at anyway, to find the one-deck ships. The miss that is truly wasted
/// is the one beside a long ship, since sinking that ship would have cleared the cell for nothing.
fn sparing_margins(sea: &Sea, shares: &BySpot<f64>) -> [f64; 100] {
    let mut beside = [0.0; 100];
    for &spot in sea.spots.iter().filter(|spot| spot.length() > 1) {
        let margin = (sea.berths[spot] - DECKS[spot]) & sea.start.open;
        margin.iter().for_each(|cell| beside[cell.index()] += shares[spot]);
    }
    let chances = sea.by_cell(|spot| shares[spot] * if spot.length() == 1 { SINGLE } else { 1.0 });
    std::array::from_fn(|at| chances[at] * libm::exp(-WASTE * beside[at]))
}
