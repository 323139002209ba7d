//! What a position or a finished game has to say: the best shot and why, how well the game was played, and
//! whether the computer played fair.

mod advice;
pub mod audit;
mod commitment;
mod exercise;
mod five_in_a_row;
mod grade;
mod hint;
mod mistake;
pub mod placing;
mod quality;
mod review;
mod shot;
pub mod story;
mod tactic;
mod technique;
#[cfg(test)]
mod tests;
mod turn;

pub use advice::{Advice, Reason, best_cells};
pub use commitment::Commitment;
pub use exercise::Exercise;
pub use grade::{Grade, SlipCost, TechniqueUse};
pub use hint::Hint;
pub use mistake::{Cost, Mistake};
pub use quality::{Judgement, Quality, Slip};
pub use review::Review;
pub use shot::ReviewedShot;
pub use tactic::Tactic;
pub use technique::Technique;
pub use turn::Turn;
