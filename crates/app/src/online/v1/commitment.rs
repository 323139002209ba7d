//! A salted hash for each cell, which binds "ship" or "water". Envelopes carry the same salts, so it binds them too.

use seabattle_engine::game::Player;
use seabattle_engine::grid::Cell;
use seabattle_engine::sea_battle::{Fleet, Rules};
use seabattle_wire::Hash;

use crate::online::envelopes::Salt;
use crate::online::keys::{derive, shorten};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::online) struct Commitment {
    pub owner: Player,
    pub rules: Rules,
    /// For each cell of the board, row by row.
    pub hashes: Vec<Hash>,
}

impl Commitment {
    pub fn proves(&self, cell: Cell, is_ship: bool, salt: &Salt) -> bool {
        let place = self.rules.cells().iter().position(|other| other == cell);
        let hash = derive(salt, "cell", &[&[self.owner.into(), cell.index() as u8, is_ship.into()]]);
        place.and_then(|place| self.hashes.get(place)) == Some(&hash)
    }

    /// `key` is the one that every salt was derived from.
    pub fn is_of(&self, fleet: &Fleet, key: Hash) -> bool {
        let salt = |cell: Cell| shorten(derive(&key, "salt", &[&[cell.index() as u8]]));
        self.rules.cells().iter().all(|cell| self.proves(cell, fleet.cells().contains(cell), &salt(cell)))
    }
}
