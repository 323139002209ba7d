//! The search for five in a row. It is a crate of its own so that it is compiled for speed, where the rest of the
//! module is compiled for size. It counts positions and never reads a clock, so it plays alike on every device.

mod board;
mod forcing;
mod order;
mod proof;
mod search;
mod shape;
mod spot;
mod table;
#[cfg(test)]
mod tests;
pub mod weights;

pub use board::{Board, Side};
pub use proof::{forced_win, is_lost};
pub use search::{Choice, WON, choose};
pub use shape::{Shapes, Threat};
pub use spot::{SIDE, Spot, Spots};
