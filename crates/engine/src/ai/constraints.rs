//! A chart as a constraint problem: where each ship afloat may lie, and what laying it rules out.

use super::placement::{
    ByCell, ByPlacement, CELLS, DECKS, LONGEST, Placement, Placements, SHAPES, Shape, WITH_NEIGHBOURS,
    WITH_SIDES,
};
use crate::grid::{Bitboard, Cells, Ship};
use crate::sea_battle::{Chart, Fleet, Rules, Spacing};

pub(super) const MOST_SHIPS: usize = Rules::MOST_SHIPS;

/// Some of the ships afloat, laid where the chart allows.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// Where the other ships may lie. That includes the hits that no ship explains yet.
    pub open: Bitboard,
    placements: [Placement; MOST_SHIPS],
    laid: u8,
    /// How many ships are left to lay, by length.
    left: [u8; LONGEST],
}

impl Layout {
    #[inline(always)]
    pub fn placements(&self) -> &[Placement] {
        &self.placements[..self.laid.into()]
    }

    #[inline(always)]
    pub fn left(&self, length: usize) -> usize {
        self.left[length - 1].into()
    }

    /// The lengths of which a ship is left to lay, longest first.
    #[inline(always)]
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        (1..LONGEST + 1).rev().filter(|&length| self.left(length) > 0)
    }

    /// The sum of `measure` over the lengths of the ships left to lay.
    #[inline(always)]
    pub fn total(&self, measure: impl Fn(usize) -> usize) -> usize {
        (1..LONGEST + 1).map(|length| self.left(length) * measure(length)).sum()
    }

    pub fn ships_left(&self) -> usize {
        self.total(|_| 1)
    }

    /// The open cells and the ships left, in one number. Layouts with the same key can be finished in the same ways.
    pub fn key(&self) -> u128 {
        const BITS_IN_A_COUNT: u32 = 4;
        self.left.iter().fold(self.open.bits(), |key, &count| key << BITS_IN_A_COUNT | u128::from(count))
    }

    pub fn decks(&self) -> Bitboard {
        self.placements().iter().map(|&placement| DECKS[placement]).collect()
    }
}

/// What a chart allows.
pub(super) struct Constraints {
    pub rules: Rules,
    pub hits: Bitboard,
    pub sunk: Vec<Placement>,
    /// Every placement that the chart allows to a ship afloat, taken on its own.
    pub placements: Vec<Placement>,
    /// The layout of no ships, from which all others grow.
    pub start: Layout,
    /// The cells that a ship keeps all others out of.
    pub berths: &'static ByPlacement<Bitboard>,
    /// For each shape, the first cells where the chart allows it.
    allowed: [Bitboard; SHAPES],
}

impl Constraints {
    pub fn of(chart: &Chart) -> Self {
        Self::new(chart.rules(), chart.misses(), chart.hits(), chart.sunk())
    }

    pub fn empty(rules: Rules) -> Self {
        Self::of(&Chart::new(rules))
    }

    pub fn new(rules: Rules, misses: Cells, hits: Cells, sunk: &[Ship]) -> Self {
        let open = (rules.cells() - misses - rules.berth(sunk.iter().copied().collect())).bitboard();
        let hits = hits.bitboard();
        let mut start = Layout { open, placements: Default::default(), laid: 0, left: [0; LONGEST] };
        rules.lengths_besides(sunk).iter().for_each(|length| start.left[length - 1] += 1);
        let berths: &ByPlacement<Bitboard> = match rules.spacing() {
            Spacing::Apart => &WITH_NEIGHBOURS,
            Spacing::Corners => &WITH_SIDES,
            Spacing::Touching => &DECKS,
        };
        let mut placements = Vec::new();
        let mut allowed = [Bitboard::NONE; SHAPES];
        for shape in start.lengths().flat_map(Shape::of_length) {
            // A ship that is hit on every deck would be shown as sunk.
            Placements { shape, firsts: shape.within(open) - shape.within(hits) }.each(|placement| {
                if !DECKS[placement].is_empty() && !hits.meets(berths[placement] - DECKS[placement]) {
                    allowed[shape.index()] |= placement.first().into();
                    placements.push(placement);
                }
            });
        }
        Self {
            rules,
            hits,
            sunk: sunk.iter().copied().map(Placement::of).collect(),
            placements,
            start,
            berths,
            allowed,
        }
    }

