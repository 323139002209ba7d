//! A running score against one opponent. It is counted from the games, so no merge can count one twice.

use seabattle_engine::ai::Level;
use seabattle_engine::game::Player;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// The computer's level, or `None` for a friend.
    pub opponent: Option<Level>,
    /// How often the score was reset. Only the games that bear this number count.
    pub number: u32,
    /// What a release that kept no record of these games had counted. Against the computer, the person is first.
    pub carried: Score,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// By player.
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Series {
    /// Two devices may have carried the same games over, so each column takes the higher and never the sum.
    pub(super) fn joined(self, other: Self) -> Self {
        if self.number != other.number {
            return std::cmp::max_by_key(self, other, |series| series.number);
        }
        let wins = [0, 1].map(|side| self.carried.wins[side].max(other.carried.wins[side]));
        Self { carried: Score { wins, draws: self.carried.draws.max(other.carried.draws) }, ..self }
    }
}

impl Score {
    /// With one more game, which is a draw if it has no `winner`.
    pub fn with(mut self, winner: Option<Player>) -> Self {
        let column = winner.map_or(&mut self.draws, |winner| &mut self.wins[winner.index()]);
        *column = column.saturating_add(1);
        self
    }
}
