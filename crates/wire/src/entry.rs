//! An entry of a room's log: a header that the relay reads, and a body that it cannot.

use ed25519_dalek::{Signer, SigningKey};
use sha2::{Digest, Sha256};

use crate::bytes::Unread;
use crate::frame::Position;
use crate::seat::{PublicKey, Signature, is_signed_by};

pub type Hash = [u8; 32];

pub const ENVELOPE_SIZE: usize = 57;
/// The answer to a shot at one cell, encrypted for the room.
pub type Envelope = [u8; ENVELOPE_SIZE];

const NOTHING: u8 = 0;
const DEPOSIT: u8 = 1;
const OPEN: u8 = 2;

pub fn hash(bytes: &[u8]) -> Hash {
    Sha256::digest(bytes).into()
}

/// What an entry asks of the relay, besides keeping it. A list has 1 to 255 items.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Demand {
    Nothing,
    /// To keep the envelopes that have these hashes, and hand out none unasked.
    Deposit(Vec<Hash>),
    /// To write into the log the envelopes at these places of the deposit in entry number `deposit`.
    Open {
        deposit: u32,
        places: Vec<u8>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub author: PublicKey,
    pub signature: Signature,
    /// The hash of the entry before, or zeros. So an entry counts only in the log that its author saw.
    pub previous: Hash,
    pub demand: Demand,
    /// At most 65,535 bytes.
    pub body: Vec<u8>,
}

impl Demand {
    /// Whether `envelopes` are the very ones that this demand names. `hashes` are those of the deposit that it opens.
    pub fn is_met_by(&self, envelopes: &[Envelope], hashes: &[Hash]) -> bool {
        let found = envelopes.iter().map(|envelope| Some(hash(envelope)));
        match self {
            Self::Nothing => envelopes.is_empty(),
            Self::Deposit(own) => found.eq(own.iter().copied().map(Some)),
            Self::Open { places, .. } => {
                found.eq(places.iter().map(|&place| hashes.get(usize::from(place)).copied()))
            }
        }
    }

    fn encode(&self) -> Vec<u8> {
        match self {
            Self::Nothing => vec![NOTHING],
            Self::Deposit(hashes) => [&[DEPOSIT, hashes.len() as u8], hashes.as_flattened()].concat(),
            Self::Open { deposit, places } => {
                [&[OPEN, places.len() as u8][..], &deposit.to_be_bytes(), places].concat()
            }
        }
    }

    fn read(unread: &mut Unread) -> Option<Self> {
        let kind = unread.byte()?;
        if kind == NOTHING {
            return Some(Self::Nothing);
        }
        let count = usize::from(unread.byte().filter(|&count| count > 0)?);
        match kind {
            DEPOSIT => Unread(unread.bytes(count * size_of::<Hash>())?).rest().map(Self::Deposit),
            OPEN => Some(Self::Open {
                deposit: u32::from_be_bytes(unread.array()?),
                places: unread.bytes(count)?.into(),
            }),
            _ => None,
        }
    }
}

impl Entry {
    pub fn sign(key: &SigningKey, at: Position, previous: Hash, demand: Demand, body: Vec<u8>) -> Self {
        let mut entry =
            Self { author: key.verifying_key().to_bytes(), signature: [0; 64], previous, demand, body };
        entry.signature = key.sign(&entry.message(at)).to_bytes();
        entry
    }

    pub fn is_signed(&self, at: Position) -> bool {
        is_signed_by(&self.author, &self.message(at), &self.signature)
    }

    pub fn encode(&self) -> Vec<u8> {
        let length = (self.body.len() as u16).to_be_bytes();
        [&self.author[..], &self.signature, &self.previous, &self.demand.encode(), &length, &self.body]
            .concat()
    }

    /// An entry, and the envelopes that follow it.
    pub fn decode(bytes: &[u8]) -> Option<(Self, Vec<Envelope>)> {
        let mut unread = Unread(bytes);
        let (author, signature, previous) = (unread.array()?, unread.array()?, unread.array()?);
        let demand = Demand::read(&mut unread)?;
        let length = u16::from_be_bytes(unread.array()?);
        let body = unread.bytes(length.into())?.into();
        Some((Self { author, signature, previous, demand, body }, unread.rest()?))
    }

    fn message(&self, Position { room, number }: Position) -> Vec<u8> {
        let label = b"seabattle entry\0".as_slice();
        [label, &room, &number.to_be_bytes(), &self.previous, &self.demand.encode(), &hash(&self.body)]
            .concat()
    }
}
