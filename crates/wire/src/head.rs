//! What decides whether a log takes another entry. The relay and every device apply the same test.

use crate::entry::{Entry, Hash};
use crate::record::Record;
use crate::refusal::Refusal;
use crate::seat::PublicKey;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Head {
    pub length: u32,
    /// The hash of the last entry, or zeros.
    pub last: Hash,
    /// The first two keys that signed an entry.
    pub seats: Vec<PublicKey>,
    /// The time of the last stamp.
    pub time: u64,
}

impl Head {
    /// The seat that `entry` holds or would take as the next in this log. Its signature is checked apart.
    pub fn seat_for(&self, entry: &Entry) -> Result<usize, Refusal> {
        let seat = self.seats.iter().position(|key| *key == entry.author).unwrap_or(self.seats.len());
        match seat {
            2.. => Err(Refusal::NotASeat),
            _ if entry.previous != self.last => Err(Refusal::OtherLog),
            _ => Ok(seat),
        }
    }

    /// Whether an entry of version 1 may still be put back.
    pub fn takes_unsigned(&self) -> bool {
        self.seats.is_empty()
    }

    pub fn push(&mut self, record: &Record) {
        (self.length, self.last) = (self.length + 1, record.hash());
        if let Record::Signed { stamp, entry, .. } = record {
            self.time = stamp.time;
            if !self.seats.contains(&entry.author) {
                self.seats.push(entry.author);
            }
        }
    }
}
