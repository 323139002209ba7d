//! Battleship under the Russian rules, and tic-tac-toe.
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

// The pages are built only for wasm32, so only its full build can tell what has no caller.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "full")), allow(dead_code, unused_imports))]

mod ai;
#[cfg(all(target_arch = "wasm32", feature = "full"))]
mod api;
mod chance;
mod coach;
mod error;
mod game;
mod grid;
mod json;
#[cfg(any(test, target_arch = "wasm32"))]
mod online;
mod parse;
mod referee;
mod sea_battle;
#[cfg(any(test, target_arch = "wasm32"))]
mod store;
#[cfg(any(test, target_arch = "wasm32"))]
mod table;
#[cfg(any(test, target_arch = "wasm32"))]
mod text;
mod tic_tac_toe;
mod versioned;
#[cfg(target_arch = "wasm32")]
mod web;

pub use ai::{Ai, Habits, Level, Odds};
pub use coach::{Review, ReviewedShot};
pub use error::{Error, Result};
pub use game::{Move, Outcome, Player, Status};
pub use grid::{Cell, Cells, Heading, Ship};
pub use referee::{Board, Referee, View};
pub use sea_battle::{Chart, Fleet, Rules, Spacing, Turns};
pub use tic_tac_toe::Marks;
