//! Every place for a ship, as an index into tables of bitboards.

use std::sync::LazyLock;

use crate::grid::{Bitboard, Cell, Heading, SEA_SIDE, Ship};
use crate::sea_battle::{Fleet, Rules};

pub(super) const LONGEST: usize = Rules::LONGEST_SHIP;
pub(super) const SHAPES: usize = 2 * LONGEST;
pub(super) const CELLS: usize = SEA_SIDE * SEA_SIDE;
const PLACEMENTS: usize = SHAPES * CELLS;

/// A number for each cell of the grid, row by row.
pub(super) type ByCell = [f64; CELLS];

/// A value for each placement.
#[derive(Clone)]
pub(super) struct ByPlacement<T>(Box<[T; PLACEMENTS]>);

pub(super) static DECKS: LazyLock<ByPlacement<Bitboard>> = LazyLock::new(|| {
    let mut decks = ByPlacement::filled(Bitboard::NONE);
    (1..=LONGEST).flat_map(Ship::all).for_each(|ship| decks[Placement::of(ship)] = ship.bitboard());
    decks
});

/// The decks and all the cells that touch them.
pub(super) static WITH_NEIGHBOURS: LazyLock<ByPlacement<Bitboard>> =
    LazyLock::new(|| grown(Bitboard::with_neighbours));

/// The decks and the cells that share a side with them.
pub(super) static WITH_SIDES: LazyLock<ByPlacement<Bitboard>> = LazyLock::new(|| grown(Bitboard::with_sides));

fn grown(grow: fn(Bitboard) -> Bitboard) -> ByPlacement<Bitboard> {
    let mut table = DECKS.clone();
    table.0.iter_mut().for_each(|cells| *cells = grow(*cells));
    table
}

impl<T: Copy> ByPlacement<T> {
    pub fn filled(value: T) -> Self {
        Self(Box::new([value; PLACEMENTS]))
    }
}

impl<T> std::ops::Index<Placement> for ByPlacement<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, placement: Placement) -> &T {
        &self.0[usize::from(placement.0)]
    }
}

impl<T> std::ops::IndexMut<Placement> for ByPlacement<T> {
    #[inline(always)]
    fn index_mut(&mut self, placement: Placement) -> &mut T {
        &mut self.0[usize::from(placement.0)]
    }
}

/// A length and a heading: twice the decks after the first, plus one if it lies down the board.
#[derive(Clone, Copy)]
pub(super) struct Shape(u16);

impl Shape {
    pub const SINGLE: Self = Self(0);

    #[inline(always)]
    pub fn of_length(length: usize) -> impl Iterator<Item = Self> {
        let across = 2 * (length as u16 - 1);
        (across..across + if length == 1 { 1 } else { 2 }).map(Self)
    }

    /// [`Shape::of_length`] as a plain loop, which is faster in a build for size.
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
    pub fn within(self, cells: Bitboard) -> Bitboard {
        let mut firsts = cells;
        for _ in 1..self.length() {
            firsts = cells & self.back(firsts);
        }
        firsts
    }

    /// The first cells of the ships of this shape that meet `cells`.
    #[inline(always)]
    pub fn meeting(self, cells: Bitboard) -> Bitboard {
        !self.within(!cells)
    }

    /// The decks of the ships of this shape that start on `firsts`.
    pub fn decks(self, firsts: Bitboard) -> Bitboard {
        let on = |decks: u128| if self.heading() == Heading::Across { decks << 1 } else { decks << SEA_SIDE };
        Bitboard::from_bits((1..self.length()).fold(firsts.bits(), |decks, _| decks | on(decks)))
    }

    /// Moves `cells` one deck towards a ship's first. A cell of the first column wraps to the row above, which
    /// is harmless: only a ship that runs off the board could use it, and none of those is allowed.
    #[inline(always)]
    fn back(self, cells: Bitboard) -> Bitboard {
        Bitboard::from_bits(match self.heading() {
            Heading::Across => cells.bits() >> 1,
            Heading::Down => cells.bits() >> SEA_SIDE,
        })
    }
}

/// A shape and its first cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd)]
pub(super) struct Placement(u16);

impl Placement {
    pub fn of(ship: Ship) -> Self {
        Self((((ship.length() - 1) * 2 + ship.heading() as usize) * CELLS + ship.first().index()) as u16)
    }

    pub fn of_fleet(fleet: &Fleet) -> Vec<Self> {
        fleet.ships().iter().copied().map(Self::of).collect()
    }

    #[inline(always)]
    pub fn shape(self) -> Shape {
        Shape(self.0 / CELLS as u16)
    }

    #[inline(always)]
    pub fn length(self) -> usize {
        self.shape().length()
    }

    /// Whether it keeps ships of one length in order, which spares a search from trying them in every order.
    pub fn may_follow(self, last: Option<Self>) -> bool {
        last.is_none_or(|last| last.length() != self.length() || last < self)
    }

    pub fn first(self) -> Cell {
        Cell::from_index(usize::from(self.0) % CELLS).unwrap_or_default()
    }

    pub fn ship(self) -> Ship {
        Ship::new(self.first(), self.length(), self.shape().heading()).expect("a placement is on the board")
    }
}

/// Placements of one shape.
#[derive(Clone, Copy)]
pub(super) struct Placements {
    pub shape: Shape,
    pub firsts: Bitboard,
}

impl Placements {
    /// Visits each placement, 64 cells at a time, which is quicker than an iterator over 128 bits.
    #[inline(always)]
    pub fn each(self, mut visit: impl FnMut(Placement)) {
        let mut bits = self.firsts.bits() as u64;
        let mut upper_half = (self.firsts.bits() >> u64::BITS) as u64;
        let mut base = self.shape.0 * CELLS as u16;
        loop {
            while bits != 0 {
                visit(Placement(base + bits.trailing_zeros() as u16));
                bits &= bits - 1;
            }
            if upper_half == 0 {
                break;
            }
            bits = std::mem::take(&mut upper_half);
            base += u64::BITS as u16;
        }
    }
}
