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
mod spacing;
mod target;
pub mod with_rules;

pub use answer::Answer;
pub use battle::Battle;
pub use chart::Chart;
pub use fleet::Fleet;
pub use rules::{Rules, Turns};
pub use spacing::Spacing;
pub use target::Target;

pub use crate::grid::{Heading, Ship};
