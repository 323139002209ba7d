//! The rules of sea battle.

mod battle;
mod chart;
mod fleet;
mod packed;
mod rules;
mod ship;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod with_rules;

pub(crate) use battle::Battle;
pub use chart::Chart;
pub use fleet::Fleet;
pub use rules::Rules;
pub use ship::{Heading, Ship};
