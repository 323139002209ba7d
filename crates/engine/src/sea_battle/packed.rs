//! Rule sets and fleets in a few bytes, for links. Released links hold these, so they never change.

use super::{Fleet, Rules, Spacing, Turns};
use crate::grid::{Cell, Heading, Ship};

/// Added to the index of a ship's first cell if it lies down the board.
const DOWN: u8 = 100;
/// Added to the size of a custom board. The bytes below it are kept for presets.
const CUSTOM: u8 = 128;

impl Fleet {
    /// A complete fleet as a byte for each ship.
    pub fn packed(&self) -> Vec<u8> {
        self.ships().iter().map(|ship| ship.first().index() as u8 + DOWN * ship.heading() as u8).collect()
    }

    pub fn unpack(bytes: &[u8], rules: Rules) -> Option<Self> {
        let mut fleet = Self::new(rules);
        for (&byte, length) in bytes.iter().zip(rules.lengths()) {
            let heading = *Heading::BOTH.get(usize::from(byte / DOWN))?;
            let first = Cell::from_index(usize::from(byte % DOWN))?;
            fleet.place(Ship::new(first, length, heading)?).ok()?;
        }
        (bytes.len() == rules.ship_count()).then_some(fleet)
    }
}

impl Rules {
    /// One byte for a preset. Other rules take five: the size, and then half a byte each for the spacing,
    /// the turns and the number of ships of each length.
    pub fn packed(self) -> Vec<u8> {
        if let Some(preset) = Self::PRESETS.iter().position(|&preset| preset == self) {
            return vec![preset as u8];
        }
        let mut nibbles = [0; 2 + Self::LONGEST_SHIP];
        nibbles[0] = self.spacing() as u8;
        nibbles[1] = self.turns() as u8;
        self.lengths().iter().for_each(|length| nibbles[1 + length] += 1);
        let mut bytes = vec![CUSTOM + self.size() as u8];
        bytes.extend(nibbles.chunks(2).map(|pair| pair[0] << 4 | pair[1]));
        bytes
    }

    /// Takes a rule set off the front of `bytes`.
    pub fn unpack(bytes: &mut &[u8]) -> Option<Self> {
        let first = *bytes.split_off_first()?;
        let Some(size) = first.checked_sub(CUSTOM) else {
            return Self::PRESETS.get(usize::from(first)).copied();
        };
        let pairs = bytes.split_off(..4)?;
        let nibble = |at: usize| usize::from(pairs[at / 2] >> (4 - at % 2 * 4) & 0xf);
        let ships = |length| std::iter::repeat_n(length, nibble(1 + length));
        let lengths: Vec<usize> = (1..=Self::LONGEST_SHIP).flat_map(ships).collect();
        Self::new(size.into(), &lengths, *Spacing::ALL.get(nibble(0))?, *Turns::ALL.get(nibble(1))?).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_pack_to_bytes_that_never_change() {
        let vectors: [(&str, &[u8]); 6] = [
            ("classic", &[0]),
            ("international", &[1]),
            ("quick", &[2]),
            ("salvo", &[3]),
            ("7x7 6,3,3,1 corners salvo", &[135, 0x12, 0x10, 0x20, 0x01]),
            ("10x10 1,1,1,1,1,1,1,1,1,1 apart again", &[138, 0x00, 0xa0, 0x00, 0x00]),
        ];
        for (name, bytes) in vectors {
            let rules: Rules = name.parse().unwrap();
            assert_eq!(rules.packed(), bytes);
            let followed = [bytes, &[7]].concat();
            let mut rest = followed.as_slice();
            assert_eq!(Rules::unpack(&mut rest), Some(rules));
            assert_eq!(rest, [7]);
        }
    }

    #[test]
    fn bytes_that_are_no_rules_are_refused() {
        let faulty: [&[u8]; 8] = [
            &[],
            &[4],
            &[135, 0x12, 0x10, 0x20],
            &[133, 0x00, 0x10, 0x00, 0x00],
            &[135, 0x30, 0x10, 0x00, 0x00],
            &[135, 0x00, 0x00, 0x00, 0x00],
            &[135, 0x00, 0xff, 0xff, 0xff],
            &[134, 0x00, 0x00, 0x00, 0x04],
        ];
        for mut bytes in faulty {
            assert_eq!(Rules::unpack(&mut bytes), None);
        }
    }
}
