//! The frames that a page and the relay exchange, as `docs/hosting.md` lays them out.
//!
//! ```
//! use seabattle_wire::Request;
//!
//! let append = Request::Append { number: 0, entry: b"sealed".to_vec() };
//! assert_eq!(Request::decode(&append.encode([7; 16])), Some(([7; 16], append)));
//! ```

mod badge;
mod frame;
mod refusal;
mod reply;
mod request;
#[cfg(test)]
mod tests;

pub use badge::{Badge, Pass, badge_of};
pub use frame::{HEADER_SIZE, NO_ROOM, Position, RoomId};
pub use refusal::Refusal;
pub use reply::Reply;
pub use request::Request;
