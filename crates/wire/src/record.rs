//! An entry as the relay keeps it and hands it out.

use crate::bytes::Unread;
use crate::entry::{Entry, Envelope, Hash, hash};

const SIGNED: u8 = 1;
const STEADY: u8 = 2;
const HELD: u8 = 4;

/// What the relay adds to an entry. No signature covers it, so a refill is stamped afresh.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    /// By the database's clock, in milliseconds since 1970, and never earlier than the entry before.
    pub time: u64,
    /// Whether the relay had been up, and able to store, for the last [`Stamp::STEADY_AFTER`].
    pub is_steady: bool,
    /// Of a deposit: whether its envelopes came with it. A refill by the other seat has none.
    pub is_held: bool,
}

impl Stamp {
    /// In milliseconds.
    pub const STEADY_AFTER: u64 = 60_000;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    /// Written under version 1 of the format, whose relay read nothing. Such entries only ever start a log.
    Unsigned(Vec<u8>),
    /// `opened` holds the envelopes that the entry opens, in its order.
    Signed { stamp: Stamp, entry: Box<Entry>, opened: Vec<Envelope> },
}

impl Record {
    /// What the next entry names as its `previous`. It leaves out all that the relay has added.
    pub fn hash(&self) -> Hash {
        match self {
            Self::Unsigned(bytes) => hash(bytes),
            Self::Signed { entry, .. } => hash(&entry.encode()),
        }
    }

    pub fn is_same_but_for_its_stamp(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Signed { entry, opened, .. }, Self::Signed { entry: other, opened: other_opened, .. }) => {
                entry == other && opened == other_opened
            }
            _ => self == other,
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        match self {
            Self::Unsigned(bytes) => [&[0], bytes.as_slice()].concat(),
            Self::Signed { stamp, entry, opened } => {
                let flags = SIGNED | (u8::from(stamp.is_steady) * STEADY) | (u8::from(stamp.is_held) * HELD);
                [&[flags][..], &stamp.time.to_be_bytes(), &entry.encode(), opened.as_flattened()].concat()
            }
        }
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let mut unread = Unread(bytes);
        let flags = unread.byte()?;
        if flags & SIGNED == 0 {
            return Some(Self::Unsigned(unread.0.into()));
        }
        let time = u64::from_be_bytes(unread.array()?);
        let stamp = Stamp { time, is_steady: flags & STEADY != 0, is_held: flags & HELD != 0 };
        let (entry, opened) = Entry::decode(unread.0)?;
        Some(Self::Signed { stamp, entry: Box::new(entry), opened })
    }
}
