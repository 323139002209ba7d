//! The computer player. It is given a [`View`] and nothing else of the game in hand.
//!
//! Each version's own choices are in a module of its own, `v2` or `v3`. They share the other modules, so a change to
//! those must leave every version's recorded games (its vectors) as they are.

mod constraints;
mod crowded;
mod engine;
mod exact;
pub mod five_in_a_row;
mod habits;
mod lattice;
mod learning;
mod level;
mod margins;
mod odds;
mod placement;
mod placing;
mod prior;
mod random;
mod scores;
mod search;
mod situation;
mod smc;
mod style;
mod symmetry;
mod tic_tac_toe;
mod v2;
mod v3;
#[cfg(test)]
mod vectors;

use std::sync::Arc;

use engine::Engine;
pub use habits::Habits;
pub use level::Level;
pub use odds::Odds;
pub use placing::complete;
use prior::{Prior, PriorCache};
pub use search::places;
use situation::Situation;
pub use tic_tac_toe::{Prospect, best_play, prospects};

use crate::chance::{Dice, dice};
use crate::error::{Error, Result};
use crate::games::{Board, View};
use crate::grid::Cell;
use crate::marks::LineGame;
use crate::sea_battle::{Chart, Fleet, Rules, Turns};

/// Every version that was ever released, and the present one.
static ENGINES: [&Engine; 2] = [&v2::ENGINE, &v3::ENGINE];

/// A player whose every choice follows from its level, seed and habits, so make one for each game.
///
/// ```
/// use seabattle_engine::{Ai, Fleet, Habits, Level, Player, Referee, Rules};
///
/// let captain = Ai::new(Level::Captain, "a seed", &Habits::default());
/// let mut game = Referee::solo(&Fleet::random(Rules::Salvo, "another seed"))?;
/// while !game.status().is_over() {
///     let salvo = captain.choose_salvo(&game.view(Player::First), game.shots_due())?;
///     game.play_salvo(&salvo)?;
/// }
/// assert!(game.moves().len() < 100);
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone)]
pub struct Ai {
    engine: &'static Engine,
    level: Level,
    seed: String,
    habits: Habits,
    /// What the habits mean under each rule set, worked out on first use.
    learnt: Arc<PriorCache>,
}

impl Ai {
    /// Rises whenever seeded play changes.
    pub const VERSION: u32 = 3;

    /// Only the admiral heeds its opponent's `habits`.
    pub fn new(level: Level, seed: &str, habits: &Habits) -> Self {
        Self::of_version(Self::VERSION, level, seed, habits).expect("the present version has an engine")
    }

    /// The computer as it played when [`Ai::VERSION`] was `version`, if this build knows that one.
    pub fn of_version(version: u32, level: Level, seed: &str, habits: &Habits) -> Option<Self> {
        let engine = ENGINES.into_iter().find(|engine| engine.version == version)?;
        Some(Self { engine, level, seed: seed.into(), habits: habits.clone(), learnt: Arc::default() })
    }

    pub fn place_fleet(&self, rules: Rules) -> Fleet {
        (self.engine.fleet)(self.level, rules, &mut self.dice(&rules.name()))
    }

    /// A move in any game. The same view always gets the same move.
    pub fn choose_move(&self, view: &View) -> Result<Cell> {
        Ok(self.choose_salvo(view, 1)?[0])
    }

    /// A whole turn of `shots` different cells, chosen as a set. Only a salvo has more than one.
    pub fn choose_salvo(&self, view: &View, shots: usize) -> Result<Vec<Cell>> {
        let most = most_shots(&view.board);
        if !(1..=most).contains(&shots) {
            return Err(Error::BadInput(format!(
                "a turn on this board has at least 1 shot and at most {most}"
            )));
        }
        let dice = &mut self.dice(&view.board.to_string());
        Ok(match &view.board {
            Board::SeaBattle(chart) => {
                let prior = || self.prior(chart.rules());
                (self.engine.salvo)(&Situation::new(self.level, &prior, chart)?, shots, dice)
            }
            &Board::Marks(marks) => {
                marks.check_turn(view.player)?;
                let squares = match marks.game() {
                    LineGame::TicTacToe => (self.engine.squares)(self.level, marks, view.player, dice),
                    LineGame::FiveInARow => {
                        five_in_a_row::choose(self.level, marks, view.player, dice).into()
                    }
                };
                vec![random::any_of(squares, dice)]
            }
        })
    }

    /// The chance of a hit on each cell, when every fleet that fits the chart is equally likely.
    pub fn odds(chart: &Chart) -> Result<Odds> {
        Odds::of(chart)
    }

    /// What the admiral expects of this opponent under these rules.
    fn prior(&self, rules: Rules) -> Arc<Prior> {
        let stock = self.engine.priors.get_or_make(rules, || (self.engine.prior)(rules));
        let past = self.habits.fleets(rules);
        if past.is_empty() { stock } else { self.learnt.get_or_make(rules, || stock.after(rules, &past)) }
    }

    fn dice(&self, purpose: &str) -> Dice {
        dice(&["ai", self.level.name(), &self.seed, purpose])
    }
}

fn most_shots(board: &Board) -> usize {
    match board {
        Board::SeaBattle(chart) if chart.rules().turns() == Turns::Salvo => {
            let ships = chart.rules().ship_count();
            // A finished board is refused for being finished, however few cells it has left.
            if chart.is_finished() { ships } else { ships.min(chart.unfired().len()).max(1) }
        }
        _ => 1,
    }
}
