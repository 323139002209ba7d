//! Cells, sets and straight runs of cells, and their notation.

mod cell;
mod cells;
pub mod notation;
mod ship;

pub use cell::Cell;
pub use cells::Cells;
pub use ship::{Heading, Ship};

/// The columns, and the rows, of the grid. A smaller board is its top left corner.
pub const SIDE: usize = 10;
