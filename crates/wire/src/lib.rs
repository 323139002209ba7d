//! What a page and the relay share: their frames, as `docs/hosting.md` lays them out, and the checks that both make
//! of each entry.
//!
//! ```
//! use seabattle_wire::Request;
//!
//! assert_eq!(Request::decode(&Request::Ping(3).encode([7; 16])), Some(([7; 16], Request::Ping(3))));
//! ```

mod bytes;
mod entry;
mod frame;
mod head;
mod record;
mod refusal;
mod reply;
mod request;
mod seat;
#[cfg(test)]
mod tests;

pub use entry::{Demand, ENVELOPE_SIZE, Entry, Envelope, Hash, hash};
pub use frame::{HEADER_SIZE, NO_ROOM, Position, RoomId};
pub use head::Head;
pub use record::{Record, Stamp};
pub use refusal::Refusal;
pub use reply::{Clock, Reply};
pub use request::{PushTarget, Request};
pub use seat::{PublicKey, SeatProof, Signature, is_signed_by};
