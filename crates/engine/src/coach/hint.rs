//! What the coach works out for the player to move, in any game.

use serde::{Deserialize, Serialize};

use crate::ai::{Ai, Odds, Prospect, prospects};
use crate::games::{Board, View};
use crate::grid::Cell;
use crate::marks::LineGame;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Hint {
    Odds(Box<Odds>),
    /// How each move ends.
    Prospects(Vec<(Cell, Prospect)>),
}

impl Hint {
    /// There is none for a board that no game reaches.
    pub fn of(view: &View) -> Option<Self> {
        Some(match &view.board {
            Board::SeaBattle(chart) => Self::Odds(Box::new(Ai::odds(chart).ok()?)),
            &Board::Marks(marks) => match marks.game() {
                LineGame::TicTacToe => Self::Prospects(prospects(marks, view.player)),
            },
        })
    }
}
