//! The rules of sea battle.

mod answer;
mod battle;
mod chart;
mod description;
mod fleet;
mod packed;
mod packing;
mod random;
mod rules;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod with_rules;

pub use crate::grid::{Heading, Ship};
pub(crate) use answer::Answer;
pub(crate) use battle::Battle;
pub use chart::Chart;
pub use fleet::Fleet;
pub use rules::{Rules, Spacing, Turns};
