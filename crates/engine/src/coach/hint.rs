//! What the coach works out for the player to move, in any game.

use serde::{Deserialize, Serialize};

use super::{Tactic, five_in_a_row};
use crate::ai::{Ai, Odds};
use crate::games::{Board, View};
use crate::grid::Cell;
use crate::marks::LineGame;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Hint {
    Odds(Box<Odds>),
    Mark(Cell, Tactic),
}

impl Hint {
    /// There is none for a board that no game reaches.
    pub fn of(view: &View) -> Option<Self> {
        Some(match &view.board {
            Board::SeaBattle(chart) => Self::Odds(Box::new(Ai::odds(chart).ok()?)),
            &Board::Marks(marks) => {
                let (cell, tactic) = match marks.game() {
                    LineGame::TicTacToe => Tactic::by_full_search(marks, view.player)?,
                    LineGame::FiveInARow => five_in_a_row::hint(marks, view.player)?,
                };
                Self::Mark(cell, tactic)
            }
        })
    }
}
