use std::ops::Not;

use super::bitboard::{Bitboard, set_operator};
use super::cell::{BESIDE_SEA, Cell, GRID_SIDE, SEA_SIDE};

/// A set of cells, as one bit each. It iterates row by row.
///
/// ```
/// use seabattle_engine::{Cells, Ship};
///
/// let [across, down] = ["A2-C2", "B1-B3"].map(|ship| ship.parse::<Ship>().unwrap().cells());
/// assert_eq!((across | down).len(), 5);
/// assert_eq!((across & down).first(), "B2".parse().ok());
/// assert_eq!(across - across, Cells::NONE);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells {
    /// Bit `n` stands for the cell of index `n`.
    sea: u128,
    /// Bit `n` stands for the cell of index `100 + n`.
    rest: u128,
}

impl Cells {
    pub const NONE: Self = Self { sea: 0, rest: 0 };
    /// The whole 15×15 grid.
    pub const ALL: Self = Self::square(GRID_SIDE);
    /// The top left 10×10, which is the largest board of sea battle.
    pub const SEA: Self = Self::square(SEA_SIDE);

    const fn of(cell: Cell) -> Self {
        match cell.index() {
            index @ ..BESIDE_SEA => Self { sea: 1 << index, rest: 0 },
            index => Self { sea: 0, rest: 1 << (index - BESIDE_SEA) },
        }
    }

    const fn union(self, other: Self) -> Self {
        Self { sea: self.sea | other.sea, rest: self.rest | other.rest }
    }

    /// A rectangle in the top left corner.
    pub const fn block(columns: u32, rows: u32) -> Self {
        let (mut block, mut nth) = (Self::NONE, 0);
        while nth < columns * rows {
            if let Some(cell) = Cell::at((nth % columns) as i32, (nth / columns) as i32) {
                block = block.union(Self::of(cell));
            }
            nth += 1;
        }
        block
    }

    /// A board of this size.
    pub const fn square(size: usize) -> Self {
        Self::block(size as u32, size as u32)
    }

    /// Cells of the top left 10×10, where bit `n` stands for the cell of index `n`.
    pub const fn from_bits(bits: u128) -> Self {
        Self { sea: bits & Self::SEA.sea, rest: 0 }
    }

    /// The inverse of [`Cells::from_bits`]. It leaves out the cells beyond the top left 10×10.
    pub const fn bits(self) -> u128 {
        self.sea
    }

    /// Those that lie in the sea.
    pub(crate) fn bitboard(self) -> Bitboard {
        Bitboard::from_bits(self.sea)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.meets(cell.into())
    }

    pub fn len(self) -> usize {
        (self.sea.count_ones() + self.rest.count_ones()) as usize
    }

    pub fn is_empty(self) -> bool {
        self.sea | self.rest == 0
    }

    pub fn first(self) -> Option<Cell> {
        let in_sea = Cell::from_sea_index(self.sea.trailing_zeros() as usize);
        match Cell::from_index(BESIDE_SEA + self.rest.trailing_zeros() as usize) {
            Some(in_rest) => Some(in_sea.map_or(in_rest, |cell| cell.min(in_rest))),
            None => in_sea,
        }
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self -= cell.into();
            Some(cell)
        })
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// These cells and all that touch them, even at a corner.
    pub fn with_neighbours(self) -> Self {
        self.grown(1, 0).grown(0, 1)
    }

    /// These cells and all that share a side with them.
    pub fn with_sides(self) -> Self {
        self.grown(1, 0) | self.grown(0, 1)
    }

    /// These cells and those one step from them, forwards or back.
    fn grown(self, columns: i32, rows: i32) -> Self {
        let steps = self.iter().flat_map(|cell| [cell.offset(columns, rows), cell.offset(-columns, -rows)]);
        self | steps.flatten().collect()
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self::of(cell)
    }
}

impl From<Bitboard> for Cells {
    fn from(board: Bitboard) -> Self {
        Self { sea: board.bits(), rest: 0 }
    }
}

impl<T: Into<Cells>> FromIterator<T> for Cells {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part.into())
    }
}

impl Not for Cells {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL - self
    }
}

set_operator!(Cells, BitOr bitor, BitOrAssign bitor_assign, |a, b| a.union(b));
set_operator!(Cells, BitAnd bitand, BitAndAssign bitand_assign, |a, b| Self {
    sea: a.sea & b.sea,
    rest: a.rest & b.rest
});
set_operator!(Cells, Sub sub, SubAssign sub_assign, |a, b| Self { sea: a.sea & !b.sea, rest: a.rest & !b.rest });
