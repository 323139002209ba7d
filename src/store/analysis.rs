//! What the analysis board keeps: marks as they were entered, whether or not a fleet fits them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::error::Error;
use crate::grid::notation::{BoardFault, read_board, write_board};
use crate::grid::{Cell, Cells};
use crate::sea_battle::{Chart, Rules};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AnalysisBoard {
    pub rules: Rules,
    pub marks: Markings,
    /// The text that was typed or pasted last, until the board is marked again.
    pub typed: Option<String>,
}

impl Stored for AnalysisBoard {}

/// A mark of the board notation for each cell, row by row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Markings(Vec<char>);

impl Markings {
    pub const BLANK: char = '.';
    pub const MISS: char = 'o';
    pub const HIT: char = 'x';

    /// The mark on each deck of a sunk ship. The notation stops at 9, far past any real ship.
    pub fn deck(length: usize) -> char {
        char::from(b'0' + length.min(9) as u8)
    }

    pub fn read(text: &str) -> Result<Self, BoardFault> {
        Ok(Self(read_board(text, 10, Chart::MARKS)?.into_iter().map(|(_, mark)| mark).collect()))
    }

    pub fn cells(&self, mark: char) -> Cells {
        Cells::ALL.iter().filter(|cell| self.0[cell.index()] == mark).collect()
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
        Self(vec![Self::BLANK; 100])
    }
}

impl fmt::Display for Markings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_board(f, 10, |cell| self.at(cell))
    }
}

impl From<Markings> for String {
    fn from(marks: Markings) -> Self {
        marks.to_string()
    }
}

impl TryFrom<String> for Markings {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        Ok(Self::read(&text)?)
    }
}
