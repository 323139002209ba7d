//! Entries, laid out and signed as `docs/hosting.md` says.

use ed25519_dalek::{Signer, SigningKey};
use sha2::{Digest, Sha256};

use super::client::{APPEND, Frame};

/// The size of an entry with no demand and no body.
pub const BARE_ENTRY: usize = 131;
/// What a record has before its entry: the flags and the time.
pub const STAMP: usize = 9;

pub type Envelope = [u8; 57];

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub room: u128,
    pub number: u32,
    pub bytes: Vec<u8>,
    /// Those that are sent with it.
    pub envelopes: Vec<Envelope>,
}

impl Entry {
    pub fn with(&self, envelopes: &[Envelope]) -> Self {
        Self { envelopes: envelopes.into(), ..self.clone() }
    }

    pub fn frame(&self) -> Frame {
        Frame::new(APPEND, self.room, self.number, [&self.bytes, self.envelopes.as_flattened()].concat())
    }
}

/// The end of a room's log, as a device knows it.
#[derive(Clone)]
pub struct Log {
    pub room: u128,
    pub length: u32,
    last: [u8; 32],
}

impl Log {
    pub fn new(room: u128) -> Self {
        Self { room, length: 0, last: [0; 32] }
    }

    /// Takes the bytes of an entry, signed or not.
    pub fn push(&mut self, bytes: impl AsRef<[u8]>) {
        (self.length, self.last) = (self.length + 1, Sha256::digest(bytes).into());
    }

    /// Signs the next entry, and counts on its being stored.
    pub fn add(&mut self, key: &SigningKey, body: impl AsRef<[u8]>) -> Entry {
        let entry = self.next(key, body);
        self.push(&entry.bytes);
        entry
    }

    pub fn next(&self, key: &SigningKey, body: impl AsRef<[u8]>) -> Entry {
        self.sign(key, &[0], body.as_ref())
    }

    pub fn deposit(&self, key: &SigningKey, envelopes: &[Envelope]) -> Entry {
        let hashes = envelopes.iter().flat_map(Sha256::digest);
        let demand: Vec<_> = [1, envelopes.len() as u8].into_iter().chain(hashes).collect();
        self.sign(key, &demand, b"").with(envelopes)
    }

    pub fn opening(&self, key: &SigningKey, deposit: u32, places: &[u8]) -> Entry {
        self.sign(key, &[&[2, places.len() as u8][..], &deposit.to_be_bytes(), places].concat(), b"")
    }

    fn sign(&self, key: &SigningKey, demand: &[u8], body: &[u8]) -> Entry {
        let (room, number) = (self.room.to_be_bytes(), self.length.to_be_bytes());
        let message = [&b"seabattle entry\0"[..], &room, &number, &self.last, demand, &Sha256::digest(body)];
        let (author, signature) = (key.verifying_key().to_bytes(), key.sign(&message.concat()).to_bytes());
        let bytes =
            [&author[..], &signature, &self.last, demand, &(body.len() as u16).to_be_bytes(), body].concat();
        Entry { room: self.room, number: self.length, bytes, envelopes: Vec::new() }
    }
}

/// What the relay hands out with a signed entry.
#[derive(Debug)]
pub struct Record {
    pub time: u64,
    pub is_steady: bool,
    pub is_held: bool,
    pub opened: Vec<Envelope>,
}

impl Record {
    pub fn of(frame: &Frame, entry: &Entry) -> Self {
        assert_eq!((frame.room, frame.number), (entry.room, entry.number));
        let (flags, time) = (frame.body[0], u64::from_be_bytes(frame.body[1..STAMP].try_into().unwrap()));
        let (opened, spare) =
            frame.body[STAMP..].strip_prefix(&entry.bytes[..]).expect("another entry").as_chunks();
        assert!(flags & 1 != 0 && spare.is_empty());
        Self { time, is_steady: flags & 2 != 0, is_held: flags & 4 != 0, opened: opened.into() }
    }
}

/// The same bytes for the same seed. PostgreSQL cannot compress them.
pub fn noise(seed: u32, length: usize) -> Vec<u8> {
    let block = |index: u32| Sha256::digest([seed.to_be_bytes(), index.to_be_bytes()].concat());
    (0..).flat_map(block).take(length).collect()
}
