//! The rules of tic-tac-toe.

mod marks;

pub use marks::Marks;

use crate::game::{Game, History, Move, Outcome, Player, Status};
use crate::grid::{Cell, Cells};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TicTacToe {
    marks: Marks,
    turn: Player,
    history: History,
}

impl TicTacToe {
    pub const NAME: &str = "tic-tac-toe";

    pub fn new(first: Player) -> Self {
        Self { marks: Marks::default(), turn: first, history: History::new(first) }
    }

    pub fn marks(&self) -> Marks {
        self.marks
    }

    /// Makes a legal move.
    pub fn mark(&mut self, player: Player, cell: Cell) {
        self.marks = self.marks.with(player, cell);
        self.turn = player.other();
        self.history.push(Move { player, cell, outcome: Outcome::Marked });
        self.history.end_salvo();
    }
}

impl Game for TicTacToe {
    fn history(&self) -> &History {
        &self.history
    }

    fn history_mut(&mut self) -> &mut History {
        &mut self.history
    }

    fn status_on_board(&self) -> Status {
        self.marks.status(self.turn)
    }

    fn cells(&self) -> Cells {
        Marks::SQUARES
    }

    fn unplayed(&self, _: Player) -> Cells {
        self.marks.empty()
    }

    fn salvo_size(&self, _: Player) -> usize {
        1
    }
}
