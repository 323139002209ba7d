//! Turns the admiral's posterior into a score for each cell. The likeliest cell is not always the best.
//!
//! With no one-deck ship afloat, the game lasts until the shortest ship is found, so a shot is worth what it adds
//! to the shots that will follow it. The score is then log-linear in a few features of the cell.

use crate::ai::constraints::Constraints;
use crate::ai::lattice::lattices;
use crate::ai::margins;
use crate::ai::placement::{ByCell, ByPlacement, CELLS, DECKS, Placement};
use crate::grid::Bitboard;

/// Keeps a ratio of chances finite.
const TINY_CHANCE: f64 = 1e-5;
/// Softens the logarithm of the shortest ship's share.
const SHARE_OFFSET: f64 = 0.1;

/// What each feature of a cell is worth.
struct Weights {
    /// The logarithm of the chance of a hit.
    log_chance: f64,
    /// The share of that chance which is the shortest ship's, and its logarithm.
    shortest: f64,
    log_shortest: f64,
    /// The share of it which is an unhurt ship's.
    unhurt: f64,
    /// The share of the unhurt ships there that the coming shots would not find.
    uncovered: f64,
    /// Lying on the lattice with the fewest cells left, and that times the lattice's lead over the others.
    lattice: f64,
    lattice_lead: f64,
}

/// Each stage has weights for a search, and for finishing a wounded ship. They were fitted by natural policy
/// gradient, in simulated games under the international rules.
type StageWeights = [Weights; 2];

const TWO_DECKER_AFLOAT: StageWeights = [
    Weights {
        log_chance: 19.4,
        shortest: -29.3,
        log_shortest: 21.1,
        unhurt: 0.0,
        uncovered: 2.7,
        lattice: 10.0,
        lattice_lead: -3.7,
    },
    Weights {
        log_chance: 13.2,
        shortest: -30.5,
        log_shortest: 10.3,
        unhurt: 13.2,
        uncovered: 0.0,
        lattice: 4.2,
        lattice_lead: 0.9,
    },
];
const LONGER_SHIPS: StageWeights = [
    Weights {
        log_chance: 21.5,
        shortest: -19.8,
        log_shortest: 20.9,
        unhurt: 0.0,
        uncovered: 1.5,
        lattice: 3.1,
        lattice_lead: 2.9,
    },
    Weights {
        log_chance: 21.3,
        shortest: -19.4,
        log_shortest: 12.3,
        unhurt: 25.8,
        uncovered: 1.6,
        lattice: 6.3,
        lattice_lead: 0.0,
    },
];

/// Only cells on which a ship can be score above zero.
pub(super) fn scores(constraints: &Constraints, marginals: &ByPlacement<f64>) -> ByCell {
    let shortest = constraints.start.lengths().last().unwrap_or(1);
    if shortest == 1 {
        return margins::scores(constraints, marginals);
    }
    let stage = if shortest == 2 { &TWO_DECKER_AFLOAT } else { &LONGER_SHIPS };
    let weights = &stage[usize::from(!constraints.hits.is_empty())];

    let is_unhurt = |placement| !constraints.is_wounded(placement);
    let is_shortest = |placement: Placement| placement.length() == shortest;
    let chances_of = |counts: &dyn Fn(Placement) -> bool| {
        constraints.by_cell(&|placement| if counts(placement) { marginals[placement].max(0.0) } else { 0.0 })
    };
    let [any, short, unhurt] = [chances_of(&|_| true), chances_of(&is_shortest), chances_of(&is_unhurt)];
    let uncovered = uncovered(constraints, marginals, unhurt);

    let possible_decks = constraints.decks_where(&|placement| is_shortest(placement) && is_unhurt(placement));
    let cells_left = |lattice: &Bitboard| (*lattice & possible_decks).len();
    let sparsest = lattices(shortest).min_by_key(cells_left).unwrap_or_default();
    let all = possible_decks.len() as f64;
    let lead = (all / shortest as f64 - cells_left(&sparsest) as f64) / (all + 1.0).sqrt();

    let mut scores = [0.0; CELLS];
    for cell in Bitboard::ALL.iter().filter(|cell| any[cell.index()] > 0.0) {
        let at = cell.index();
        let chance = any[at] + TINY_CHANCE;
        let share = short[at] / chance;
        scores[at] = libm::exp(
            weights.log_chance * libm::log(chance)
                + weights.shortest * share
                + weights.log_shortest * libm::log(share + SHARE_OFFSET)
                + weights.unhurt * unhurt[at] / chance
                + weights.uncovered * (uncovered[at] + TINY_CHANCE) / (unhurt[at] + TINY_CHANCE)
                + f64::from(sparsest.contains(cell)) * (weights.lattice + weights.lattice_lead * lead),
        );
    }
    scores
}

/// For each cell, the chance of an unhurt ship there that the coming shots elsewhere would miss. It plans those
/// shots as a set, by mean-field iteration on maximum coverage: the more a cell adds, the likelier it is fired at,
/// and the less the cells that share its placements add.
fn uncovered(constraints: &Constraints, marginals: &ByPlacement<f64>, mut gains: ByCell) -> ByCell {
    const ROUNDS: usize = 5;
    /// Against the best cell's, the fourth power of the gain at which a cell is as likely fired at as not.
    const EVEN_ODDS: f64 = 0.6;
    let fourth_power =
        |gain: f64| (gain + TINY_CHANCE) * (gain + TINY_CHANCE) * (gain + TINY_CHANCE) * (gain + TINY_CHANCE);
    let mut spared = [0.0; CELLS];
    for round in 0..ROUNDS {
        let even = EVEN_ODDS * fourth_power(gains.iter().fold(0.0, |top: f64, &gain| top.max(gain)));
        let pace = if round == 0 { 1.0 } else { 0.5 };
        for (spared, &gain) in spared.iter_mut().zip(&gains) {
            *spared += pace * (even / (even + fourth_power(gain)) - *spared);
        }
        gains = constraints.by_cell(&|placement| {
            let unhurt = if constraints.is_wounded(placement) { 0.0 } else { marginals[placement].max(0.0) };
            DECKS[placement].iter().fold(unhurt, |missed, cell| missed * spared[cell.index()])
        });
        gains.iter_mut().zip(&spared).for_each(|(gain, spared)| *gain /= spared);
    }
    gains
}
