//! A hash table for the states of a search. The standard one costs more in time and in download.

/// Open addressing with linear probing. It never grows, so its user must keep within `capacity`.
pub(super) struct Memo {
    keys: Vec<u128>,
    values: Vec<u32>,
}

/// No key has all its bits set.
const VACANT: u128 = u128::MAX;

impl Memo {
    pub fn new(capacity: usize) -> Self {
        let slots = (2 * capacity).next_power_of_two();
        Self { keys: vec![VACANT; slots], values: vec![0; slots] }
    }

    pub fn get(&self, key: u128) -> Option<u32> {
        let slot = self.slot(key);
        (self.keys[slot] == key).then(|| self.values[slot])
    }

    pub fn insert(&mut self, key: u128, value: u32) {
        let slot = self.slot(key);
        self.keys[slot] = key;
        self.values[slot] = value;
    }

    /// Fibonacci hashing, of one half of the key and then the other.
    fn slot(&self, key: u128) -> usize {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let low = (key as u64).wrapping_mul(GOLDEN_RATIO).rotate_left(u32::BITS);
        let hash = (low ^ (key >> u64::BITS) as u64).wrapping_mul(GOLDEN_RATIO);
        let mut slot = (hash >> (u64::BITS - self.keys.len().ilog2())) as usize;
        while self.keys[slot] != key && self.keys[slot] != VACANT {
            slot = (slot + 1) & (self.keys.len() - 1);
        }
        slot
    }
}
