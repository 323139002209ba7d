//! What a finished game has to say: how well it was played, and whether the computer played fair.

#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod audit;
#[cfg(any(test, target_arch = "wasm32"))]
mod commitment;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod lessons;
mod review;
#[cfg(test)]
pub(crate) mod tests;

pub use review::{Review, ReviewedShot};
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use {commitment::Commitment, review::Aim};
