//! Plans the search where no ship has a single deck. The game lasts until the last ship is found, and
//! shots on every so many diagonals leave the shortest nowhere to hide.

use super::sea::Sea;
use super::spot::{BySpot, DECKS, LONGEST, Spot};
use super::survey::power;
use crate::Cells;

/// What finding a ship is worth, by its length. Long ships turn up in the search for short ones.
const WORTH: [f64; LONGEST + 1] = [0.0, 2.0, 1.4, 1.0, 0.7, 0.5];
/// How strongly a plan may favour its lattice.
const LEANINGS: [f64; 2] = [1.25, 2.0];

/// The score of each cell in the plan that is expected to find all the ships soonest.
pub(super) fn hunt(sea: &Sea, shares: &BySpot<f64>) -> [f64; 100] {
    let gains = sea.by_cell(|spot| shares[spot] * WORTH[spot.length()]);
    let mut through = vec![Vec::new(); 100];
    for &spot in &sea.spots {
        DECKS[spot].iter().for_each(|cell| through[cell.index()].push(spot));
    }
    let search = Search { sea, shares, gains, through };

    let mut best = (search.length(&[1.0; 100]), [1.0; 100]);
    for lattice in lattices(sea.start.lengths().last().unwrap_or(1)) {
        for leaning in LEANINGS {
            let mut plan = [1.0; 100];
            lattice.iter().for_each(|cell| plan[cell.index()] = leaning);
            let length = search.length(&plan);
            if length < best.0 {
                best = (length, plan);
            }
        }
    }
    std::array::from_fn(|at| gains[at] * best.1[at])
}

/// Each way to take one diagonal in every `spacing`. At 2, both slopes make the same chessboard.
fn lattices(spacing: usize) -> impl Iterator<Item = Cells> {
    let spacing = spacing as i32;
    (0..spacing * if spacing > 2 { 2 } else { 1 }).map(move |n| {
        let slope = if n < spacing { 1 } else { spacing - 1 };
        Cells::ALL.iter().filter(|cell| (cell.row() + slope * cell.column() + n) % spacing == 0).collect()
    })
}

struct Search<'a> {
    sea: &'a Sea,
    shares: &'a BySpot<f64>,
    /// What a shot at each cell is worth now.
    gains: [f64; 100],
    /// The spots on each cell.
    through: Vec<Vec<Spot>>,
}

impl Search<'_> {
    /// The expected number of shots until every ship has been hit once, taking the ships as independent.
    /// Each shot goes to the cell with the most gain times its factor in `plan`.
    fn length(&self, plan: &[f64; 100]) -> f64 {
        const ROUNDING: f64 = 1e-9;
        let (afloat, mut gains) = (&self.sea.start, self.gains);
        let (mut fired, mut found, mut shots) = (Cells::NONE, [0.0; LONGEST + 1], 0.0);
        loop {
            let mut best = (ROUNDING, None);
            for (at, (gain, factor)) in gains.iter().zip(plan).enumerate() {
                if gain * factor > best.0 {
                    best = (gain * factor, Some(at));
                }
            }
            let Some(at) = best.1 else { return shots };
            for &spot in self.through[at].iter().filter(|&&spot| !DECKS[spot].meets(fired)) {
                let (share, shape) = (self.shares[spot], spot.shape());
                found[shape.length()] += share;
                for deck in 0..shape.length() {
                    gains[spot.first().index() + deck * shape.step()] -= share * WORTH[shape.length()];
                }
            }
            fired |= Cells::from_bits(1 << at);
            let all_found = |length| power(found[length] / afloat.left(length) as f64, afloat.left(length));
            shots += 1.0 - afloat.lengths().map(all_found).product::<f64>();
        }
    }
}
