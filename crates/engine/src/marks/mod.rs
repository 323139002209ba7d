//! The rules of the games that are played with crosses and noughts.

mod board;
mod line_game;
mod position;

pub use board::Marks;
pub use line_game::LineGame;
pub use position::MarksPosition;
