//! What the pages say of an online room. Each line says only what this device knows.

mod list;
mod names;
mod panel;
mod status;
#[cfg(test)]
mod tests;

pub use list::{announcement, listing, title};
pub use panel::{call_off_question, clock, game, pace, phrase, presence, reminder, speech};
pub use status::{invite_step, status};
