//! The layout of every frame: a kind, a room, a number and a body.

pub const HEADER_SIZE: usize = size_of::<u8>() + size_of::<RoomId>() + size_of::<u32>();

pub type RoomId = [u8; 16];
/// The room of a frame that concerns none.
pub const NO_ROOM: RoomId = [0; 16];

/// A frame's room and number. For most kinds that is a place in the room's log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub room: RoomId,
    pub number: u32,
}

impl Position {
    /// It needs only the header, so that a frame that cannot be decoded can still be named in its refusal.
    pub fn of_frame(frame: &[u8]) -> Option<Self> {
        split(frame).map(|(_, position, _)| position)
    }
}

pub fn join(kind: u8, room: RoomId, number: u32, body: &[u8]) -> Vec<u8> {
    [&[kind][..], &room, &number.to_be_bytes(), body].concat()
}

/// The kind, the position and the body.
pub fn split(frame: &[u8]) -> Option<(u8, Position, &[u8])> {
    let (&kind, rest) = frame.split_first()?;
    let (&room, rest) = rest.split_first_chunk()?;
    let (&number, body) = rest.split_first_chunk()?;
    Some((kind, Position { room, number: u32::from_be_bytes(number) }, body))
}
