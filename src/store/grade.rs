use serde::{Deserialize, Serialize};

/// How well one player shot in one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Grade {
    pub skill: u8,
}

impl Grade {
    /// A game of fewer shots is too short to judge.
    pub const LEAST_SHOTS: usize = 10;
}
