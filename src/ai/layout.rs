//! Lays the ships that are still afloat on a chart, one at a time, on bitboards.

use crate::{Cell, Cells, Chart, Heading, Rules, Ship};

const LONGEST: usize = 5;
pub(super) const MOST_SHIPS: usize = 10;
const SHAPES: usize = 2 * LONGEST;
pub(super) const SPOTS: usize = SHAPES * 100;

/// A length and a heading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Shape(u8);

impl Shape {
    #[inline(always)]
    pub fn of_length(length: usize) -> impl Iterator<Item = Self> {
        (0..length.min(2)).map(move |heading| Self((2 * (length - 1) + heading) as u8))
    }

    #[inline(always)]
    pub fn length(self) -> usize {
        usize::from(self.0 / 2) + 1
    }

    #[inline(always)]
    pub fn heading(self) -> Heading {
        Heading::BOTH[usize::from(self.0 % 2)]
    }

    /// Moves `cells` one deck towards the ship's first.
    #[inline(always)]
    fn back(self, cells: Cells) -> Cells {
        Cells::from_bits(match self.heading() {
            Heading::Across => cells.bits() >> 1,
            Heading::Down => cells.bits() >> 10,
        })
    }
}

/// A shape and its first cell, as an index into tables.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Spot(u16);

impl Spot {
    pub fn of(ship: Ship) -> Self {
        Self((((ship.length() - 1) * 2 + ship.heading() as usize) * 100 + ship.first().index()) as u16)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    pub fn shape(self) -> Shape {
        Shape((self.0 / 100) as u8)
    }

    pub fn first(self) -> Cell {
        Cell::from_index(self.index() % 100).unwrap_or_default()
    }

    pub fn ship(self) -> Ship {
        Ship::new(self.first(), self.shape().length(), self.shape().heading())
            .expect("a spot is on the board")
    }
}

/// Spots of one shape.
#[derive(Clone, Copy)]
pub(super) struct Spots {
    pub shape: Shape,
    pub firsts: Cells,
}

impl Iterator for Spots {
    type Item = Spot;

    #[inline(always)]
    fn next(&mut self) -> Option<Spot> {
        let bits = self.firsts.bits();
        self.firsts = Cells::from_bits(bits & bits.wrapping_sub(1));
        (bits != 0).then(|| Spot(u16::from(self.shape.0) * 100 + bits.trailing_zeros() as u16))
    }
}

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

    pub fn ships_left(&self) -> usize {
        self.left.iter().map(|&count| usize::from(count)).sum()
    }
}

/// What a chart allows, in tables.
pub(super) struct Sea {
    pub rules: Rules,
    pub hits: Cells,
    /// The layout of no ships, from which all others grow.
    pub start: Layout,
    /// For each shape, the first cells where the chart allows it.
    allowed: [Cells; SHAPES],
    decks: Vec<Cells>,
    berths: Vec<Cells>,
}

impl Sea {
    pub fn of(chart: &Chart) -> Self {
        let open = !(chart.misses() | chart.rules().berth(chart.wrecks()));
        Self::new(chart.rules(), open, chart.hits(), &chart.afloat())
    }

    pub fn new(rules: Rules, open: Cells, hits: Cells, lengths: &[usize]) -> Self {
        let mut sea = Self {
            rules,
            hits,
            start: Layout { open, spots: Default::default(), laid: 0, left: [0; LONGEST] },
            allowed: [Cells::NONE; SHAPES],
            decks: vec![Cells::NONE; SPOTS],
            berths: vec![Cells::NONE; SPOTS],
        };
        lengths.iter().for_each(|length| sea.start.left[length - 1] += 1);
        for ship in { sea.start }.lengths().flat_map(Ship::all) {
            let (spot, decks) = (Spot::of(ship), ship.cells());
            let berth = rules.berth(decks);
            // A ship that is hit on every deck would be shown as sunk.
            if open.covers(decks) && !hits.covers(decks) && !hits.meets(berth - decks) {
                sea.allowed[usize::from(spot.shape().0)] |= ship.first().into();
                (sea.decks[spot.index()], sea.berths[spot.index()]) = (decks, berth);
            }
        }
        sea
    }

    #[inline(always)]
    pub fn decks(&self, spot: Spot) -> Cells {
        self.decks[spot.index()]
    }

    #[inline(always)]
    pub fn berth(&self, spot: Spot) -> Cells {
        self.berths[spot.index()]
    }

    /// Where a ship of `shape` can lie within `open`, on all of `wounds`.
    #[inline(always)]
    pub fn room(&self, shape: Shape, open: Cells, wounds: Cells) -> Spots {
        let mut firsts = open;
        for _ in 1..shape.length() {
            firsts = open & shape.back(firsts);
        }
        let mut wounds = wounds;
        while !wounds.is_empty() {
            let wound = lowest(wounds);
            firsts &= (1..shape.length()).fold(wound, |reach, _| reach | shape.back(reach));
            wounds -= wound;
        }
        Spots { shape, firsts: firsts & self.allowed[usize::from(shape.0)] }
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
        for length in layout.lengths() {
            for shape in Shape::of_length(length) {
                visit(self.room(shape, layout.open, wound));
            }
            if wound.is_empty() {
                break;
            }
        }
    }

    #[inline(always)]
    pub fn lay(&self, layout: &Layout, spot: Spot) -> Layout {
        let mut grown = *layout;
        grown.open -= self.berth(spot);
        grown.spots[usize::from(layout.laid)] = spot;
        grown.laid += 1;
        grown.left[spot.shape().length() - 1] -= 1;
        grown
    }
}

#[inline(always)]
fn lowest(cells: Cells) -> Cells {
    Cells::from_bits(cells.bits() & cells.bits().wrapping_neg())
}
