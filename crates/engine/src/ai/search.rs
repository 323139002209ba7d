//! Finds a fleet that fits, or proves that there is none, by backtracking with bounds.

use rustc_hash::FxHashSet;

use super::constraints::{Constraints, Layout, lowest};
use super::placement::{DECKS, Placement, Shape};
use crate::error::{Error, Result};
use crate::grid::{Bitboard, Cell, Cells, SEA_SIDE};
use crate::sea_battle::{Chart, Spacing};

/// The layouts that a search may try in each of its two orders.
const MOST_STEPS: usize = 30_000;

/// A search that gives up in the end, because packing ships is hard when they barely fit.
pub(super) struct Search<'a> {
    constraints: &'a Constraints,
    steps_left: usize,
}

/// The search ran out of steps, so a fleet may or may not fit.
pub(super) struct GaveUp;

type Found = std::result::Result<Option<Layout>, GaveUp>;

/// One way to lay the ships afloat, unless the search gives up. A chart that none can fit is refused.
pub(super) fn any_layout(constraints: &Constraints) -> Result<Option<Layout>> {
    let found = Search::new(constraints).finish(&constraints.start);
    match found.or_else(|GaveUp| {
        Search::new(constraints).cell_by_cell(&constraints.start, &mut FxHashSet::default())
    }) {
        Ok(None) => Err(Error::ImpossibleBoard),
        found => Ok(found.ok().flatten()),
    }
}

/// Those of `cells` on which some fleet that fits has a ship, and those that the search could not settle.
pub(super) fn possible(constraints: &Constraints, cells: Bitboard) -> Bitboard {
    let mut search = Search::new(constraints);
    let mut found = Bitboard::NONE;
    for &placement in &constraints.placements {
        if DECKS[placement].meets(cells - found) {
            found |= match search.finish(&constraints.lay(&constraints.start, placement)) {
                Ok(fleet) => fleet.map_or(Bitboard::NONE, |fleet| fleet.decks()),
                Err(GaveUp) => DECKS[placement],
            };
        }
    }
    found & cells
}

/// Those of `cells` on which every fleet that fits is proved to have a ship.
pub(super) fn certain(constraints: &Constraints, cells: Bitboard) -> Bitboard {
    let mut search = Search::new(constraints);
    let is_needed = |&cell: &Cell| {
        let mut without = constraints.start;
        without.open -= cell.into();
        matches!(search.finish(&without), Ok(None))
    };
    cells.iter().filter(is_needed).collect()
}

/// How many of the places that are `wanted` some whole fleet has a ship afloat in, if a short search can tell.
pub fn places(chart: &Chart, wanted: &dyn Fn(Cells) -> bool) -> Option<usize> {
    const FEW_STEPS: usize = 3_000;
    let constraints = &Constraints::of(chart);
    let mut search = Search { constraints, steps_left: FEW_STEPS };
    let has_room = |&placement| search.finish(&constraints.lay(&constraints.start, placement)).ok();
    let asked = constraints.placements.iter().filter(|&&placement| wanted(DECKS[placement].into()));
    asked.map(has_room).map(|fleet| Some(usize::from(fleet?.is_some()))).sum()
}

impl<'a> Search<'a> {
    pub fn new(constraints: &'a Constraints) -> Self {
        Self { constraints, steps_left: MOST_STEPS }
    }

    /// One way to lay the rest of the ships, if there is any.
    pub fn finish(&mut self, layout: &Layout) -> Found {
        self.ship_by_ship(layout, None)
    }

    /// `after` is the last ship laid if it is unhurt: ships of one length are tried in one order only.
    fn ship_by_ship(&mut self, layout: &Layout, after: Option<Placement>) -> Found {
        if let Some(settled) = self.settle(layout) {
            return settled;
        }
        let constraints = self.constraints;
        let unhurt = constraints.unexplained(layout).is_empty();
        for next in constraints.next_placements(layout) {
            if next.may_follow(after)
                && let Some(fleet) =
                    self.ship_by_ship(&constraints.lay(layout, next), unhurt.then_some(next))?
            {
                return Ok(Some(fleet));
            }
        }
        Ok(None)
    }

    /// The first open cell is the first deck of a ship, or else water. This order wastes the least room, and meets
    /// the same state again and again, so it remembers those that it has `tried`.
    fn cell_by_cell(&mut self, layout: &Layout, tried: &mut FxHashSet<u128>) -> Found {
        if tried.contains(&layout.key()) {
            return Ok(None);
        }
        if let Some(settled) = self.settle(layout) {
            return settled;
        }
        tried.insert(layout.key());
        let constraints = self.constraints;
        let cell = lowest(layout.open);
        let mut ships = Vec::new();
        for shape in layout.lengths().flat_map(Shape::of_length) {
            constraints.room(shape, layout.open, cell).each(|placement| ships.push(placement));
        }
        for ship in ships {
            if let Some(fleet) = self.cell_by_cell(&constraints.lay(layout, ship), tried)? {
                return Ok(Some(fleet));
            }
        }
        let mut water = *layout;
        water.open -= cell;
        if constraints.hits.meets(cell) { Ok(None) } else { self.cell_by_cell(&water, tried) }
    }

