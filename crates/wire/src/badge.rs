//! How the connections to a room tell each other apart.

use sha2::{Digest, Sha256};

/// A secret that a connection sends to the relay alone.
pub type Pass = [u8; 16];

/// The hash of a pass, which the relay shows to the rest of the room. Others can check a badge, but need the pass to
/// present it.
pub type Badge = [u8; 16];

pub fn badge_of(pass: Pass) -> Badge {
    let hash = Sha256::digest(pass);
    std::array::from_fn(|index| hash[index])
}
