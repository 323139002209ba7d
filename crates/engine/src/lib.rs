//! The games themselves: grids, rules, the referee, the computer and the coach. It has no storage, no words for
//! players and no browser. Other programs use it through the crate `seabattle`, which exports what this root does.

pub mod ai;
pub mod chance;
pub mod coach;
pub mod error;
#[cfg(any(test, feature = "fixtures"))]
pub mod fixtures;
pub mod game;
pub mod games;
pub mod grid;
pub mod json;
pub mod marks;
pub mod parse;
pub mod referee;
pub mod sea_battle;
pub mod versioned;

pub use ai::{Ai, Habits, Level, Odds};
pub use coach::{Review, ReviewedShot};
pub use error::{Error, Result};
pub use game::{Move, Outcome, Player, Status};
pub use games::{Board, View};
pub use grid::{Cell, Cells, Heading, Ship};
pub use marks::Marks;
pub use referee::Referee;
pub use sea_battle::{Chart, Fleet, Rules, Spacing, Turns};
