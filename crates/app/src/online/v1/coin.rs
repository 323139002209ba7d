//! Who started, by Blum's coin flipping: one player pledged a hidden half, the other replied, the first opened.

use seabattle_engine::game::Player;
use seabattle_wire::{Hash, hash};

use crate::online::keys::derive;

#[derive(Clone, Default)]
pub(super) struct Coin {
    /// In the order in which they were made.
    pledges: Vec<(Player, Hash)>,
}

impl Coin {
    pub fn pledge(&mut self, player: Player, pledge: Hash) {
        self.pledges.push((player, pledge));
    }

    /// Who starts, if this opens the first pledge. The coin is then spent.
    pub fn toss(&mut self, player: Player, half: &Hash) -> Option<Player> {
        let [first, (_, reply)] = self.pledges[..] else { return None };
        (first == (player, hash(half))).then(|| {
            self.pledges.clear();
            Player::BOTH[usize::from(derive(half, "toss", &[&reply])[0] % 2)]
        })
    }
}
