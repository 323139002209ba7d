use crate::bytes::Unread;
use crate::entry::{Entry, Envelope};
use crate::frame::{self, Position, RoomId};
use crate::seat::SeatProof;

const SUBSCRIBE: u8 = 1;
const UNSUBSCRIBE: u8 = 3;
const PING: u8 = 4;
const APPEND: u8 = 5;
const REFILL_UNSIGNED: u8 = 6;
const ALERTS: u8 = 7;
const RING: u8 = 8;
const REFILL: u8 = 9;

/// A browser's Web Push subscription.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PushTarget {
    /// Its `p256dh` key, uncompressed.
    pub key: [u8; 65],
    pub auth: [u8; 16],
    pub endpoint: String,
}

/// A frame from a page to the relay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Asks for the entries from number `from` on, and for each new one. A watcher has no proof.
    Subscribe {
        from: u32,
        proof: Option<SeatProof>,
    },
    /// Entry 0 makes the room. A deposit brings its envelopes, and so does an opening that is being put back.
    Append {
        number: u32,
        entry: Box<Entry>,
        envelopes: Vec<Envelope>,
        /// Whether the relay has lost it. One that is too full for new rooms still takes back a game in play.
        is_refill: bool,
    },
    /// Puts back an entry of version 1 that the relay has lost. It must not be empty.
    RefillUnsigned {
        number: u32,
        entry: Vec<u8>,
    },
    Unsubscribe,
    /// The pong repeats the number.
    Ping(u32),
    /// Where to ring the seat that this connection has proved.
    Alerts(Box<PushTarget>),
    /// Rings the other seat about the entry with this number, unless it is connected or has been rung already.
    Ring(u32),
}

impl Request {
    pub fn encode(&self, room: RoomId) -> Vec<u8> {
        let (kind, number, body) = match self {
            Self::Subscribe { from, proof } => (
                SUBSCRIBE,
                *from,
                proof.map(|proof| [&proof.key[..], &proof.signature].concat()).unwrap_or_default(),
            ),
            Self::Append { number, entry, envelopes, is_refill } => (
                if *is_refill { REFILL } else { APPEND },
                *number,
                [&entry.encode(), envelopes.as_flattened()].concat(),
            ),
            Self::RefillUnsigned { number, entry } => (REFILL_UNSIGNED, *number, entry.clone()),
            Self::Unsubscribe => (UNSUBSCRIBE, 0, Vec::new()),
            Self::Ping(number) => (PING, *number, Vec::new()),
            Self::Alerts(target) => {
                (ALERTS, 0, [&target.key[..], &target.auth, target.endpoint.as_bytes()].concat())
            }
            Self::Ring(number) => (RING, *number, Vec::new()),
        };
        frame::join(kind, room, number, &body)
    }

    pub fn decode(frame: &[u8]) -> Option<(RoomId, Self)> {
        let (kind, Position { room, number }, body) = frame::split(frame)?;
        let mut unread = Unread(body);
        let request = match (kind, body) {
            (SUBSCRIBE, []) => Self::Subscribe { from: number, proof: None },
            (SUBSCRIBE, _) => {
                let proof = SeatProof { key: unread.array()?, signature: unread.0.try_into().ok()? };
                Self::Subscribe { from: number, proof: Some(proof) }
            }
            (APPEND | REFILL, _) => Entry::decode(body).map(|(entry, envelopes)| Self::Append {
                number,
                entry: entry.into(),
                envelopes,
                is_refill: kind == REFILL,
            })?,
            (REFILL_UNSIGNED, [_, ..]) => Self::RefillUnsigned { number, entry: body.into() },
            (UNSUBSCRIBE, []) => Self::Unsubscribe,
            (PING, []) => Self::Ping(number),
            (ALERTS, _) => {
                let (key, auth) = (unread.array()?, unread.array()?);
                Self::Alerts(Box::new(PushTarget {
                    key,
                    auth,
                    endpoint: String::from_utf8(unread.0.into()).ok()?,
                }))
            }
            (RING, []) => Self::Ring(number),
            _ => return None,
        };
        Some((room, request))
    }
}
