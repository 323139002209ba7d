use crate::badge::Badge;
use crate::frame::{self, Position, RoomId};
use crate::refusal::Refusal;

/// Of the wire format.
const VERSION: u32 = 1;

const HELLO: u8 = 129;
const ENTRY: u8 = 130;
const LENGTH: u8 = 131;
const STORED: u8 = 132;
const REFUSED: u8 = 133;
const PRESENT: u8 = 134;
const PONG: u8 = 135;

/// A frame from the relay to a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The first frame, with the site's address as another device would reach it. That may be empty.
    Hello(String),
    Entry {
        number: u32,
        entry: Vec<u8>,
    },
    /// The log's length. It follows the entries that were there when a subscription began.
    Length(u32),
    /// The entry with this number is committed.
    Stored(u32),
    /// The number is the request's.
    Refused {
        number: u32,
        refusal: Refusal,
    },
    /// The room's other connections.
    Present(Vec<Badge>),
    Pong(u32),
}

impl Reply {
    pub fn encode(&self, room: RoomId) -> Vec<u8> {
        match self {
            Self::Hello(site) => frame::join(HELLO, room, VERSION, site.as_bytes()),
            Self::Entry { number, entry } => frame::join(ENTRY, room, *number, entry),
            Self::Length(length) => frame::join(LENGTH, room, *length, &[]),
            Self::Stored(number) => frame::join(STORED, room, *number, &[]),
            Self::Refused { number, refusal } => {
                let (name, reason) = refusal.describe();
                let body = [&[*refusal as u8], name.as_bytes(), b": ", reason.as_bytes()].concat();
                frame::join(REFUSED, room, *number, &body)
            }
            Self::Present(badges) => frame::join(PRESENT, room, badges.len() as u32, badges.as_flattened()),
            Self::Pong(number) => frame::join(PONG, room, *number, &[]),
        }
    }

    /// Spare bytes at the end are passed over, so that a later relay can add to a frame.
    pub fn decode(frame: &[u8]) -> Option<(RoomId, Self)> {
        let (kind, Position { room, number }, body) = frame::split(frame)?;
        let reply = match kind {
            HELLO => Self::Hello(String::from_utf8(body.into()).ok()?),
            ENTRY => Self::Entry { number, entry: body.into() },
            LENGTH => Self::Length(number),
            STORED => Self::Stored(number),
            REFUSED => Self::Refused { number, refusal: Refusal::of_code(*body.first()?) },
            PRESENT => Self::Present(body.as_chunks().0.into()),
            PONG => Self::Pong(number),
            _ => return None,
        };
        Some((room, reply))
    }
}
