//! The frames that cross the socket. Each is a kind, a room, a number and a body.

use bytes::{Buf, BufMut, Bytes, BytesMut};
use sha2::{Digest, Sha256};

const VERSION: u32 = 1;
pub const HEADER_SIZE: usize = size_of::<u8>() + size_of::<RoomId>() + size_of::<u32>();

pub type RoomId = [u8; 16];
/// The room of a frame that concerns none.
pub const NO_ROOM: RoomId = [0; 16];

/// What a connection shows the others in a room. It is the hash of a pass that they never see, so they can
/// recognise it and cannot wear it.
pub type Badge = [u8; 16];
type Pass = [u8; 16];

fn badge_of(pass: Pass) -> Badge {
    let hash = Sha256::digest(pass);
    std::array::from_fn(|index| hash[index])
}

/// Where in which log a frame points.
#[derive(Clone, Copy, Default)]
pub struct Position {
    pub room: RoomId,
    pub number: u32,
}

pub enum Request {
    Subscribe(Badge),
    Append(Bytes),
    Unsubscribe,
    Ping,
}

impl Request {
    /// The position comes even with a refusal, so that the sender can tell which frame was refused.
    pub fn decode(mut frame: &[u8]) -> (Position, Result<Request, Refusal>) {
        if frame.len() < HEADER_SIZE {
            return (Position::default(), Err(Refusal::BadFrame));
        }
        let kind = frame.get_u8();
        let position = Position { room: frame.get_u128().to_be_bytes(), number: frame.get_u32() };
        let request = match (kind, frame) {
            (1, pass) => pass.try_into().ok().map(badge_of).map(Request::Subscribe),
            // A copy, because a slice would keep the socket's whole buffer alive.
            (2, entry @ [_, ..]) => Some(Request::Append(Bytes::copy_from_slice(entry))),
            (3, []) => Some(Request::Unsubscribe),
            (4, []) => Some(Request::Ping),
            _ => None,
        };
        (position, request.ok_or(Refusal::BadFrame))
    }
}

pub enum Reply<'a> {
    Hello { invite_url: &'a str },
    Entry(Position, &'a [u8]),
    Length(RoomId, u32),
    Stored(Position),
    Refused(Position, Refusal),
    Present(RoomId, &'a [Badge]),
    Pong(Position),
}

impl Reply<'_> {
    pub fn encode(self) -> Bytes {
        match self {
            Reply::Hello { invite_url } => frame(129, NO_ROOM, VERSION, invite_url.as_bytes()),
            Reply::Entry(at, entry) => frame(130, at.room, at.number, entry),
            Reply::Length(room, length) => frame(131, room, length, &[]),
            Reply::Stored(at) => frame(132, at.room, at.number, &[]),
            Reply::Refused(at, refusal) => {
                let (name, reason) = refusal.describe();
                let body = [&[refusal as u8], name.as_bytes(), b": ", reason.as_bytes()].concat();
                frame(133, at.room, at.number, &body)
            }
            Reply::Present(room, badges) => frame(134, room, badges.len() as u32, badges.as_flattened()),
            Reply::Pong(at) => frame(135, at.room, at.number, &[]),
        }
    }
}

fn frame(kind: u8, room: RoomId, number: u32, body: &[u8]) -> Bytes {
    let mut frame = BytesMut::with_capacity(HEADER_SIZE + body.len());
    frame.put_u8(kind);
    frame.put_slice(&room);
    frame.put_u32(number);
    frame.put_slice(body);
    frame.freeze()
}

/// Why a request was not carried out. The values are the codes on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Taken = 1,
    Gap = 2,
    EntryTooLarge = 3,
    RoomFull = 4,
    RoomCrowded = 5,
    TooFast = 6,
    TooManyRooms = 7,
    StoreFull = 8,
    StorageFailed = 9,
    BadFrame = 10,
    TooManySubscriptions = 11,
}

impl Refusal {
    /// A name for programs and a reason for people.
    pub fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Taken => ("taken", "another entry has that number"),
            Self::Gap => ("gap", "the log is shorter than that number"),
            Self::EntryTooLarge => ("entry-too-large", "the entry is over this relay's --entry-size"),
            Self::RoomFull => ("room-full", "the room is at this relay's --room-entries or --room-size"),
            Self::RoomCrowded => ("room-crowded", "the room is at this relay's --room-connections"),
            Self::TooFast => ("too-fast", "too many requests at once; try again in a second"),
            Self::TooManyRooms => ("too-many-rooms", "this address is at this relay's --rooms-per-hour"),
            Self::StoreFull => ("store-full", "this relay is at its --store-size and opens no new rooms"),
            Self::StorageFailed => ("storage-failed", "the database failed; try again later"),
            Self::BadFrame => ("bad-frame", "not a frame of version 1 of the wire format"),
            Self::TooManySubscriptions => {
                ("too-many-subscriptions", "this connection is at this relay's --subscriptions")
            }
        }
    }
}
