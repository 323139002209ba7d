//! Cells, sets of cells, and their notation.

mod cell;
mod cells;
pub(crate) mod notation;

pub use cell::Cell;
pub use cells::Cells;
