//! The thinking that a table asks for.

use crate::ai::Ai;
use crate::coach::Commitment;
use crate::game::Player;
use crate::grid::Cell;
use crate::referee::{Board, View};
use crate::sea_battle::Chart;
use crate::table::Heat;

/// It holds all that its answer depends on, so an answer to a question that is no longer open is seen to be stale.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub shooter: Player,
    pub chart: Chart,
    pub shots: usize,
    /// The computer whose move is wanted. With none, it is a hint that is.
    pub computer: Option<Commitment>,
}

#[derive(Clone, Debug)]
pub enum Thought {
    Move(Vec<Cell>),
    Hint(Heat),
}

impl Question {
    /// There is no answer where a remote player's false answers have left a board that no fleet fits.
    pub fn answer(&self) -> Option<Thought> {
        let view = View { player: self.shooter, board: Board::SeaBattle(self.chart.clone()) };
        Some(match &self.computer {
            Some(computer) => Thought::Move(vec![computer.ai().choose_move(&view).ok()?]),
            None => Thought::Hint(Heat::of(&Ai::odds(&self.chart).ok()?, self.shots)),
        })
    }
}
