//! Every place for a ship, as an index into tables of bitboards.

use std::sync::LazyLock;

use crate::grid::{Cell, Cells};
use crate::sea_battle::{Heading, Ship};

pub(super) const LONGEST: usize = 5;
pub(super) const SHAPES: usize = 2 * LONGEST;

/// A value for each spot. Its length is a power of two, so that a mask stands in for a bounds check.
#[derive(Clone)]
pub(super) struct BySpot<T>(Box<[T; 1024]>);

pub(super) static DECKS: LazyLock<BySpot<Cells>> = LazyLock::new(|| {
    let mut decks = BySpot::filled(Cells::NONE);
    (1..=LONGEST).flat_map(Ship::all).for_each(|ship| decks[Spot::of(ship)] = ship.cells());
    decks
});

/// The decks and all the cells that touch them.
pub(super) static HALOS: LazyLock<BySpot<Cells>> = LazyLock::new(|| {
    let mut halos = DECKS.clone();
    halos.0.iter_mut().for_each(|cells| *cells = cells.with_neighbours());
    halos
});

impl<T: Copy> BySpot<T> {
    pub fn filled(value: T) -> Self {
        Self(Box::new([value; 1024]))
    }
}

impl<T> std::ops::Index<Spot> for BySpot<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &T {
        &self.0[usize::from(spot.0) % self.0.len()]
    }
}

impl<T> std::ops::IndexMut<Spot> for BySpot<T> {
    #[inline(always)]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        let at = usize::from(spot.0) % self.0.len();
        &mut self.0[at]
    }
}

/// A length and a heading.
#[derive(Clone, Copy)]
pub(super) struct Shape(u16);

impl Shape {
    pub const SINGLE: Self = Self(0);

    #[inline(always)]
    pub fn of_length(length: usize) -> impl Iterator<Item = Self> {
        let across = 2 * (length as u16 - 1);
        (across..across + if length == 1 { 1 } else { 2 }).map(Self)
    }

    /// The same, for the hot loops.
    #[inline(always)]
    pub fn each_of(length: usize, mut visit: impl FnMut(Self)) {
        let mut shape = Self(2 * (length as u16 - 1));
        loop {
            visit(shape);
            shape.0 += 1;
            if length == 1 || shape.heading() == Heading::Across {
                break;
            }
        }
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    pub fn length(self) -> usize {
        self.index() / 2 + 1
    }

    #[inline(always)]
    pub fn heading(self) -> Heading {
        Heading::BOTH[self.index() % 2]
    }

    /// The first cells of the ships of this shape that lie wholly on `cells`.
    #[inline(always)]
    pub fn within(self, cells: Cells) -> Cells {
        let mut firsts = cells;
        for _ in 1..self.length() {
            firsts = cells & self.back(firsts);
        }
        firsts
    }

    /// The first cells of the ships of this shape that meet `cells`.
    #[inline(always)]
    pub fn meeting(self, cells: Cells) -> Cells {
        !self.within(!cells)
    }

    /// The decks of the ships of this shape that start on `firsts`.
    pub fn decks(self, firsts: Cells) -> Cells {
        let on = |decks: u128| if self.heading() == Heading::Across { decks << 1 } else { decks << 10 };
        Cells::from_bits((1..self.length()).fold(firsts.bits(), |decks, _| decks | on(decks)))
    }

    /// Moves `cells` one deck towards a ship's first. It wraps from row to row, which only ever
    /// misleads about a ship that is off the board.
    #[inline(always)]
    fn back(self, cells: Cells) -> Cells {
        Cells::from_bits(match self.heading() {
            Heading::Across => cells.bits() >> 1,
            Heading::Down => cells.bits() >> 10,
        })
    }
}

/// A shape and its first cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd)]
pub(super) struct Spot(u16);

impl Spot {
    pub fn of(ship: Ship) -> Self {
        Self((((ship.length() - 1) * 2 + ship.heading() as usize) * 100 + ship.first().index()) as u16)
    }

    /// Every spot on the board.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SHAPES as u16 * 100).map(Self).filter(|&spot| !DECKS[spot].is_empty())
    }

    #[inline(always)]
    pub fn shape(self) -> Shape {
        Shape(self.0 / 100)
    }

    #[inline(always)]
    pub fn length(self) -> usize {
        self.shape().length()
    }

    pub fn first(self) -> Cell {
        Cell::from_index(usize::from(self.0 % 100)).unwrap_or_default()
    }

    pub fn ship(self) -> Ship {
        Ship::new(self.first(), self.length(), self.shape().heading()).expect("a spot is on the board")
    }
}

/// Spots of one shape.
#[derive(Clone, Copy)]
pub(super) struct Spots {
    pub shape: Shape,
    pub firsts: Cells,
}

impl Spots {
    /// Half a board at a time, which is quicker than an iterator over 128 bits.
    #[inline(always)]
    pub fn each(self, mut visit: impl FnMut(Spot)) {
        let (mut bits, mut rest) = (self.firsts.bits() as u64, (self.firsts.bits() >> 64) as u64);
        let mut base = self.shape.0 * 100;
        loop {
            while bits != 0 {
                visit(Spot(base + bits.trailing_zeros() as u16));
                bits &= bits - 1;
            }
            if rest == 0 {
                break;
            }
            (bits, rest, base) = (rest, 0, base + 64);
        }
    }
}
