//! The page of any game. It carries inputs to the open table, does what that asks, and has a [`GameView`] show it.

mod page;
mod review_link;
mod second_press;

pub use page::{GamePage, GameView};
pub use review_link::review_address;
