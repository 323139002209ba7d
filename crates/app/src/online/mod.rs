//! Play between two devices: the entries of a room's log, the fold from that log to a game, and the client
//! that keeps a device in step with the relay. Nothing here waits or touches a socket. See docs/protocol.md.

mod action;
mod client;
mod clock;
mod duel;
mod envelopes;
mod keys;
mod log;
mod room;
mod round;
mod saved;
mod sealed_sea;
#[cfg(test)]
pub(crate) mod tests;
mod v1;

pub use action::{Action, Pace, Phrase};
pub use client::{Client, Trouble};
pub use clock::Deadline;
pub use keys::{Invite, KeyMaterial, SeatKey};
pub use room::RoomState;
pub use round::{Round, RoundEnd};
pub use saved::SavedRoom;
pub use seabattle_wire::{Clock, PushTarget, Refusal, Reply, Request, RoomId};
pub use sealed_sea::Cheat;
