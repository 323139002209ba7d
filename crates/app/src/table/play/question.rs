//! The slow work that a turn asks for: the computer's move, or a hint.

use seabattle_engine::coach::Hint;
use seabattle_engine::games::View;
use seabattle_engine::grid::Cell;
use serde::{Deserialize, Serialize};

use crate::store::Computer;
use crate::table::Question;

/// A board of no more than this size is searched to its end in less time than a worker takes to start.
const QUICK_SIZE: usize = 3;

/// It holds all that its answer depends on, so an answer to a question that is no longer open is seen to be stale.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnQuestion {
    pub view: View,
    /// How many cells the turn takes.
    pub cells: usize,
    /// The computer whose move is wanted. With none, a hint is.
    pub computer: Option<Computer>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TurnAnswer {
    Move(Vec<Cell>),
    Hint(Hint),
}

impl TurnQuestion {
    pub fn is_quick(&self) -> bool {
        self.view.board.kind().size() <= QUICK_SIZE
    }
}

impl Question for TurnQuestion {
    const KIND: &'static str = "turn";

    /// There is none for a board that no game reaches.
    type Answer = Option<TurnAnswer>;

    fn answer(self) -> Option<TurnAnswer> {
        match self.computer {
            Some(computer) => computer.ai().choose_salvo(&self.view, self.cells).ok().map(TurnAnswer::Move),
            None => Hint::of(&self.view).map(TurnAnswer::Hint),
        }
    }
}
