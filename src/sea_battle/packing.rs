//! Whether a fleet fits on a board.

use super::Spacing;
use crate::grid::{Cells, Ship};

/// The places that a search may try before it gives up.
const MOST_STEPS: usize = 50_000;

/// A layout of as many of the ships as fit, longest first.
pub(super) fn pack(size: usize, lengths: &[usize], spacing: Spacing) -> Vec<Ship> {
    let mut search = Search { spacing, laid: Vec::new(), best: Vec::new(), steps: 0 };
    search.extend(Cells::square(size), lengths);
    search.best
}

struct Search {
    spacing: Spacing,
    laid: Vec<Ship>,
    best: Vec<Ship>,
    steps: usize,
}

impl Search {
    fn extend(&mut self, open: Cells, lengths: &[usize]) -> bool {
        if self.laid.len() > self.best.len() {
            self.best.clone_from(&self.laid);
        }
        let Some((&length, rest)) = lengths.split_first() else { return true };
        let last = self.laid.last().copied();
        Ship::all(length).filter(|&ship| last < Some(ship) && open.covers(ship.cells())).any(|ship| {
            self.steps += 1;
            self.laid.push(ship);
            let done = self.steps > MOST_STEPS || self.extend(open - self.spacing.berth(ship.cells()), rest);
            self.laid.pop();
            done
        })
    }
}
