use std::cmp::Ordering;
use std::fmt;

use super::{Bitboard, Cell, Cells, SEA_SIDE};

/// The way that a ship lies.
///
/// ```
/// use seabattle_engine::{Heading, Ship};
///
/// assert_eq!("C2-C4".parse::<Ship>()?.heading(), Heading::Down);
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Heading {
    #[default]
    Across,
    Down,
}

impl Heading {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub fn turned(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// The columns and rows from one deck to the next.
    pub fn step(self) -> (i32, i32) {
        match self {
            Self::Across => (1, 0),
            Self::Down => (0, 1),
        }
    }
}

/// A straight run of cells within the top left 10×10. Ships sort longest first, then by first cell.
///
/// ```
/// use seabattle_engine::{Heading, Ship};
///
/// let ship = Ship::new("A1".parse()?, 4, Heading::Across).unwrap();
/// assert_eq!(ship.to_string(), "A1-D1");
/// assert_eq!("d1–a1".parse(), Ok(ship));
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ship {
    first: Cell,
    last: Cell,
}

impl Ship {
    /// The longest that any rules allow.
    pub(crate) const LONGEST: usize = 6;
    /// The ways to turn and flip a square board.
    pub(crate) const SYMMETRIES: usize = 8;

    /// The ship whose top left cell is `first`, if it fits within the top left 10×10.
    pub fn new(first: Cell, length: usize, heading: Heading) -> Option<Self> {
        let reach = i32::try_from(length.checked_sub(1)?).ok()?;
        let (columns, rows) = heading.step();
        let last = first.offset(columns * reach, rows * reach)?;
        last.is_in_sea().then_some(Self { first, last })
    }

    /// Every place for a ship of this length on the largest board.
    pub fn all(length: usize) -> impl Iterator<Item = Self> {
        let headings = &Heading::BOTH[..length.min(2)];
        Bitboard::ALL.iter().flat_map(move |first| {
            headings.iter().filter_map(move |&heading| Self::new(first, length, heading))
        })
    }

    pub fn first(self) -> Cell {
        self.first
    }

    pub fn last(self) -> Cell {
        self.last
    }

    pub fn length(self) -> usize {
        self.span() / SEA_SIDE + self.span() % SEA_SIDE + 1
    }

    /// A one-deck ship lies across.
    pub fn heading(self) -> Heading {
        if self.span() < SEA_SIDE { Heading::Across } else { Heading::Down }
    }

    /// How far apart the indices of its ends are: one for each column, and ten for each row.
    fn span(self) -> usize {
        self.last.index().abs_diff(self.first.index())
    }

    pub fn cells(self) -> Cells {
        self.bitboard().into()
    }

    pub(crate) fn bitboard(self) -> Bitboard {
        const ROW: u128 = Bitboard::block(SEA_SIDE as u32, 1).bits();
        const COLUMN: u128 = Bitboard::block(1, SEA_SIDE as u32).bits();
        let line = if self.heading() == Heading::Across { ROW } else { COLUMN };
        let at_origin = line & !u128::MAX.unbounded_shl(self.span() as u32 + 1);
        Bitboard::from_bits(at_origin.unbounded_shl(self.first.index() as u32))
    }

    /// The ship between two cells of one row or column of a sea battle board.
    pub fn between(one: Cell, other: Cell) -> Self {
        Self { first: one.min(other), last: one.max(other) }
    }

    /// Its image under one of the symmetries of a board of this `size`, on which it must lie. The three bits
    /// of `symmetry` flip the columns, flip the rows, and swap the two.
    pub(crate) fn mirrored(self, symmetry: usize, size: usize) -> Self {
        let flipped = |line: i32, bit: usize| if symmetry & bit == 0 { line } else { size as i32 - 1 - line };
        let image = |cell: Cell| {
            let (column, row) = (flipped(cell.column(), 1), flipped(cell.row(), 2));
            if symmetry & 4 == 0 { Cell::at(column, row) } else { Cell::at(row, column) }.unwrap_or(cell)
        };
        Self::between(image(self.first), image(self.last))
    }
}

impl From<Ship> for Cells {
    fn from(ship: Ship) -> Self {
        ship.cells()
    }
}

impl Ship {
    /// Its place in the order of ships: the longest first, then row by row. Every sort in the module is by a cached
    /// `u64`, so that the download holds one copy of the sorting code.
    pub(crate) fn rank(&self) -> u64 {
        let [first, last] = [self.first, self.last].map(|cell| (cell.row() * 16 + cell.column()) as u64);
        u64::from(u8::MAX - self.length() as u8) << 16 | first << 8 | last
    }
}

impl Ord for Ship {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Ship {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.length() {
            1 => write!(f, "{}", self.first),
            _ => write!(f, "{}-{}", self.first, self.last),
        }
    }
}

impl fmt::Debug for Ship {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
