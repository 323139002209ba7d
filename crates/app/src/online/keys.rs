//! The two secrets, a room's and a seat's, and all that is derived from them.

use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit};
use ed25519_dalek::SigningKey;
use hmac::{Hmac, Mac};
use seabattle_wire::{Hash, PublicKey, RoomId};
use sha2::Sha256;

pub type KeyMaterial = [u8; 16];

pub(super) type Nonce = [u8; 24];

/// Whoever holds it can find the room and read its log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invite(pub KeyMaterial);

impl Invite {
    pub fn room(self) -> RoomId {
        shorten(derive(&self.0, "room", &[]))
    }

    pub(super) fn cipher(self) -> Cipher {
        Cipher(derive(&self.0, "log", &[]))
    }

    pub(super) fn envelope_cipher(self) -> Cipher {
        Cipher(derive(&self.0, "envelope", &[]))
    }
}

/// Whoever holds it is the player. A device draws a new one for each room.
#[derive(Clone)]
pub struct SeatKey {
    secret: KeyMaterial,
    signing: SigningKey,
}

impl SeatKey {
    pub fn new(secret: KeyMaterial) -> Self {
        Self { secret, signing: SigningKey::from_bytes(&derive(&secret, "signature", &[])) }
    }

    pub fn secret(&self) -> KeyMaterial {
        self.secret
    }

    pub(super) fn public(&self) -> PublicKey {
        self.signing.verifying_key().to_bytes()
    }

    pub(super) fn signing(&self) -> &SigningKey {
        &self.signing
    }

    /// It depends on the fleet, so that two fleets never share a salt, even if two devices race to commit.
    pub(super) fn fleet_key(&self, round: usize, packed_fleet: &[u8]) -> Hash {
        derive(&self.secret, "fleet", &[&number_bytes(round), packed_fleet])
    }

    /// For what a player writes in the log for their own other devices.
    pub(super) fn private_cipher(&self) -> Cipher {
        Cipher(derive(&self.secret, "memo", &[]))
    }
}

/// XChaCha20-Poly1305 with a synthetic nonce. The same text always gives the same bytes, so a retry, a second
/// tab and a second device all send the very same entry.
#[derive(Clone)]
pub(super) struct Cipher(Hash);

impl Cipher {
    pub fn encrypt(&self, plain: &[u8]) -> Vec<u8> {
        self.encrypt_with(shorten(derive(&self.0, "nonce", &[plain])), plain)
    }

    /// The caller sees to it that one nonce serves for one text only.
    pub fn encrypt_with(&self, nonce: Nonce, plain: &[u8]) -> Vec<u8> {
        [nonce.as_slice(), &self.aead().encrypt(&nonce.into(), plain).expect("an entry is short")].concat()
    }

    pub fn decrypt(&self, bytes: &[u8]) -> Option<Vec<u8>> {
        let (&nonce, encrypted): (&Nonce, _) = bytes.split_first_chunk()?;
        self.aead().decrypt(&nonce.into(), encrypted).ok()
    }

    fn aead(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&derive(&self.0, "cipher", &[]).into())
    }
}

/// HMAC-SHA-256 of the label, a zero byte and the parts. Only the last part may vary in length.
pub(super) fn derive(key: &[u8], label: &str, parts: &[&[u8]]) -> Hash {
    let mut mac = Hmac::<Sha256>::new_from_slice(key).expect("HMAC takes a key of any length");
    for part in [label.as_bytes(), &[0]].iter().chain(parts) {
        mac.update(part);
    }
    mac.finalize().into_bytes().into()
}

pub(super) fn shorten<const LENGTH: usize>(hash: Hash) -> [u8; LENGTH] {
    std::array::from_fn(|index| hash[index])
}

pub(super) fn number_bytes(number: usize) -> [u8; 4] {
    (number as u32).to_be_bytes()
}
