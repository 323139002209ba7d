//! What the tic-tac-toe page keeps: a round and a score for each opponent.

use seabattle_engine::ai::Level;
use seabattle_engine::chance::fresh_seed;
use seabattle_engine::error::{Error, Result};
use seabattle_engine::game::{Player, Status};
use seabattle_engine::referee::Referee;
use serde::{Deserialize, Serialize};

use super::{Conflict, Stored, merge};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scoreboard {
    /// Rises with each change, so that a tab can tell news from a late write.
    pub revision: u32,
    /// The computer's level, or `None` for a friend.
    pub opponent: Option<Level>,
    pub hints: bool,
    /// A friend's, then each level's, so that a change of opponent loses nothing.
    pub(super) series: [Series; 5],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub round: Referee,
    /// The computer's moves in this round follow from it.
    pub seed: String,
    /// The score before this round, which is therefore never counted twice.
    pub earlier: Score,
}

/// The rounds that X won, that O won, and that were drawn.
pub type Score = [u32; 3];

impl Scoreboard {
    pub fn series(&self) -> &Series {
        &self.series[self.place()]
    }

    pub fn series_mut(&mut self) -> &mut Series {
        &mut self.series[self.place()]
    }

    fn place(&self) -> usize {
        self.opponent.map_or(0, |level| level as usize + 1)
    }
}

impl Stored for Scoreboard {
    fn merge(&mut self, theirs: Self, base: &Self) -> Conflict {
        merge::scoreboard(self, theirs, base)
    }

    fn check(&self) -> Result<()> {
        let sound = |Series { round, .. }: &Series| round.battle().is_none() && round.resigned().is_none();
        self.series.iter().all(sound).then_some(()).ok_or_else(|| Error::bad_record("it is another game"))
    }
}

impl Series {
    pub fn new(first: Player, earlier: Score) -> Self {
        Self { round: Referee::tic_tac_toe(first), seed: fresh_seed(), earlier }
    }

    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        let column = match self.round.status() {
            Status::Turn(_) => return score,
            Status::Won(winner) => winner.index(),
            Status::Drawn => 2,
        };
        score[column] = score[column].saturating_add(1);
        score
    }
}

impl Default for Series {
    fn default() -> Self {
        Self::new(Player::First, Score::default())
    }
}
