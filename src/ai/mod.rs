//! The computer player. It is given a [`View`] and nothing else of the game in hand.

mod aim;
mod census;
mod habits;
mod lattice;
mod learning;
mod level;
mod odds;
mod opponent;
mod placing;
mod random;
mod sea;
mod search;
mod shooting;
mod spot;
mod style;
mod survey;
mod tic_tac_toe;

pub use habits::Habits;
pub use level::Level;
pub use odds::Odds;
pub(crate) use placing::complete;
pub(crate) use tic_tac_toe::{Prospect, prospects};

use std::sync::OnceLock;

use crate::chance::{Dice, dice};
use crate::error::Result;
use crate::grid::Cell;
use crate::referee::{Board, View};
use crate::sea_battle::{Chart, Fleet, Rules};
use opponent::Opponent;

/// A player whose every choice follows from its level, seed and habits, so make one for each game.
#[derive(Clone)]
pub struct Ai {
    level: Level,
    seed: String,
    habits: Habits,
    /// What the habits mean under each rule set, worked out on first use.
    opponents: [OnceLock<Opponent>; Rules::ALL.len()],
}

impl Ai {
    /// Rises whenever seeded play changes.
    pub const VERSION: u32 = 2;

    /// Only the admiral heeds its opponent's `habits`.
    pub fn new(level: Level, seed: &str, habits: &Habits) -> Self {
        Self { level, seed: seed.into(), habits: habits.clone(), opponents: Default::default() }
    }

    pub fn place_fleet(&self, rules: Rules) -> Fleet {
        placing::place(self.level, rules, &mut self.dice(rules.name()))
    }

    /// A move in either game. The same view always gets the same move.
    pub fn choose_move(&self, view: &View) -> Result<Cell> {
        let dice = &mut self.dice(&view.board.to_string());
        let choices = match &view.board {
            Board::SeaBattle(chart) => shooting::targets(self, chart, dice)?,
            Board::TicTacToe(marks) => tic_tac_toe::best_squares(self.level, *marks, view.player)?,
        };
        Ok(random::any_of(choices, dice))
    }

    /// The chance of a hit on each cell, when every fleet that fits the chart is equally likely.
    pub fn odds(chart: &Chart) -> Result<Odds> {
        Odds::of(chart)
    }

    fn opponent(&self, rules: Rules) -> &Opponent {
        self.opponents[usize::from(rules != Rules::Classic)]
            .get_or_init(|| Opponent::new(rules, &self.habits.fleets(rules)))
    }

    fn dice(&self, occasion: &str) -> Dice {
        dice(&["ai", self.level.name(), &self.seed, occasion])
    }
}
