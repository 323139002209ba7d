//! Reads cells and ships from text, and says why when it cannot.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::error::{Error, Result, excerpt, within_limit};
use crate::grid::notation::{CellName, Scanner, is_space, unfenced};
use crate::grid::{Cell, Ship};

const A_CELL: &str = "a cell, such as B7";
const A_SHIP: &str = "a straight ship, such as A1-D1 or J10";

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = Scanner::whole(within_limit(text)?, Scanner::cell_name);
        on_grid(name.ok_or_else(|| Error::not_a(A_CELL, text))?)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl FromStr for Ship {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let ends = Scanner::whole(bare(within_limit(text)?), Scanner::ship_ends);
        between(ends.ok_or_else(|| Error::not_a(A_SHIP, text))?)
    }
}

/// Each ship of a list, or its fault. Text that is no ship at all ends the list.
pub fn ships(text: &str) -> impl Iterator<Item = Result<Ship>> {
    let mut scanner = Scanner::new(bare(text));
    std::iter::from_fn(move || {
        let item = scanner.next_item()?;
        let Some(ends) = scanner.ship_ends() else {
            scanner = Scanner::new("");
            return Some(Err(Error::not_a(A_SHIP, item)));
        };
        Some(between(ends))
    })
}

/// Without a code fence or a final full stop. Any other dot is refused, since `A1..A4` is not two boats.
fn bare(text: &str) -> &str {
    let text = unfenced(text).trim_end_matches(is_space);
    text.strip_suffix('.').unwrap_or(text)
}

fn on_grid(name: CellName) -> Result<Cell> {
    Cell::at(name.column, name.row).ok_or_else(|| off_board(name))
}

fn off_board(name: CellName) -> Error {
    Error::OffBoard(excerpt(name.typed))
}

fn between([one, other]: [CellName; 2]) -> Result<Ship> {
    let in_sea = |name| on_grid(name).ok().filter(|cell| cell.is_in_sea()).ok_or_else(|| off_board(name));
    Ok(Ship::between(in_sea(one)?, in_sea(other)?))
}
