//! Aims while one-deck ships are afloat. Most open water must be fired at anyway, to find them. The miss that is
//! truly wasted is the one beside a long ship, since sinking that ship would have cleared the cell for nothing.

use super::constraints::Constraints;
use super::placement::{ByCell, ByPlacement, CELLS, DECKS};

/// What a hit on a one-deck ship is worth against one on a long ship.
const SINGLE: f64 = 0.6;
/// How fast a cell's score falls with the chance that it lies beside a long ship.
const WASTE: f64 = 1.25;

/// Each cell's chance of a hit, marked down by its chance of lying beside a long ship.
pub(super) fn scores(constraints: &Constraints, marginals: &ByPlacement<f64>) -> ByCell {
    let mut beside = [0.0; CELLS];
    for &placement in constraints.placements.iter().filter(|placement| placement.length() > 1) {
        let margin = (constraints.berths[placement] - DECKS[placement]) & constraints.start.open;
        margin.iter().for_each(|cell| beside[cell.index()] += marginals[placement]);
    }
    let chances = constraints
        .by_cell(&|placement| marginals[placement] * if placement.length() == 1 { SINGLE } else { 1.0 });
    std::array::from_fn(|at| chances[at] * libm::exp(-WASTE * beside[at]))
}
