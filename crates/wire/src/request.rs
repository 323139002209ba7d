use crate::badge::Pass;
use crate::frame::{self, Position, RoomId};

const SUBSCRIBE: u8 = 1;
const APPEND: u8 = 2;
const UNSUBSCRIBE: u8 = 3;
const PING: u8 = 4;

/// A frame from a page to the relay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Asks for the entries from number `from` on, and for each new one.
    Subscribe {
        from: u32,
        pass: Pass,
    },
    /// The entry must not be empty. Entry 0 makes the room.
    Append {
        number: u32,
        entry: Vec<u8>,
    },
    Unsubscribe,
    /// The pong repeats the number.
    Ping(u32),
}

impl Request {
    pub fn encode(&self, room: RoomId) -> Vec<u8> {
        match self {
            Self::Subscribe { from, pass } => frame::join(SUBSCRIBE, room, *from, pass),
            Self::Append { number, entry } => frame::join(APPEND, room, *number, entry),
            Self::Unsubscribe => frame::join(UNSUBSCRIBE, room, 0, &[]),
            Self::Ping(number) => frame::join(PING, room, *number, &[]),
        }
    }

    pub fn decode(frame: &[u8]) -> Option<(RoomId, Self)> {
        let (kind, Position { room, number }, body) = frame::split(frame)?;
        let request = match (kind, body) {
            (SUBSCRIBE, pass) => Self::Subscribe { from: number, pass: pass.try_into().ok()? },
            (APPEND, [_, ..]) => Self::Append { number, entry: body.into() },
            (UNSUBSCRIBE, []) => Self::Unsubscribe,
            (PING, []) => Self::Ping(number),
            _ => return None,
        };
        Some((room, request))
    }
}
