use std::ops::Not;

use super::{Cell, SEA_SIDE};

/// A set of cells of the 10×10 sea, in one number. It is for the inner loops of sea battle, where a set of the
/// whole grid would take twice the work. It iterates row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bitboard(u128);

impl Bitboard {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self::square(SEA_SIDE);
    const FIRST_COLUMN: u128 = Self::block(1, SEA_SIDE as u32).0;
    const LAST_COLUMN: u128 = Self::FIRST_COLUMN << (SEA_SIDE - 1);

    /// A rectangle in the top left corner.
    pub const fn block(columns: u32, rows: u32) -> Self {
        let (mut bits, mut row) = (0, 0);
        while row < rows {
            bits |= ((1 << columns) - 1) << (row * SEA_SIDE as u32);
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
        Cell::from_sea_index(self.0.trailing_zeros() as usize)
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
        Self::from_bits(wide | wide << SEA_SIDE | wide >> SEA_SIDE)
    }

    /// These cells and all that share a side with them.
    pub fn with_sides(self) -> Self {
        Self::from_bits(self.widened() | self.0 << SEA_SIDE | self.0 >> SEA_SIDE)
    }

    /// These cells and those to their left and right.
    #[inline(always)]
    fn widened(self) -> u128 {
        self.0 | (self.0 & !Self::LAST_COLUMN) << 1 | (self.0 & !Self::FIRST_COLUMN) >> 1
    }
}

/// The cell must lie in the sea.
impl From<Cell> for Bitboard {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

impl<T: Into<Bitboard>> FromIterator<T> for Bitboard {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part.into())
    }
}

impl Not for Bitboard {
    type Output = Self;

    fn not(self) -> Self {
        Self::from_bits(!self.0)
    }
}

/// Implements a binary operator of a set and its assigning form.
macro_rules! set_operator {
    ($Set:ident, $Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $result:expr) => {
        impl std::ops::$Op for $Set {
            type Output = Self;

            fn $op(self, other: Self) -> Self {
                let ($a, $b) = (self, other);
                $result
            }
        }

        impl std::ops::$Assign for $Set {
            fn $assign(&mut self, other: Self) {
                *self = std::ops::$Op::$op(*self, other);
            }
        }
    };
}
pub(super) use set_operator;

set_operator!(Bitboard, BitOr bitor, BitOrAssign bitor_assign, |a, b| Self(a.0 | b.0));
set_operator!(Bitboard, BitAnd bitand, BitAndAssign bitand_assign, |a, b| Self(a.0 & b.0));
set_operator!(Bitboard, Sub sub, SubAssign sub_assign, |a, b| Self(a.0 & !b.0));
