//! Lays the ships that are still afloat on a chart, one at a time.

use super::spot::{BySpot, DECKS, HALOS, LONGEST, SHAPES, Shape, Spot, Spots};
use crate::grid::Cells;
use crate::sea_battle::{Chart, Rules, Ship};

pub(super) const MOST_SHIPS: usize = 10;

/// Some of the ships afloat, laid where the chart allows.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// Where the other ships may lie. That includes the hits that no ship explains yet.
    pub open: Cells,
    spots: [Spot; MOST_SHIPS],
    laid: u8,
    /// How many ships are left to lay, by length.
    left: [u8; LONGEST],
}

impl Layout {
    #[inline(always)]
    pub fn spots(&self) -> &[Spot] {
        &self.spots[..self.laid.into()]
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

    /// Layouts with the same key can be finished in the same ways.
    pub fn key(&self) -> u128 {
        self.left.iter().fold(self.open.bits(), |key, &count| key << 4 | u128::from(count))
    }

    pub fn decks(&self) -> Cells {
        self.spots().iter().map(|&spot| DECKS[spot]).collect()
    }
}

/// What a chart allows.
pub(super) struct Sea {
    pub rules: Rules,
    pub hits: Cells,
    pub sunk: Vec<Spot>,
    /// Every spot that the chart allows to a ship afloat, taken on its own.
    pub spots: Vec<Spot>,
    /// The layout of no ships, from which all others grow.
    pub start: Layout,
    /// The cells that a ship keeps all others out of.
    pub berths: &'static BySpot<Cells>,
    /// For each shape, the first cells where the chart allows it.
    allowed: [Cells; SHAPES],
}

impl Sea {
    pub fn of(chart: &Chart) -> Self {
        Self::new(chart.rules(), chart.misses(), chart.hits(), chart.sunk())
    }

    pub fn empty(rules: Rules) -> Self {
        Self::of(&Chart::new(rules))
    }

    pub fn new(rules: Rules, misses: Cells, hits: Cells, sunk: &[Ship]) -> Self {
        let open = !(misses | rules.berth(sunk.iter().copied().collect()));
        let mut start = Layout { open, spots: Default::default(), laid: 0, left: [0; LONGEST] };
        rules.lengths_besides(sunk).iter().for_each(|length| start.left[length - 1] += 1);
        let berths: &BySpot<Cells> = if rules.ships_may_touch() { &DECKS } else { &HALOS };
        let (mut spots, mut allowed) = (Vec::new(), [Cells::NONE; SHAPES]);
        for shape in start.lengths().flat_map(Shape::of_length) {
            // A ship that is hit on every deck would be shown as sunk.
            Spots { shape, firsts: shape.within(open) - shape.within(hits) }.each(|spot| {
                if !DECKS[spot].is_empty() && !hits.meets(berths[spot] - DECKS[spot]) {
                    allowed[shape.index()] |= spot.first().into();
                    spots.push(spot);
                }
            });
        }
        Self {
            rules,
            hits,
            sunk: sunk.iter().copied().map(Spot::of).collect(),
            spots,
            start,
            berths,
            allowed,
        }
    }

    /// Where a ship of `shape` can lie within `open`, on all of `wounds`.
    #[inline(always)]
    pub fn room(&self, shape: Shape, open: Cells, mut wounds: Cells) -> Spots {
        let mut firsts = shape.within(open) & self.allowed[shape.index()];
        while !wounds.is_empty() {
            firsts &= shape.meeting(lowest(wounds));
            wounds -= lowest(wounds);
        }
        Spots { shape, firsts }
    }

    /// For each cell that is not a hit, the sum of `value` over the spots that cover it.
    pub fn by_cell(&self, value: impl Fn(Spot) -> f64) -> [f64; 100] {
        let mut sums = [0.0; 100];
        for &spot in &self.spots {
            let value = value(spot);
            (DECKS[spot] - self.hits).iter().for_each(|cell| sums[cell.index()] += value);
        }
        sums
    }

    /// The hits that no ship of `layout` lies on.
    #[inline(always)]
    pub fn unexplained(&self, layout: &Layout) -> Cells {
        self.hits & layout.open
    }

    /// Visits the ways to lay one more ship: any ship on the first unexplained hit, or else the longest
    /// anywhere. Every whole fleet is reached, once for each order of its like ships that are unhurt.
    #[inline(always)]
    pub fn choices(&self, layout: &Layout, mut visit: impl FnMut(Spots)) {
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
    pub fn next_spots(&self, layout: &Layout) -> Vec<Spot> {
        let mut all = Vec::new();
        self.choices(layout, |spots| spots.each(|spot| all.push(spot)));
        all
    }

    #[inline(always)]
    pub fn lay(&self, layout: &Layout, spot: Spot) -> Layout {
        let mut grown = *layout;
        grown.open -= self.berths[spot];
        grown.spots[usize::from(layout.laid)] = spot;
        grown.laid += 1;
        grown.left[spot.length() - 1] -= 1;
        grown
    }
}

/// The first of `cells`, or none.
#[inline(always)]
pub(super) fn lowest(cells: Cells) -> Cells {
    Cells::from_bits(cells.bits() & cells.bits().wrapping_neg())
}
