//! A fleet as one sealed envelope for each cell. The relay holds them and lacks the room's key. The friend has the
//! key, and gets an envelope only by firing at its cell.

use seabattle_engine::game::Player;
use seabattle_engine::grid::{Cell, Cells, Ship};
use seabattle_engine::sea_battle::{Fleet, Rules};
use seabattle_wire::{Envelope, Hash, hash};

use super::keys::{Invite, Nonce, SeatKey, derive, number_bytes, shorten};

/// The shares of one ship XOR to [`sum_of`] it. Short of the last, they are random and tell nothing.
pub(super) type Share = u128;
pub(super) type Salt = [u8; 16];

/// What is in an envelope.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Contents {
    /// It keeps a guess from being matched to the envelope's hash.
    pub salt: Salt,
    /// Water has none.
    pub share: Option<Share>,
}

pub(super) fn sum_of(ship: Ship) -> Share {
    Share::from_be_bytes(shorten(hash(format!("ship {ship}").as_bytes())))
}

impl Contents {
    pub fn seal(self, invite: Invite) -> Envelope {
        let plain =
            [&[self.share.is_some().into()][..], &self.share.unwrap_or_default().to_be_bytes()].concat();
        let sealed = invite.envelope_cipher().encrypt_with(nonce(self.salt), &plain);
        sealed.try_into().expect("a nonce, a flag, a share and a tag fill an envelope")
    }

    pub fn read(envelope: &Envelope, invite: Invite) -> Option<Self> {
        let (&salt, plain) = (envelope.first_chunk()?, invite.envelope_cipher().decrypt(envelope)?);
        let (&is_deck, share) = plain.split_first()?;
        Some(Self { salt, share: (is_deck != 0).then_some(Share::from_be_bytes(share.try_into().ok()?)) })
    }
}

/// An envelope starts with this, and so with its salt.
fn nonce(salt: Salt) -> Nonce {
    std::array::from_fn(|index| salt.get(index).copied().unwrap_or_default())
}

/// The cell of each envelope of a deposit. It is shuffled, so that the relay cannot tell where a shot fell.
pub(super) fn order(invite: Invite, round: usize, owner: Player, rules: Rules) -> Vec<Cell> {
    let rank =
        |cell: Cell| derive(&invite.0, "order", &[&number_bytes(round), &[owner.into(), cell.index() as u8]]);
    let mut cells: Vec<Cell> = rules.cells().iter().collect();
    cells.sort_by_cached_key(|&cell| rank(cell).first_chunk().copied().map_or(0, u64::from_be_bytes));
    cells
}

/// A fleet as its owner holds it. Any of their devices can make the same envelopes from its memo.
pub(super) struct OwnFleet {
    /// Every salt and share is derived from it.
    key: Hash,
    pub fleet: Fleet,
}

impl OwnFleet {
    pub fn new(fleet: &Fleet, seat: &SeatKey, round: usize) -> Self {
        Self { key: seat.fleet_key(round, &fleet.packed()), fleet: fleet.clone() }
    }

    /// The key goes in too, or the same fleet in two rounds would show as the same memo.
    pub fn memo(&self, seat: &SeatKey) -> Vec<u8> {
        seat.private_cipher().encrypt(&[self.key.as_slice(), &self.fleet.packed()].concat())
    }

    pub fn recall(memo: &[u8], seat: &SeatKey, rules: Rules) -> Option<Self> {
        let plain = seat.private_cipher().decrypt(memo)?;
        let (&key, packed) = plain.split_first_chunk()?;
        Some(Self { key, fleet: Fleet::unpack(packed, rules)? })
    }

    /// For each of `cells`. Decks that were `answered` before the deposit will never be opened, so they bear no
    /// part of their ship's sum.
    pub fn contents(&self, cells: &[Cell], answered: Cells) -> Vec<Contents> {
        let secret = |label, cell: Cell| shorten(derive(&self.key, label, &[&[cell.index() as u8]]));
        let mut shares = vec![None; Cells::SEA.len()];
        for &ship in self.fleet.ships() {
            let mut decks = (ship.cells() - answered).iter();
            let Some(first) = decks.next() else { continue };
            let mut left = sum_of(ship);
            for deck in decks {
                let share = Share::from_be_bytes(secret("share", deck));
                shares[deck.index()] = Some(share);
                left ^= share;
            }
            shares[first.index()] = Some(left);
        }
        cells
            .iter()
            .map(|&cell| Contents { salt: secret("salt", cell), share: shares[cell.index()] })
            .collect()
    }
}
