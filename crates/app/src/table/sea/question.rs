//! The thinking that a battle asks for.

use seabattle_engine::ai::{Ai, Odds};
use seabattle_engine::coach::Commitment;
use seabattle_engine::game::Player;
use seabattle_engine::referee::{Board, View};
use seabattle_engine::sea_battle::Chart;
use serde::{Deserialize, Serialize};

use crate::table::Question;

/// It holds all that its answer depends on, so an answer to a question that is no longer open is seen to be stale.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShotQuestion {
    pub shooter: Player,
    pub chart: Chart,
    pub shots: usize,
    /// The computer whose move is wanted. With none, it is the odds for a hint that are.
    pub computer: Option<Commitment>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Thought {
    /// Cells, by index.
    Move(Vec<usize>),
    Odds(Box<Odds>),
    /// No fleet fits the board.
    Stumped,
}

impl Question for ShotQuestion {
    const KIND: &'static str = "shot";

    type Answer = Thought;

    fn answer(self) -> Thought {
        let thought = match self.computer {
            Some(computer) => {
                let view = View { player: self.shooter, board: Board::SeaBattle(self.chart) };
                let salvo = computer.ai().choose_salvo(&view, self.shots);
                salvo.map(|cells| Thought::Move(cells.iter().map(|cell| cell.index()).collect()))
            }
            None => Ai::odds(&self.chart).map(|odds| Thought::Odds(Box::new(odds))),
        };
        thought.unwrap_or(Thought::Stumped)
    }
}
