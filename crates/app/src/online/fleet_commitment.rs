//! A fleet that is fixed but hidden: a salted hash for each cell, which binds only "ship" or "water".

use seabattle_engine::game::Player;
use seabattle_engine::grid::{Cell, Cells};
use seabattle_engine::sea_battle::{Fleet, Rules};

use super::keys::{Hash, SeatKey, derive, shorten};

pub type Salt = [u8; 16];

#[derive(Clone, Debug, PartialEq)]
pub struct FleetCommitment {
    /// For each cell of the board, row by row.
    pub cells: Vec<Hash>,
    /// The fleet, encrypted for its owner alone, so that the seat's key is all that another device needs.
    pub memo: Vec<u8>,
}

/// All that opens a commitment.
#[derive(Clone, Debug, PartialEq)]
pub struct FleetOpening {
    /// Every salt is derived from it.
    pub key: Hash,
    /// As [`Fleet::packed`] writes it. A cheat's need not be legal.
    pub packed: Vec<u8>,
}

impl FleetCommitment {
    pub fn new(fleet: &Fleet, owner: Player, key: &SeatKey, round: usize) -> Self {
        let opening = FleetOpening::new(fleet.packed(), key, round);
        // The key goes in too, or the same fleet in two rounds would show as the same memo.
        let memo = key.private_cipher().encrypt(&[opening.key.as_slice(), &opening.packed].concat());
        Self { cells: opening.hashes(owner, fleet.rules(), fleet.cells()), memo }
    }

    /// Reads the memo, if `key` is its owner's.
    pub fn recall(&self, key: &SeatKey) -> Option<FleetOpening> {
        let memo = key.private_cipher().decrypt(&self.memo)?;
        let (&key, packed) = memo.split_first_chunk()?;
        Some(FleetOpening { key, packed: packed.into() })
    }

    pub fn proves(&self, owner: Player, rules: Rules, cell: Cell, is_ship: bool, salt: &Salt) -> bool {
        let place = rules.cells().iter().position(|other| other == cell);
        place.and_then(|place| self.cells.get(place)) == Some(&cell_hash(owner, cell, is_ship, salt))
    }
}

impl FleetOpening {
    pub fn new(packed: Vec<u8>, key: &SeatKey, round: usize) -> Self {
        Self { key: key.fleet_key(round, &packed), packed }
    }

    /// The fleet, if it obeys the rules.
    pub fn fleet(&self, rules: Rules) -> Option<Fleet> {
        Fleet::unpack(&self.packed, rules)
    }

    pub fn salt(&self, cell: Cell) -> Salt {
        shorten(derive(&self.key, "salt", &[&[cell.index() as u8]]))
    }

    pub fn hashes(&self, owner: Player, rules: Rules, decks: Cells) -> Vec<Hash> {
        rules
            .cells()
            .iter()
            .map(|cell| cell_hash(owner, cell, decks.contains(cell), &self.salt(cell)))
            .collect()
    }
}

/// The owner is hashed in, so that a player cannot copy the other's commitment and echo its openings.
fn cell_hash(owner: Player, cell: Cell, is_ship: bool, salt: &Salt) -> Hash {
    derive(salt, "cell", &[&[owner.into(), cell.index() as u8, is_ship.into()]])
}
