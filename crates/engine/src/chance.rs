//! Seeded randomness that is the same on every device and in every release.

use rand::SeedableRng;
pub use rand_pcg::Pcg32 as Dice;
use sha2::{Digest, Sha256};

/// A generator that depends on `parts` alone.
pub fn dice(parts: &[&str]) -> Dice {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.len() as u64).to_le_bytes());
        hash.update(part);
    }
    let digest = hash.finalize();
    Dice::from_seed(std::array::from_fn(|index| digest[index]))
}

/// 128 bits from the system, as hex digits.
pub fn fresh_seed() -> String {
    hex::encode(fresh_bytes())
}

pub fn fresh_bytes() -> [u8; 16] {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}
