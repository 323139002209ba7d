//! The one painter: ballpoint and highlighter on squared paper.

mod heat;
mod marks;
mod pen;
mod sea;
pub mod ships;

pub use pen::{Ink, Pen, SQUARE};

use crate::grid::Cell;

/// Something that a board can show.
pub trait Picture {
    /// `age` is the milliseconds since the newest mark was made.
    fn paint(&self, pen: &Pen, age: f64);

    /// The name and state of a cell, for a screen reader.
    fn describe(&self, cell: Cell) -> String;

    /// The mark that draws itself in whenever this changes.
    fn newest(&self) -> Option<Cell>;
}

/// How much of a stroke is drawn at `age`, from 0 to 1.
pub fn drawn(age: f64) -> f64 {
    (age / 150.0).clamp(0.0, 1.0)
}
