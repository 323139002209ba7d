//! Cells, sets and straight runs of cells, and their notation.
//!
//! The grid is 15×15, and every board is its top left corner. The largest board of sea battle, 10×10, is called
//! the sea.

mod bitboard;
mod cell;
mod cells;
pub mod notation;
mod ship;

pub(crate) use bitboard::Bitboard;
pub use cell::{Cell, GRID_SIDE, SEA_SIDE};
pub use cells::Cells;
pub use ship::{Heading, Ship};
