//! The boards of crosses and noughts.

mod five_in_a_row;
mod strokes;
mod tic_tac_toe;

use seabattle_app::table::marks::MarksScene;
use seabattle_app::text::{Words, marks as text};
use seabattle_engine::grid::Cell;
use seabattle_engine::marks::LineGame;

use super::{Pen, Picture};

impl Picture for MarksScene {
    fn paint(&self, pen: &Pen, age: f64) {
        let age = if self.fresh.is_some() { age } else { f64::MAX };
        match self.marks.game() {
            LineGame::TicTacToe => tic_tac_toe::paint(pen, self, age),
            LineGame::FiveInARow => five_in_a_row::paint(pen, self, age),
        }
    }

    fn describe(&self, words: &Words, square: Cell) -> String {
        text::describe(words, self, square)
    }

    fn size(&self) -> usize {
        self.marks.game().size()
    }

    fn newest(&self) -> Option<Cell> {
        self.fresh
    }
}
