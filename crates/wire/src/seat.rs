//! A seat is an Ed25519 key.

use ed25519_dalek::{Signer, SigningKey, VerifyingKey};

use crate::frame::RoomId;

pub type PublicKey = [u8; 32];
pub type Signature = [u8; 64];

pub fn is_signed_by(author: &PublicKey, message: &[u8], signature: &Signature) -> bool {
    VerifyingKey::from_bytes(author).and_then(|key| key.verify_strict(message, &signature.into())).is_ok()
}

/// Shows the relay that a connection holds a key. Only the relay sees it, so nobody else can present it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatProof {
    pub key: PublicKey,
    pub signature: Signature,
}

impl SeatProof {
    pub fn new(key: &SigningKey, room: RoomId) -> Self {
        Self { key: key.verifying_key().to_bytes(), signature: key.sign(&message(room)).to_bytes() }
    }

    pub fn holds(&self, room: RoomId) -> bool {
        is_signed_by(&self.key, &message(room), &self.signature)
    }
}

fn message(room: RoomId) -> Vec<u8> {
    [b"seabattle present\0".as_slice(), &room].concat()
}