    /// Where a ship of `shape` can lie within `open`, on all of `wounds`.
    #[inline(always)]
    pub fn room(&self, shape: Shape, open: Bitboard, mut wounds: Bitboard) -> Placements {
        let mut firsts = shape.within(open) & self.allowed[shape.index()];
        while !wounds.is_empty() {
            firsts &= shape.meeting(lowest(wounds));
            wounds -= lowest(wounds);
        }
        Placements { shape, firsts }
    }

    /// For each cell that is not a hit, the sum of `value` over the placements that cover it.
    pub fn by_cell(&self, value: &dyn Fn(Placement) -> f64) -> ByCell {
        let mut sums = [0.0; CELLS];
        for &placement in &self.placements {
            let value = value(placement);
            (DECKS[placement] - self.hits).iter().for_each(|cell| sums[cell.index()] += value);
        }
        sums
    }

    /// How many ways a ship can lie on each cell, taking each ship afloat on its own.
    /// While a ship is wounded, only the ways through a hit count.
    pub fn density(&self) -> ByCell {
        let counts = |placement| self.hits.is_empty() || self.is_wounded(placement);
        self.by_cell(&|placement| f64::from(counts(placement)) * self.likelihood(placement))
    }

    /// A rough weight for a placement: the ships that could take it, and far more for each hit that it explains.
    pub fn likelihood(&self, placement: Placement) -> f64 {
        const PER_HIT: usize = 16;
        let hits = (DECKS[placement] & self.hits).len();
        (self.start.left(placement.length()) * PER_HIT.pow(hits as u32)) as f64
    }

    /// Scales `weights` so that those of each length add up to the ships afloat of that length.
    pub fn normalise(&self, weights: &mut ByPlacement<f64>) {
        let mut totals = [0.0; LONGEST + 1];
        self.placements.iter().for_each(|&placement| totals[placement.length()] += weights[placement]);
        for &placement in &self.placements {
            weights[placement] *= self.start.left(placement.length()) as f64 / totals[placement.length()];
        }
    }

    pub fn is_wounded(&self, placement: Placement) -> bool {
        DECKS[placement].meets(self.hits)
    }

    /// The cells not fired at on which a ship may lie, if it is one that `counts`.
    pub fn decks_where(&self, counts: &dyn Fn(Placement) -> bool) -> Bitboard {
        let counted = self.placements.iter().filter(|&&placement| counts(placement));
        counted.map(|&placement| DECKS[placement]).collect::<Bitboard>() - self.hits
    }

    /// The cells not fired at on which a wounded ship may go on.
    pub fn wounded_decks(&self) -> Bitboard {
        self.decks_where(&|placement| self.is_wounded(placement))
    }

    /// The sunk ships and those of `layout`.
    pub fn fleet(&self, layout: &Layout) -> Fleet {
        let mut fleet = Fleet::new(self.rules);
        for placement in self.sunk.iter().chain(layout.placements()) {
            let placed = fleet.place(placement.ship());
            assert!(placed.is_ok(), "a layout obeys the rules");
        }
        fleet
    }

    /// The hits that no ship of `layout` lies on.
    #[inline(always)]
    pub fn unexplained(&self, layout: &Layout) -> Bitboard {
        self.hits & layout.open
    }

    /// Visits the ways to lay one more ship: any ship on the first unexplained hit, or else the longest
    /// anywhere. Repeating this reaches every whole fleet, once for each order of its unhit ships of one length.
    #[inline(always)]
    pub fn choices(&self, layout: &Layout, mut visit: impl FnMut(Placements)) {
        let wound = lowest(self.unexplained(layout));
        let mut length = LONGEST;
        // Plain loops, because a build for size calls out for each step of an iterator.
        while length > 0 {
            if layout.left(length) > 0 {
                Shape::each_of(length, |shape| visit(self.room(shape, layout.open, wound)));
                if wound.is_empty() {
                    break;
                }
            }
            length -= 1;
        }
    }

    /// The same, as a list.
    pub fn next_placements(&self, layout: &Layout) -> Vec<Placement> {
        let mut all = Vec::new();
        self.choices(layout, |placements| placements.each(|placement| all.push(placement)));
        all
    }

    #[inline(always)]
    pub fn lay(&self, layout: &Layout, placement: Placement) -> Layout {
        let mut grown = *layout;
        grown.open -= self.berths[placement];
        grown.placements[usize::from(layout.laid)] = placement;
        grown.laid += 1;
        grown.left[placement.length() - 1] -= 1;
        grown
    }
}

/// The first of `cells`, or none.
#[inline(always)]
pub(super) fn lowest(cells: Bitboard) -> Bitboard {
    Bitboard::from_bits(cells.bits() & cells.bits().wrapping_neg())
}
