//! Battleship under the Russian rules, tic-tac-toe and five in a row.
//!
//! ```
//! use seabattle::{Fleet, Outcome, Player, Referee, Rules};
//!
//! let fleet = Fleet::random(Rules::Classic, "a seed");
//! let mut referee = Referee::sea_battle(&fleet, &fleet, Player::First)?;
//! let deck = fleet.ships()[0].first();
//! assert_eq!(referee.play(deck)?, Outcome::Hit);
//! # Ok::<(), seabattle::Error>(())
//! ```

#[cfg(target_arch = "wasm32")]
mod api;
#[cfg(target_arch = "wasm32")]
mod web;

pub use seabattle_engine::{
    Ai, Board, Cell, Cells, Chart, Error, Fleet, Habits, Heading, Level, Marks, Move, Odds, Outcome, Player,
    Referee, Result, Review, ReviewedShot, Rules, Ship, Spacing, Status, Turns, View,
};
