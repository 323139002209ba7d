use super::{LineGame, Marks};
use crate::game::{History, Move, Outcome, Player, Position, Status};
use crate::grid::{Cell, Cells};

/// A game of marks, as far as it has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarksPosition {
    marks: Marks,
    history: History,
}

impl MarksPosition {
    pub(crate) fn new(game: LineGame, first: Player) -> Self {
        Self { marks: Marks::new(game), history: History::new(first) }
    }

    pub fn marks(&self) -> Marks {
        self.marks
    }

    /// Makes a legal move.
    pub(crate) fn mark(&mut self, player: Player, cell: Cell) {
        self.marks = self.marks.with(player, cell);
        self.history.push(Move { player, cell, outcome: Outcome::Marked });
        self.history.end_salvo();
    }
}

impl Position for MarksPosition {
    fn history(&self) -> &History {
        &self.history
    }

    fn history_mut(&mut self) -> &mut History {
        &mut self.history
    }

    fn status_on_board(&self) -> Status {
        self.marks
            .status(self.history.moves().last().map_or(self.history.first(), |last| last.player.other()))
    }

    fn cells(&self) -> Cells {
        self.marks.game().cells()
    }

    fn unplayed(&self, _: Player) -> Cells {
        self.marks.empty()
    }

    fn salvo_size(&self, _: Player) -> usize {
        1
    }
}