    /// The result for `layout` if it is complete or hopeless, or the steps have run out.
    fn settle(&mut self, layout: &Layout) -> Option<Found> {
        if layout.ships_left() == 0 {
            return Some(Ok(self.constraints.unexplained(layout).is_empty().then_some(*layout)));
        }
        if self.steps_left == 0 {
            return Some(Err(GaveUp));
        }
        self.steps_left -= 1;
        let is_hopeless =
            too_many_wounds(self.constraints, layout) || too_little_room(self.constraints, layout);
        is_hopeless.then_some(Ok(None))
    }
}

/// Whether the ships left surely cannot explain the hits.
pub(super) fn too_many_wounds(constraints: &Constraints, layout: &Layout) -> bool {
    let mut wounds = constraints.unexplained(layout);
    if wounds.len() > layout.total(|length| length - 1) {
        return true;
    }
    // Hits that no one ship can join need a ship each.
    for _ in layout.left(1)..layout.ships_left() {
        let wound = lowest(wounds);
        if wound.is_empty() {
            break;
        }
        for shape in layout.lengths().flat_map(Shape::of_length) {
            constraints.room(shape, layout.open, wound).each(|placement| wounds -= DECKS[placement]);
        }
    }
    !wounds.is_empty()
}

/// Whether the ships left surely cannot fit. Those of each length and more are tried on their own.
fn too_little_room(constraints: &Constraints, layout: &Layout) -> bool {
    let mut usable = Bitboard::NONE;
    layout.lengths().any(|shortest| {
        for shape in Shape::of_length(shortest) {
            usable |= shape.decks(constraints.room(shape, layout.open, Bitboard::NONE).firsts);
        }
        let spacing = constraints.rules.spacing();
        let needed = |measure: &dyn Fn(usize) -> usize| {
            layout.total(|length| if length >= shortest { measure(length) } else { 0 })
        };
        usable.len() < needed(&|length| length)
            || area(spacing, usable) < needed(&|length| area_of_ship(spacing, length))
            || (spacing == Spacing::Apart && !needs_squares(usable, needed(&|length| length.div_ceil(2))))
    })
}

/// The size of `cells` in what no two ships can share under this spacing: cells, their sides, or their corners.
#[inline(always)]
pub(super) fn area(spacing: Spacing, cells: Bitboard) -> usize {
    match spacing {
        Spacing::Touching => cells.len(),
        Spacing::Corners => sides(cells),
        Spacing::Apart => corners(cells),
    }
}

#[inline(always)]
pub(super) fn area_of_ship(spacing: Spacing, length: usize) -> usize {
    match spacing {
        Spacing::Touching => length,
        Spacing::Corners => 3 * length + 1,
        Spacing::Apart => 2 * (length + 1),
    }
}

/// A row of the grid's crossings is one longer than a row of cells.
const CROSSINGS: usize = SEA_SIDE + 1;

/// The top left corner of each cell, as a bit for each crossing of the grid's lines.
fn top_left_corners(cells: Bitboard) -> u128 {
    let row = |row: usize| cells.bits() >> (SEA_SIDE * row) & ((1 << SEA_SIDE) - 1);
    (0..SEA_SIDE).fold(0, |all, at| all | row(at) << (CROSSINGS * at))
}

/// How many corners `cells` have between them. Ships that keep apart share none.
fn corners(cells: Bitboard) -> usize {
    let left = top_left_corners(cells);
    let top = left | left << 1;
    (top | top << CROSSINGS).count_ones() as usize
}

/// How many sides `cells` have between them. Ships that touch only at corners share none.
fn sides(cells: Bitboard) -> usize {
    let starts = top_left_corners(cells);
    ((starts | starts << 1).count_ones() + (starts | starts << CROSSINGS).count_ones()) as usize
}

/// Whether a greedy cover of `cells` takes `count` squares of 2×2 or more. Where ships keep apart, every
/// other deck lies in a square of its own.
fn needs_squares(mut cells: Bitboard, count: usize) -> bool {
    (0..count).all(|_| {
        let Some(first) = cells.first() else { return false };
        let square = |corner: Cell| {
            Bitboard::from_bits(Bitboard::square(2).bits() << corner.index())
                & Bitboard::from(first).with_neighbours()
        };
        let right = cells - square(first);
        let left = cells - square(first.offset(-1, 0).unwrap_or(first));
        cells = if left.len() < right.len() { left } else { right };
        true
    })
}
