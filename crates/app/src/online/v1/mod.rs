//! Reads the entries and the plans of version 1, so that a game begun with it goes on. Nothing here writes.
//!
//! Each entry was encrypted whole, and signed within. A fleet stayed on its owner's device, which answered each shot.

mod action;
mod coin;
mod commitment;
mod reader;

pub(super) use action::read_plan;
pub(super) use commitment::Commitment;
pub(super) use reader::Reader;
