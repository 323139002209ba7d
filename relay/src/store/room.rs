//! What is kept of a room besides its entries.

use seabattle_wire::PublicKey;

/// Stands for the address that opened a room. Tens of thousands of addresses have each value.
pub type Opener = u16;

/// A room that does not exist is empty.
#[derive(Clone, Default)]
pub struct Room {
    pub length: u32,
    pub is_expired: bool,
    /// A room from version 1 has none.
    pub(super) opener: Option<Opener>,
    pub(super) size: u64,
    pub(super) seats: Vec<Seat>,
}

impl Room {
    pub fn seat_keys(&self) -> Vec<PublicKey> {
        self.seats.iter().map(|seat| seat.key).collect()
    }
}

/// A seat, and how much of its allowance it has used.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub key: PublicKey,
    pub entries: u32,
    pub size: u64,
}

impl Seat {
    pub fn encode_all(seats: &[Self]) -> Vec<u8> {
        let encode =
            |seat: &Self| [&seat.key[..], &seat.entries.to_be_bytes(), &seat.size.to_be_bytes()].concat();
        seats.iter().flat_map(encode).collect()
    }

    pub fn decode_all(mut bytes: &[u8]) -> Vec<Self> {
        let next = || {
            let (&key, rest) = bytes.split_first_chunk()?;
            let (&entries, rest) = rest.split_first_chunk()?;
            let (&size, rest) = rest.split_first_chunk()?;
            bytes = rest;
            Some(Self { key, entries: u32::from_be_bytes(entries), size: u64::from_be_bytes(size) })
        };
        std::iter::from_fn(next).collect()
    }
}
