//! The computer player. It is given a [`View`] and nothing else of the game in hand.

mod habits;
mod layout;
mod level;
mod odds;
mod placing;
mod random;
mod sampler;
mod search;
mod shooting;
mod tic_tac_toe;

pub use habits::Habits;
pub use level::Level;
pub use odds::Odds;
pub(crate) use placing::complete;
pub(crate) use tic_tac_toe::{Prospect, prospects};

use crate::chance::{Dice, dice};
use crate::{Board, Cell, Chart, Fleet, Result, Rules, View};

/// A player whose every choice follows from its level, seed and habits, so make one for each game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ai {
    level: Level,
    seed: String,
    habits: Habits,
}

impl Ai {
    /// Rises whenever seeded play changes.
    pub const VERSION: u32 = 1;

    /// Only the admiral heeds its opponent's `habits`.
    pub fn new(level: Level, seed: &str, habits: &Habits) -> Self {
        Self { level, seed: seed.into(), habits: habits.clone() }
    }

    pub fn place_fleet(&self, rules: Rules) -> Fleet {
        placing::place(self.level, rules, &mut self.dice(rules.name()))
    }

    /// A move in either game. The same view always gets the same move.
    pub fn choose_move(&self, view: &View) -> Result<Cell> {
        let dice = &mut self.dice(&view.board.to_string());
        let choices = match &view.board {
            Board::SeaBattle(chart) => shooting::targets(self.level, chart)?,
            Board::TicTacToe(marks) => tic_tac_toe::best_squares(self.level, *marks, view.player)?,
        };
        Ok(random::any_of(choices, dice))
    }

    /// The chance of a hit on each cell, when every fleet that fits the chart is equally likely.
    pub fn odds(chart: &Chart) -> Result<Odds> {
        Odds::of(chart)
    }

    fn dice(&self, occasion: &str) -> Dice {
        dice(&["ai", self.level.name(), &self.seed, occasion])
    }
}
