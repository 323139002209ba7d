//! Aims where no ship has a single deck. The game lasts until the last ship is found, and shots on
//! every so many diagonals leave the shortest nowhere to hide.

use crate::ai::constraints::Constraints;
use crate::ai::lattice::lattices;
use crate::ai::placement::{ByCell, ByPlacement, CELLS, DECKS, LONGEST};
use crate::grid::Bitboard;

/// What finding a ship is worth, by its length. Long ships turn up in the search for short ones.
const WORTH: [f64; LONGEST + 1] = [0.0, 2.0, 1.4, 1.0, 0.7, 0.5, 0.5];
/// The factor for a cell on the lattice, in a search and around a wounded ship.
const SEARCHING: f64 = 1.45;
const FINISHING: f64 = 1.1;
/// The factors that are tried in the search for the last ship.
const LAST_SHIP_FACTORS: [f64; 3] = [1.0, 1.25, 2.0];

/// A factor for the score of each cell.
type Plan = ByCell;

pub(super) fn scores(constraints: &Constraints, marginals: &ByPlacement<f64>) -> ByCell {
    let searching = constraints.hits.is_empty();
    let gains = constraints
        .by_cell(&|placement| marginals[placement] * if searching { WORTH[placement.length()] } else { 1.0 });
    let shortest = constraints.start.lengths().last().unwrap_or(1);
    let placements = constraints.placements.iter().filter(|placement| placement.length() == shortest);
    let possible_decks: Bitboard = placements.map(|&placement| DECKS[placement]).collect();

    let sparsest =
        lattices(shortest).min_by_key(|&lattice| (lattice & possible_decks).len()).unwrap_or_default();
    let mut plan = favouring(sparsest, if searching { SEARCHING } else { FINISHING });
    if searching && constraints.start.ships_left() == 1 {
        let mut least = search_length(constraints, marginals, &plan);
        for rival in
            lattices(shortest).flat_map(|lattice| LAST_SHIP_FACTORS.map(|factor| favouring(lattice, factor)))
        {
            let length = search_length(constraints, marginals, &rival);
            if length < least {
                least = length;
                plan = rival;
            }
        }
    }
    std::array::from_fn(|at| gains[at] * plan[at])
}

fn favouring(lattice: Bitboard, factor: f64) -> Plan {
    let mut plan = [1.0; CELLS];
    lattice.iter().for_each(|cell| plan[cell.index()] = factor);
    plan
}

/// The expected number of shots to find the one ship afloat, if each goes to the best cell under `plan`.
fn search_length(constraints: &Constraints, marginals: &ByPlacement<f64>, plan: &Plan) -> f64 {
    const ROUNDING: f64 = 1e-9;
    let mut chances = constraints.by_cell(&|placement| marginals[placement]);
    let mut placements = constraints.placements.clone();
    let mut shots = 0.0;
    let mut expected = 0.0;
    loop {
        let mut top = ROUNDING;
        let mut best = None;
        for (at, (chance, factor)) in chances.iter().zip(plan).enumerate() {
            if chance * factor > top {
                top = chance * factor;
                best = Some(at);
            }
        }
        let Some(at) = best else { return expected };
        shots += 1.0;
        expected += shots * chances[at];
        let shot = Bitboard::from_bits(1 << at);
        for placement in placements.extract_if(.., |placement| DECKS[*placement].meets(shot)) {
            DECKS[placement].iter().for_each(|cell| chances[cell.index()] -= marginals[placement]);
        }
    }
}
