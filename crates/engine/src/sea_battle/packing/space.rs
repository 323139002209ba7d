use crate::grid::{Cell, Heading, SEA_SIDE, Ship};
use crate::sea_battle::Spacing;

/// The bits in a row.
const ROW: usize = SEA_SIDE + 1;

/// A bitboard with a spare column and a spare row. So no shift wraps onto the board, and there is a bit for
/// each 2×2 block that meets it: the bit of the block's bottom right cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Space(u128);

impl Space {
    /// The blocks of each of the four ways to tile the grid with them.
    pub const TILINGS: [Self; 4] =
        [Self::tiling(0, 0), Self::tiling(0, 1), Self::tiling(1, 0), Self::tiling(1, 1)];

    const fn tiling(column_parity: usize, row_parity: usize) -> Self {
        let (mut bits, mut number) = (0, 0);
        while number < ROW * ROW {
            if number % ROW % 2 == column_parity && number / ROW % 2 == row_parity {
                bits |= 1 << number;
            }
            number += 1;
        }
        Self(bits)
    }

    pub fn square(size: usize) -> Self {
        Self(1).stretched(size, Heading::Across).stretched(size, Heading::Down)
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The number of its first cell, counting row by row.
    pub fn number(self) -> u32 {
        self.0.trailing_zeros()
    }

    pub fn pop_first(&mut self) -> Option<Self> {
        let first = self.0 & self.0.wrapping_neg();
        self.0 -= first;
        (first != 0).then_some(Self(first))
    }

    pub fn starting_at(self, number: u32) -> Self {
        Self(self.0 & u128::MAX << number)
    }

    pub fn up_to_last_of(self, other: Self) -> Self {
        Self(self.0 & u128::MAX.unbounded_shr(other.0.leading_zeros()))
    }

    pub fn moved_down(self) -> Self {
        Self(self.0 << ROW)
    }

    /// The first cells of the ships that lie within it.
    pub fn firsts(mut self, length: usize, heading: Heading) -> Self {
        for _ in 1..length {
            self.0 &= if matches!(heading, Heading::Across) { self.0 >> 1 } else { self.0 >> ROW };
        }
        self
    }

    /// The decks of the ships that begin on its cells.
    pub fn stretched(mut self, length: usize, heading: Heading) -> Self {
        for _ in 1..length {
            self.0 |= if matches!(heading, Heading::Across) { self.0 << 1 } else { self.0 << ROW };
        }
        self
    }

    /// The ship that begins on its first cell.
    pub fn ship(self, length: usize, heading: Heading) -> Ship {
        let number = self.number() as usize;
        let first = Cell::from_index(number / ROW * SEA_SIDE + number % ROW);
        first.and_then(|first| Ship::new(first, length, heading)).expect("the search keeps to the board")
    }

    pub fn berth(self, spacing: Spacing) -> Self {
        let wide = self.0 | self.0 << 1 | self.0 >> 1;
        match spacing {
            Spacing::Apart => Self(wide | wide << ROW | wide >> ROW),
            Spacing::Corners => Self(wide | self.0 << ROW | self.0 >> ROW),
            Spacing::Touching => self,
        }
    }

    /// The blocks that hold at least one of its cells.
    pub fn blocks_with_one(self) -> Self {
        let either = self.0 | self.0 << 1;
        Self(either | either << ROW)
    }

    /// The blocks that hold at least two.
    pub fn blocks_with_two(self) -> Self {
        let (either, both) = (self.0 | self.0 << 1, self.0 & self.0 << 1);
        Self(either & either << ROW | both | both << ROW)
    }
}
