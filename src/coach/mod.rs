//! What a finished game has to say: how well it was played, and whether the computer played fair.

#[allow(dead_code)]
mod advice;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod audit;
#[cfg(any(test, target_arch = "wasm32"))]
mod commitment;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod lessons;
mod review;
#[cfg(test)]
pub(crate) mod tests;

#[cfg_attr(target_arch = "wasm32", allow(unused_imports))]
pub(crate) use advice::{Advice, Reason, best_cells};
pub use review::{Review, ReviewedShot};
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use {commitment::Commitment, review::Aim};
