//! Online play as a page needs it: the lobby of this device's rooms, and what each of them shows and offers.

mod connection;
mod link;
mod lobby;
mod record;
mod remote;
mod room_view;
mod shelf;
#[cfg(test)]
pub mod tests;

pub use link::RoomLink;
pub use lobby::{Effect, Lobby};
pub use record::Filing;
pub use room_view::{Offer, RoomView, Situation};
