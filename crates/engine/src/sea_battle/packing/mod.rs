//! Whether a fleet fits on a board, by limited discrepancy search with bounds.
//!
//! Seeded fleets that barely fit grow from the layout that it finds, so the order of the search must stay.

mod space;

use space::Space;

use super::Spacing;
use crate::grid::{Heading, Ship};

/// Proving that a fleet cannot fit may take millions of steps, but finding a layout never takes more than
/// these. The tests show that for every fleet within the limits.
const MOST_STEPS: usize = 12_000;

/// A layout of as many of the ships as fit. Both `lengths` and the layout are longest first. If some do not fit, it has
/// the shortest, since those fit wherever as many others do.
pub(super) fn pack(size: usize, lengths: &[usize], spacing: Spacing) -> Vec<Ship> {
    let layout = |ships: usize| {
        let mut search = Packer::new(&lengths[lengths.len() - ships..], spacing, MOST_STEPS);
        search.run(Space::square(size)).then_some(search.laid)
    };
    layout(lengths.len()).or_else(|| (1..lengths.len()).map_while(layout).last()).unwrap_or_default()
}

/// Lays ships in the order of their first cells, row by row. Any layout can be slid up until no ship can
/// move, so only the places where a ship cannot move up are tried.
struct Packer {
    spacing: Spacing,
    /// How many ships of each length are left to lay.
    left: [usize; Ship::LONGEST + 1],
    /// The layout, once it is found.
    laid: Vec<Ship>,
    steps_left: usize,
}

/// Where the next ship may begin.
#[derive(Default)]
struct Openings {
    /// By heading and length.
    firsts: [[Space; Ship::LONGEST + 1]; 2],
    /// The cells where any ship may begin, up to the last that still leaves a place for every length.
    cells: Space,
}

impl Packer {
    fn new(lengths: &[usize], spacing: Spacing, steps: usize) -> Self {
        let mut left = [0; Ship::LONGEST + 1];
        lengths.iter().for_each(|&length| left[length] += 1);
        Self { spacing, left, laid: Vec::new(), steps_left: steps }
    }

    /// Searches with ever more skips allowed. A skip leaves empty a cell where a ship could begin, and tight
    /// layouts have few.
    fn run(&mut self, board: Space) -> bool {
        (0..board.len()).any(|skips| self.extend(board, 0, skips))
    }

    /// Lays the rest of the ships in `open`, none beginning before the cell numbered `from`. It passes over
    /// `skips` openings at most.
    fn extend(&mut self, open: Space, from: u32, skips: usize) -> bool {
        if self.left == [0; Ship::LONGEST + 1] {
            return true;
        }
        if self.steps_left == 0 {
            return false;
        }
        self.steps_left -= 1;
        let Some(Openings { firsts, mut cells }) = self.openings(open, from) else { return false };
        for skips in (0..skips + 1).rev() {
            let Some(first) = cells.pop_first() else { break };
            for heading in Heading::BOTH {
                for length in (1..Ship::LONGEST + 1).rev() {
                    if firsts[heading as usize][length].meets(first)
                        && self.try_ship(open, first, length, heading, skips)
                    {
                        return true;
                    }
                }
            }
        }
        false
    }

    fn try_ship(&mut self, open: Space, first: Space, length: usize, heading: Heading, skips: usize) -> bool {
        let berth = first.stretched(length, heading).berth(self.spacing);
        self.left[length] -= 1;
        let fits = self.extend(open.without(berth), first.number() + 1, skips);
        self.left[length] += 1;
        if fits {
            self.laid.push(first.ship(length, heading));
            self.laid.sort_by_cached_key(Ship::rank);
        }
        fits
    }

    /// Gives `None` if the ships left surely cannot fit. For each length, it checks that the ships at least that
    /// long have room.
    fn openings(&self, open: Space, from: u32) -> Option<Openings> {
        let ahead = open.starting_at(from);
        let mut openings = Openings::default();
        let mut in_time = ahead;
        let mut load = Load::default();
        for length in (1..Ship::LONGEST + 1).rev().filter(|&length| self.left[length] > 0) {
            let (mut any_first, mut usable) = (Space::default(), Space::default());
            for &heading in &Heading::BOTH[..length.min(2)] {
                let firsts = ahead.firsts(length, heading);
                let resting = firsts.without(open.firsts(length, heading).moved_down());
                openings.firsts[heading as usize][length] = resting;
                openings.cells = openings.cells.with(resting);
                any_first = any_first.with(firsts);
                usable = usable.with(firsts.stretched(length, heading));
            }
            load.add(self.left[length], length);
            if !load.may_fit(usable, self.spacing) {
                return None;
            }
            in_time = in_time.up_to_last_of(any_first);
        }
        openings.cells = openings.cells.within(in_time);
        Some(openings)
    }
}

/// The room that some ships need between them.
#[derive(Default)]
struct Load {
    ships: usize,
    decks: usize,
    /// The fewest 2×2 blocks that they can lie in, if no two share one.
    blocks: usize,
}

impl Load {
    fn add(&mut self, ships: usize, length: usize) {
        self.ships += ships;
        self.decks += ships * length;
        self.blocks += ships * length.div_ceil(2);
    }

    fn may_fit(&self, usable: Space, spacing: Spacing) -> bool {
        if spacing == Spacing::Touching {
            return usable.len() >= self.decks;
        }
        let (with_one, with_two) = (usable.blocks_with_one(), usable.blocks_with_two());
        if spacing == Spacing::Corners {
            // No block holds more than two decks.
            let decks_in = |tiling: Space| with_one.within(tiling).len() + with_two.within(tiling).len();
            return Space::TILINGS.iter().all(|&tiling| decks_in(tiling) >= self.decks);
        }
        // No block holds more than one ship, and a ship meets two blocks for each deck and two more.
        with_one.len() >= 2 * (self.decks + self.ships)
            && Space::TILINGS.iter().all(|&tiling| with_one.within(tiling).len() >= self.blocks)
    }
}

#[cfg(test)]
mod tests;
