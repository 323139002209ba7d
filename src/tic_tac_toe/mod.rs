//! The rules of tic-tac-toe.

mod marks;

pub use marks::Marks;

use crate::game::{Game, Outcome, Player, Status};
use crate::grid::{Cell, Cells};
use crate::referee::Board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TicTacToe {
    marks: Marks,
    turn: Player,
}

impl TicTacToe {
    pub const NAME: &str = "tic-tac-toe";

    pub fn new(first: Player) -> Self {
        Self { marks: Marks::default(), turn: first }
    }
}

impl Game for TicTacToe {
    fn status(&self) -> Status {
        self.marks.status(self.turn)
    }

    fn cells(&self) -> Cells {
        Marks::SQUARES
    }

    fn played(&self, _: Player) -> Cells {
        Marks::SQUARES - self.marks.empty()
    }

    fn apply(&mut self, player: Player, cell: Cell) -> Outcome {
        self.marks = self.marks.with(player, cell);
        self.turn = player.other();
        Outcome::Marked
    }

    fn board(&self, _: Player) -> Board {
        Board::TicTacToe(self.marks)
    }
}
