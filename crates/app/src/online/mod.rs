//! Play between two devices: the entries of a room's log, the fold from that log to a game, and the client
//! that keeps a device in step with the relay. Nothing here waits or touches a socket. See docs/protocol.md.

mod action;
mod client;
mod codec;
mod coin;
mod duel;
mod fleet_commitment;
mod keys;
mod log;
mod room;
mod round;
mod saved;
#[cfg(test)]
pub(crate) mod tests;

pub use action::{Action, Phrase};
pub use client::{Client, Trouble};
pub(crate) use duel::{Cheat, Duel};
pub use keys::{Invite, KeyMaterial, SeatKey};
pub use room::RoomState;
pub(crate) use round::{Round, RoundEnd};
pub use saved::SavedRoom;
pub use seabattle_wire::{Refusal, Reply, Request, RoomId};
