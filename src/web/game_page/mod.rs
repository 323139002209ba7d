//! The page of any game. It carries inputs to the open table, does what that asks, and has a [`GameView`] show it.

mod page;
mod second_press;

pub use page::{GamePage, GameView, review_address};
