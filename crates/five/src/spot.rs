//! Cells and sets of cells, laid out for stepping along lines.

use std::ops::{BitAnd, BitOr, Sub};

/// The columns, and the rows, of the board.
pub const SIDE: usize = 15;
const ROW: usize = 16;
/// From one spot of a line to the next: across, down and along both diagonals.
const STEPS: [i32; 4] = [1, ROW as i32, ROW as i32 + 1, ROW as i32 - 1];

/// A cell of the board. It is a byte, so that an array of 256 needs no bounds check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(pub(crate) u8);

impl Spot {
    pub fn at(column: usize, row: usize) -> Option<Self> {
        (column < SIDE && row < SIDE).then(|| Self((row * ROW + column) as u8))
    }

    pub fn column(self) -> usize {
        self.index() % ROW
    }

    pub fn row(self) -> usize {
        self.index() / ROW
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The caller knows that the result is on the board.
    pub(crate) fn along(self, direction: usize, steps: i32) -> Self {
        Self((i32::from(self.0) + STEPS[direction] * steps) as u8)
    }

    /// Which of the lines in `direction` this is on, and how far along it.
    pub(crate) fn on_line(self, direction: usize) -> (usize, usize) {
        let (column, row) = (self.column(), self.row());
        [(row, column), (column, row), (column + SIDE - row, row), (column + row, row)][direction]
    }

    /// The spots for which `wanted` holds, given how many columns and rows away they are.
    pub(crate) fn around(self, wanted: impl Fn(usize, usize) -> bool) -> Spots {
        let is_wanted =
            |it: &Self| wanted(it.column().abs_diff(self.column()), it.row().abs_diff(self.row()));
        Spots::ALL.filter(is_wanted).collect()
    }
}

/// A set of spots, and an iterator over them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spots([u64; 4]);

impl Spots {
    pub const NONE: Self = Self([0; 4]);
    pub const ALL: Self = {
        let four_rows = 0x7fff_7fff_7fff_7fff;
        Self([four_rows, four_rows, four_rows, four_rows >> ROW])
    };

    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    pub fn size(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.0[spot.index() / 64] >> (spot.index() % 64) & 1 == 1
    }

    pub fn first(mut self) -> Option<Spot> {
        self.next()
    }

    pub(crate) fn toggle(&mut self, spot: Spot) {
        self.0[spot.index() / 64] ^= 1 << (spot.index() % 64);
    }

    fn combine(self, other: Self, how: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| how(self.0[word], other.0[word])))
    }
}

impl Iterator for Spots {
    type Item = Spot;

    fn next(&mut self) -> Option<Spot> {
        let (place, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros();
        *word &= *word - 1;
        Some(Spot(place as u8 * 64 + bit as u8))
    }

    /// Quicker than `next` for a large set, since it passes over each word once.
    fn fold<B, F: FnMut(B, Spot) -> B>(self, mut folded: B, mut fold: F) -> B {
        for (place, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                folded = fold(folded, Spot(place as u8 * 64 + word.trailing_zeros() as u8));
                word &= word - 1;
            }
        }
        folded
    }
}

impl From<Spot> for Spots {
    fn from(spot: Spot) -> Self {
        let mut spots = Self::NONE;
        spots.toggle(spot);
        spots
    }
}

impl FromIterator<Spot> for Spots {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut set = Self::NONE;
        spots.into_iter().for_each(|spot| set.0[spot.index() / 64] |= 1 << (spot.index() % 64));
        set
    }
}

impl BitOr for Spots {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |one, other| one | other)
    }
}

impl BitAnd for Spots {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |one, other| one & other)
    }
}

impl Sub for Spots {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |one, other| one & !other)
    }
}
