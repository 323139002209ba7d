//! Where a sea battle mode keeps what is in progress. Each has its own, so none disturbs another.

use serde::{Deserialize, Serialize};

use super::{Match, Mode, Stored};
use crate::coach::Commitment;
use crate::error::{Error, Result};
use crate::game::Player;
use crate::sea_battle::{Fleet, with_rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SlotName {
    Computer,
    Friend,
    Daily,
    Challenge,
}

impl SlotName {
    pub const ALL: [Self; 4] = [Self::Computer, Self::Friend, Self::Daily, Self::Challenge];

    pub fn key(self) -> &'static str {
        ["computer", "friend", "daily", "challenge"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Slot {
    /// The fleet being placed.
    #[serde(with = "with_rules")]
    pub fleet: Fleet,
    /// The player's fleet of the game before, or the first friend's while the second places. May be empty.
    #[serde(with = "with_rules")]
    pub earlier_fleet: Fleet,
    /// What the computer has committed to for the coming game.
    pub commitment: Option<Commitment>,
    /// Who opens the coming game.
    pub opener: Player,
    /// The last is on the table. Any before it are unfinished, or are today's daily result.
    pub games: Vec<Match>,
    pub hints: bool,
    /// Finished games that the history has not taken yet.
    pub unfiled: Vec<Match>,
}

impl Slot {
    /// Whether `self` has moves of the game on the table that `other` has not heard of.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        let (Some(ours), Some(theirs)) = (self.games.last(), other.games.last()) else { return false };
        let (our_moves, their_moves) = (ours.referee.moves(), theirs.referee.moves());
        let further = our_moves.len() > their_moves.len() && our_moves.starts_with(their_moves);
        ours.id == theirs.id && further && !theirs.referee.status().is_over()
    }
}

impl Stored for Slot {
    fn check(&self) -> Result<()> {
        let commitments = self.games.iter().filter_map(|game| match &game.mode {
            Mode::Computer(commitment) => Some((commitment, game.referee.battle()?.rules())),
            _ => None,
        });
        let mut commitments =
            commitments.chain(self.commitment.iter().map(|commitment| (commitment, self.fleet.rules())));
        if commitments.all(|(commitment, rules)| {
            commitment.fleet().rules() == rules && commitment.fleet().is_complete()
        }) {
            Ok(())
        } else {
            Err(Error::bad_record("the computer's fleet does not suit the game"))
        }
    }
}
