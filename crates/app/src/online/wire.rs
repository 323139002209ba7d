//! The frames between a page and the relay, as docs/hosting.md lays them out.

use super::codec::Unread;
use super::keys::number_bytes;

pub type RoomId = [u8; 16];
/// Shown to the relay alone, which shows its hash, the [`Badge`], to the rest of the room.
pub type Pass = [u8; 16];
pub type Badge = [u8; 16];

const SUBSCRIBE: u8 = 1;
const APPEND: u8 = 2;
const UNSUBSCRIBE: u8 = 3;
const PING: u8 = 4;

const HELLO: u8 = 129;
const ENTRY: u8 = 130;
const LENGTH: u8 = 131;
const REFUSED: u8 = 133;
const PRESENT: u8 = 134;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Subscribe { from: usize, pass: Pass },
    Append { number: usize, entry: Vec<u8> },
    Unsubscribe,
    Ping,
}

impl Request {
    pub fn frame(&self, room: RoomId) -> Vec<u8> {
        let header = |kind: u8, number| [[kind].as_slice(), &room, &number_bytes(number)].concat();
        match self {
            Self::Subscribe { from, pass } => [header(SUBSCRIBE, *from).as_slice(), pass].concat(),
            Self::Append { number, entry } => [header(APPEND, *number).as_slice(), entry].concat(),
            Self::Unsubscribe => header(UNSUBSCRIBE, 0),
            Self::Ping => header(PING, 0),
        }
    }
}

/// The frames that a page acts on. It needs no acknowledgement, since its own entries come back to it.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// The site's address as another device would reach it. It may be empty.
    Hello(String),
    Entry {
        number: usize,
        entry: Vec<u8>,
    },
    /// Ends the entries that a subscription found waiting.
    Length(usize),
    Refused(Refusal),
    Present(Vec<Badge>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The log was not as long as the writer thought.
    OutOfStep,
    RoomFull,
    RoomCrowded,
    TooManyRooms,
    StoreFull,
    StorageFailed,
    /// Too fast, or a cause that a player can do nothing about.
    Busy,
}

impl Refusal {
    fn of_code(code: u8) -> Self {
        match code {
            1 | 2 => Self::OutOfStep,
            3 | 4 => Self::RoomFull,
            5 => Self::RoomCrowded,
            7 => Self::TooManyRooms,
            8 => Self::StoreFull,
            9 => Self::StorageFailed,
            _ => Self::Busy,
        }
    }
}

impl Reply {
    pub fn parse(frame: &[u8]) -> Option<(RoomId, Self)> {
        let mut unread = Unread(frame);
        let (kind, room) = (unread.byte()?, unread.array()?);
        let number = u32::from_be_bytes(unread.array()?) as usize;
        let reply = match kind {
            HELLO => Self::Hello(String::from_utf8(unread.0.into()).ok()?),
            ENTRY => Self::Entry { number, entry: unread.0.into() },
            LENGTH => Self::Length(number),
            REFUSED => Self::Refused(Refusal::of_code(unread.byte()?)),
            PRESENT => Self::Present(unread.0.as_chunks().0.into()),
            _ => return None,
        };
        Some((room, reply))
    }
}
