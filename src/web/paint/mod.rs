//! The one painter: ballpoint and highlighter on squared paper.

mod heat;
mod marks;
mod pen;
mod sea;
pub mod ships;

pub use pen::{Ink, Pen, SQUARE, Shapes};
use seabattle_app::text::Words;
use seabattle_engine::grid::{Cell, Cells};
use seabattle_engine::sea_battle::Rules;

/// Something that a board can show.
pub trait Picture {
    /// `age` is the milliseconds since the newest mark was made.
    fn paint(&self, pen: &Pen, age: f64);

    /// The name and state of a cell, for a screen reader.
    fn describe(&self, words: &Words, cell: Cell) -> String;

    /// The mark that draws itself in whenever this changes.
    fn newest(&self) -> Option<Cell>;

    /// Cells along a side.
    fn size(&self) -> usize {
        *Rules::SIZES.end()
    }

    /// The cells whose description depends on where the pointer is.
    fn under_pointer(&self) -> Cells {
        Cells::NONE
    }

    /// The cells of what a finger can drag.
    fn movable(&self) -> Cells {
        Cells::NONE
    }
}

/// How much of a stroke is drawn at `age`, from 0 to 1.
pub fn drawn(age: f64) -> f64 {
    (age / 150.0).clamp(0.0, 1.0)
}
