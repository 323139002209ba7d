//! A complete fleet as a byte for each ship: its first cell, plus 100 if it lies down the board.

use super::{Fleet, Heading, Rules, Ship};
use crate::grid::Cell;

impl Fleet {
    pub(crate) fn packed(&self) -> Vec<u8> {
        self.ships().iter().map(|ship| ship.first().index() as u8 + 100 * ship.heading() as u8).collect()
    }

    pub(crate) fn unpack(bytes: &[u8], rules: Rules) -> Option<Self> {
        let mut fleet = Self::new(rules);
        for (&byte, &length) in bytes.iter().zip(rules.lengths()) {
            let (heading, first) = (Heading::BOTH.get(usize::from(byte / 100))?, usize::from(byte % 100));
            fleet.place(Ship::new(Cell::from_index(first)?, length, *heading)?).ok()?;
        }
        (bytes.len() == rules.lengths().len()).then_some(fleet)
    }
}
