//! Who starts, by Blum's coin flipping: one player pledges a hidden half, the other replies, the first opens.

use seabattle_engine::game::Player;

use super::keys::{Hash, derive, hash};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coin {
    pledges: [Option<Hash>; 2],
    /// Who pledged first. The other's pledge needs no opening, since it was made blind and serves as it is.
    tosser: Player,
    winner: Option<Player>,
}

impl Coin {
    pub fn pledge_of(half: &Hash) -> Hash {
        hash(half)
    }

    pub fn has_pledge(&self, player: Player) -> bool {
        self.pledges[player.index()].is_some()
    }

    pub fn pledge(&mut self, player: Player, pledge: Hash) {
        self.pledges[player.index()] = Some(pledge);
        if !self.has_pledge(player.other()) {
            self.tosser = player;
        }
    }

    /// Who must now open their half.
    pub fn tosser(&self) -> Option<Player> {
        (self.has_pledge(self.tosser.other()) && self.winner.is_none()).then_some(self.tosser)
    }

    pub fn accepts(&self, player: Player, half: &Hash) -> bool {
        self.tosser() == Some(player) && self.pledges[player.index()] == Some(Self::pledge_of(half))
    }

    pub fn toss(&mut self, half: &Hash) {
        let side = |reply: Hash| Player::BOTH[usize::from(derive(half, "toss", &[&reply])[0] % 2)];
        self.winner = self.pledges[self.tosser.other().index()].map(side);
    }

    pub fn winner(&self) -> Option<Player> {
        self.winner
    }
}
