//! What the page of crosses and noughts adds to the table: its rounds, Undo and a running score.

mod keypad;
mod opponent;
mod play;
mod rounds;
mod scene;
mod score;
#[cfg(test)]
mod tests;

pub use keypad::{has_keypad, key_of, square_of};
pub use opponent::Opponent;
pub use play::{Intent, MarksPlay, Remark};
pub use scene::MarksScene;
