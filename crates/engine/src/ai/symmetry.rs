//! The turns and reflections that leave a board as it is.

use super::constraints::Constraints;
use super::placement::{ByCell, CELLS};
use crate::grid::{Bitboard, Cell};

pub(super) struct Symmetries {
    last_line: i32,
    /// A bit each for flipping the columns, flipping the rows, and swapping the two.
    kinds: Vec<u8>,
}

impl Symmetries {
    pub fn of(constraints: &Constraints) -> Self {
        let all = Self { last_line: constraints.rules.size() as i32 - 1, kinds: (0..8).collect() };
        let keeps = |&kind: &u8| {
            [constraints.start.open, constraints.hits].iter().all(|&it| all.image(kind, it) == it)
        };
        Self { kinds: all.kinds.iter().copied().filter(keeps).collect(), ..all }
    }

    /// Of the places that are alike, one stands for them all, and the others for none.
    pub fn places_stood_for(&self, decks: Bitboard) -> usize {
        let images = || self.kinds.iter().map(|&kind| self.image(kind, decks));
        let is_first = images().all(|image| image.bits() >= decks.bits());
        if is_first { self.kinds.len() / images().filter(|&image| image == decks).count() } else { 0 }
    }

    /// Gives cells that are alike the mean of their chances.
    pub fn average(&self, chances: &ByCell) -> ByCell {
        let mut means = [0.0; CELLS];
        for cell in Bitboard::square(self.last_line as usize + 1).iter() {
            let alike = self.kinds.iter().map(|&kind| chances[self.cell_image(kind, cell).index()]);
            means[cell.index()] = alike.sum::<f64>() / self.kinds.len() as f64;
        }
        means
    }

    fn image(&self, kind: u8, cells: Bitboard) -> Bitboard {
        cells.iter().map(|cell| self.cell_image(kind, cell)).collect()
    }

    fn cell_image(&self, kind: u8, cell: Cell) -> Cell {
        let flip = |bit: u8, line| if kind & bit == 0 { line } else { self.last_line - line };
        let (column, row) = (flip(1, cell.column()), flip(2, cell.row()));
        if kind & 4 == 0 { Cell::at(column, row) } else { Cell::at(row, column) }.unwrap_or(cell)
    }
}
