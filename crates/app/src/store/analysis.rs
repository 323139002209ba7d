//! What the analysis board keeps: marks as they were entered, whether or not a fleet fits them.

use std::fmt;

use seabattle_engine::error::Error;
use seabattle_engine::grid::notation::{BoardFault, read_board, write_board};
use seabattle_engine::grid::{Cell, Cells, SEA_SIDE, Ship};
use seabattle_engine::sea_battle::{Chart, Rules, Turns};
use serde::{Deserialize, Serialize};

use super::Stored;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AnalysisBoard {
    pub rules: Rules,
    pub marks: Markings,
    /// The text that was typed or pasted last, until the board is marked again.
    pub typed: Option<String>,
    /// The shots in the next salvo, once the player has said.
    pub salvo: Option<usize>,
}

impl AnalysisBoard {
    /// The cells of the board that bear a mark.
    pub fn cells(&self, mark: char) -> Cells {
        self.rules.cells().iter().filter(|&cell| self.marks.at(cell) == mark).collect()
    }

    pub fn notation(&self) -> String {
        Corner(&self.marks, self.rules.size()).to_string()
    }

    /// There is none if the sunk ships break the rules.
    pub fn chart(&self) -> Option<Chart> {
        Chart::parse(&self.notation(), self.rules).ok()
    }

    /// How many shots the next turn takes.
    pub fn shots(&self) -> usize {
        let most = if self.rules.turns() == Turns::Salvo { self.rules.ship_count() } else { 1 };
        self.salvo.map_or(most, |salvo| salvo.clamp(1, most))
    }

    pub fn sink(&mut self, ship: Ship) {
        self.marks.set(ship.cells(), Markings::deck(ship.length()));
    }
}

impl Stored for AnalysisBoard {}

/// A mark of the board notation for each cell of the largest board, row by row. A smaller board uses its top
/// left corner, so trying other rules loses no mark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Markings(Vec<char>);

impl Markings {
    pub const BLANK: char = '.';
    pub const MISS: char = 'o';
    pub const HIT: char = 'x';
    /// The notation's digits stop here, far past any real ship.
    pub const LONGEST: usize = 9;

    /// The mark on each deck of a sunk ship.
    pub fn deck(length: usize) -> char {
        char::from(b'0' + length.min(Self::LONGEST) as u8)
    }

    pub fn read(text: &str, size: usize) -> Result<Self, BoardFault> {
        let mut marks = Self::default();
        for (cell, mark) in read_board(text, size, Chart::MARKS)? {
            marks.0[cell.index()] = mark;
        }
        Ok(marks)
    }

    pub fn at(&self, cell: Cell) -> char {
        self.0[cell.index()]
    }

    pub fn set(&mut self, cells: Cells, mark: char) {
        cells.iter().for_each(|cell| self.0[cell.index()] = mark);
    }
}

impl Default for Markings {
    fn default() -> Self {
        Self(vec![Self::BLANK; SEA_SIDE * SEA_SIDE])
    }
}

/// The marks of a board of some size.
struct Corner<'a>(&'a Markings, usize);

impl fmt::Display for Corner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_board(f, self.1 as i32, |cell| self.0.at(cell))
    }
}

impl From<Markings> for String {
    fn from(marks: Markings) -> Self {
        Corner(&marks, SEA_SIDE).to_string()
    }
}

impl TryFrom<String> for Markings {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        Ok(Self::read(&text, SEA_SIDE)?)
    }
}
