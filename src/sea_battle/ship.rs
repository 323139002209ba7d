use std::cmp::{Ordering, Reverse};
use std::{fmt, str::FromStr};

use crate::error::{Error, Result};
use crate::grid::notation::{CellName, Scanner};
use crate::grid::{Cell, Cells};

pub(super) const A_SHIP: &str = "a straight ship, such as A1-D1 or J10";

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
    pub(crate) fn step(self) -> (i32, i32) {
        match self {
            Self::Across => (1, 0),
            Self::Down => (0, 1),
        }
    }
}

/// A straight run of cells on the board. Ships sort longest first, then by first cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ship {
    first: Cell,
    last: Cell,
}

impl Ship {
    /// The ship whose top left cell is `first`, if it fits on the board.
    pub fn new(first: Cell, length: usize, heading: Heading) -> Option<Self> {
        let reach = i32::try_from(length.checked_sub(1)?).ok()?;
        let (columns, rows) = heading.step();
        Some(Self { first, last: first.offset(columns * reach, rows * reach)? })
    }

    /// Every place for a ship of this length on an empty board.
    pub(crate) fn all(length: usize) -> impl Iterator<Item = Self> {
        let headings = &Heading::BOTH[..length.min(2)];
        Cells::ALL.iter().flat_map(move |first| {
            headings.iter().filter_map(move |&heading| Self::new(first, length, heading))
        })
    }

    pub fn first(self) -> Cell {
        self.first
    }

    pub fn length(self) -> usize {
        (self.last.column() - self.first.column() + self.last.row() - self.first.row()) as usize + 1
    }

    /// A one-deck ship lies across.
    pub fn heading(self) -> Heading {
        if self.first.row() == self.last.row() { Heading::Across } else { Heading::Down }
    }

    pub fn cells(self) -> Cells {
        let length = self.length() as u32;
        let at_origin = match self.heading() {
            Heading::Across => Cells::block(length, 1),
            Heading::Down => Cells::block(1, length),
        };
        Cells::from_bits(at_origin.bits() << self.first.index())
    }

    /// Reads the two ends of a straight ship.
    pub(super) fn scan<'a>(scanner: &mut Scanner<'a>) -> Option<[CellName<'a>; 2]> {
        let one = scanner.cell_name()?;
        let other = if scanner.dash() { scanner.cell_name()? } else { one };
        (one.row == other.row || one.column == other.column).then_some([one, other])
    }

    pub(super) fn between([one, other]: [CellName; 2]) -> Result<Self> {
        let (one, other) = (one.cell()?, other.cell()?);
        Ok(Self { first: one.min(other), last: one.max(other) })
    }
}

impl From<Ship> for Cells {
    fn from(ship: Ship) -> Self {
        ship.cells()
    }
}

impl Ord for Ship {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |ship: &Self| (Reverse(ship.length()), ship.first, ship.last);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Ship {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl FromStr for Ship {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::between(Scanner::whole(text, A_SHIP, Self::scan)?)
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

/// Adds `ship` to a list that is kept in order.
pub(super) fn enlist(ships: &mut Vec<Ship>, ship: Ship) {
    ships.insert(ships.partition_point(|&other| other < ship), ship);
}
