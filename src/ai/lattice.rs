//! Aims where no ship has a single deck. The game lasts until the last ship is found, and shots on
//! every so many diagonals leave the shortest nowhere to hide.

use super::sea::Sea;
use super::spot::{BySpot, DECKS, LONGEST};
use crate::grid::Cells;

/// What finding a ship is worth, by its length. Long ships turn up in the search for short ones.
const WORTH: [f64; LONGEST + 1] = [0.0, 2.0, 1.4, 1.0, 0.7, 0.5];
/// The factor for a cell on the lattice, in a search and around a wounded ship.
const SEARCHING: f64 = 1.45;
const FINISHING: f64 = 1.1;
/// The factors that are tried in the search for the last ship.
const LEANINGS: [f64; 3] = [1.0, 1.25, 2.0];

/// A factor for the score of each cell.
type Plan = [f64; 100];

pub(super) fn scores(sea: &Sea, shares: &BySpot<f64>) -> [f64; 100] {
    let searching = sea.hits.is_empty();
    let gains = sea.by_cell(|spot| shares[spot] * if searching { WORTH[spot.length()] } else { 1.0 });
    let shortest = sea.start.lengths().last().unwrap_or(1);
    let spots = sea.spots.iter().filter(|spot| spot.length() == shortest);
    let hideouts: Cells = spots.map(|&spot| DECKS[spot]).collect();

    let sparsest = lattices(shortest).min_by_key(|&lattice| (lattice & hideouts).len()).unwrap_or_default();
    let mut plan = favouring(sparsest, if searching { SEARCHING } else { FINISHING });
    if searching && sea.start.ships_left() == 1 {
        let mut least = search_length(sea, shares, &plan);
        for rival in
            lattices(shortest).flat_map(|lattice| LEANINGS.map(|leaning| favouring(lattice, leaning)))
        {
            let length = search_length(sea, shares, &rival);
            if length < least {
                (least, plan) = (length, rival);
            }
        }
    }
    std::array::from_fn(|at| gains[at] * plan[at])
}

/// Each way to take one diagonal in every `spacing`. At 2, both slopes make the same chessboard.
fn lattices(spacing: usize) -> impl Iterator<Item = Cells> {
    let spacing = spacing as i32;
    (0..spacing * if spacing > 2 { 2 } else { 1 }).map(move |n| {
        let slope = if n < spacing { 1 } else { spacing - 1 };
        Cells::ALL.iter().filter(|cell| (cell.row() + slope * cell.column() + n) % spacing == 0).collect()
    })
}

fn favouring(lattice: Cells, factor: f64) -> Plan {
    let mut plan = [1.0; 100];
    lattice.iter().for_each(|cell| plan[cell.index()] = factor);
    plan
}

/// The expected number of shots to find the one ship afloat, if each goes to the best cell under `plan`.
fn search_length(sea: &Sea, shares: &BySpot<f64>, plan: &Plan) -> f64 {
    const ROUNDING: f64 = 1e-9;
    let (mut chances, mut spots) = (sea.by_cell(|spot| shares[spot]), sea.spots.clone());
    let (mut shots, mut expected) = (0.0, 0.0);
    loop {
        let mut best = (ROUNDING, None);
        for (at, (chance, factor)) in chances.iter().zip(plan).enumerate() {
            if chance * factor > best.0 {
                best = (chance * factor, Some(at));
            }
        }
        let Some(at) = best.1 else { return expected };
        shots += 1.0;
        expected += shots * chances[at];
        let shot = Cells::from_bits(1 << at);
        for spot in spots.extract_if(.., |spot| DECKS[*spot].meets(shot)) {
            DECKS[spot].iter().for_each(|cell| chances[cell.index()] -= shares[spot]);
        }
    }
}
