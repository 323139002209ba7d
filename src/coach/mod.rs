//! What a position or a finished game has to say: the best shot and why, how well the game was played, and
//! whether the computer played fair.

mod advice;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod audit;
#[cfg(any(test, target_arch = "wasm32"))]
mod commitment;
mod grade;
mod likeness;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod placing;
mod quality;
mod review;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod story;
#[cfg(test)]
pub(crate) mod tests;
mod turn;

pub(crate) use advice::{Advice, Reason, best_cells};
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use commitment::Commitment;
pub(crate) use grade::{Grade, SlipCost};
pub(crate) use likeness::Appraisal;
pub(crate) use quality::{Judgement, Quality, Slip};
pub use review::{Review, ReviewedShot};
pub(crate) use turn::Turn;
