use std::{fmt, str::FromStr};

use super::notation::Scanner;
use crate::error::{Error, Result};

/// A square of the 10×10 grid. Tic-tac-toe uses its top left corner. Cells sort row by row.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell at a column and row counted from zero, if that is on the grid.
    pub fn at(column: i32, row: i32) -> Option<Self> {
        let on_grid = (0..10).contains(&column) && (0..10).contains(&row);
        on_grid.then(|| Self((row * 10 + column) as u8))
    }

    /// The inverse of [`Cell::index`].
    pub fn from_index(index: usize) -> Option<Self> {
        (index < 100).then_some(Self(index as u8))
    }

    /// 0 to 99, row by row.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn column(self) -> i32 {
        (self.0 % 10).into()
    }

    pub fn row(self) -> i32 {
        (self.0 / 10).into()
    }

    pub fn offset(self, columns: i32, rows: i32) -> Option<Self> {
        Self::at(self.column().saturating_add(columns), self.row().saturating_add(rows))
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Scanner::whole(text, "a cell, such as B7", Scanner::cell_name)?.cell()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.0 % 10), self.row() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
