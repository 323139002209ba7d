use crate::bytes::Unread;
use crate::frame::{self, Position, RoomId};
use crate::record::Record;
use crate::refusal::Refusal;
use crate::seat::PublicKey;

/// Of the wire format.
const VERSION: u32 = 2;

const HELLO: u8 = 129;
const ENTRY: u8 = 130;
const LENGTH: u8 = 131;
const STORED: u8 = 132;
const REFUSED: u8 = 133;
const PRESENT: u8 = 134;
const PONG: u8 = 135;
const PUSH_KEY: u8 = 136;

/// The relay's time, by the clock that stamps its entries, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    pub now: u64,
    /// From when its stamps are steady, if nothing more goes wrong.
    pub steady_from: u64,
}

/// A frame from the relay to a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The first frame, with the site's address as another device would reach it. That may be empty.
    Hello(String),
    Entry {
        number: u32,
        record: Record,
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
    /// The keys that the room's other connections have proved.
    Present(Vec<PublicKey>),
    Pong(u32, Clock),
    /// Follows the hello, if the relay sends turn alerts: its VAPID key, uncompressed.
    PushKey([u8; 65]),
}

impl Reply {
    pub fn encode(&self, room: RoomId) -> Vec<u8> {
        match self {
            Self::Hello(site) => frame::join(HELLO, room, VERSION, site.as_bytes()),
            Self::Entry { number, record } => frame::join(ENTRY, room, *number, &record.encode()),
            Self::Length(length) => frame::join(LENGTH, room, *length, &[]),
            Self::Stored(number) => frame::join(STORED, room, *number, &[]),
            Self::Refused { number, refusal } => {
                let (name, reason) = refusal.describe();
                let body = [&[*refusal as u8], name.as_bytes(), b": ", reason.as_bytes()].concat();
                frame::join(REFUSED, room, *number, &body)
            }
            Self::Present(keys) => frame::join(PRESENT, room, keys.len() as u32, keys.as_flattened()),
            Self::Pong(number, clock) => frame::join(
                PONG,
                room,
                *number,
                [clock.now, clock.steady_from].map(u64::to_be_bytes).as_flattened(),
            ),
            Self::PushKey(key) => frame::join(PUSH_KEY, room, 0, key),
        }
    }

    /// Spare bytes at the end are passed over, so that a later relay can add to a frame.
    pub fn decode(frame: &[u8]) -> Option<(RoomId, Self)> {
        let (kind, Position { room, number }, body) = frame::split(frame)?;
        let mut unread = Unread(body);
        let reply = match kind {
            HELLO => Self::Hello(String::from_utf8(body.into()).ok()?),
            ENTRY => Self::Entry { number, record: Record::decode(body)? },
            LENGTH => Self::Length(number),
            STORED => Self::Stored(number),
            REFUSED => Self::Refused { number, refusal: Refusal::of_code(*body.first()?) },
            PRESENT => Self::Present(body.as_chunks().0.into()),
            PONG => {
                let mut time = || unread.array().map(u64::from_be_bytes);
                Self::Pong(number, Clock { now: time()?, steady_from: time()? })
            }
            PUSH_KEY => Self::PushKey(unread.array()?),
            _ => return None,
        };
        Some((room, reply))
    }
}
