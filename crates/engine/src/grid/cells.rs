use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

use super::{Cell, SIDE};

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
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self::square(SIDE);
    const FIRST_COLUMN: u128 = Self::block(1, SIDE as u32).0;
    const LAST_COLUMN: u128 = Self::FIRST_COLUMN << (SIDE - 1);

    /// A rectangle in the top left corner.
    pub const fn block(columns: u32, rows: u32) -> Self {
        let (mut bits, mut row) = (0, 0);
        while row < rows {
            bits |= ((1 << columns) - 1) << (row * SIDE as u32);
            row += 1;
        }
        Self(bits)
    }

    /// A board of this size.
    pub const fn square(size: usize) -> Self {
        Self::block(size as u32, size as u32)
    }

    /// Bit `n` stands for the cell of index `n`.
    pub const fn from_bits(bits: u128) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub const fn bits(self) -> u128 {
        self.0
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.meets(cell.into())
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn first(self) -> Option<Cell> {
        Cell::from_index(self.0.trailing_zeros() as usize)
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let cell = Self(left).first()?;
            left &= left - 1;
            Some(cell)
        })
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// These cells and all that touch them, even at a corner.
    pub fn with_neighbours(self) -> Self {
        let wide = self.widened();
        Self::from_bits(wide | wide << SIDE | wide >> SIDE)
    }

    /// These cells and all that share a side with them.
    pub fn with_sides(self) -> Self {
        Self::from_bits(self.widened() | self.0 << SIDE | self.0 >> SIDE)
    }

    /// These cells and those to their left and right.
    #[inline(always)]
    fn widened(self) -> u128 {
        self.0 | (self.0 & !Self::LAST_COLUMN) << 1 | (self.0 & !Self::FIRST_COLUMN) >> 1
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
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
        Self::from_bits(!self.0)
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for Cells {
            type Output = Self;

            fn $op(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $Assign for Cells {
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
