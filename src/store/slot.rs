//! Where a sea battle mode keeps what is in progress. Each has its own, so none disturbs another.

use serde::{Deserialize, Serialize};

use super::{Conflict, Match, Stored, merge};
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
    /// Only the placing and the hints: a game between two devices is kept with its room.
    Remote,
}

impl SlotName {
    pub const ALL: [Self; 5] = [Self::Computer, Self::Friend, Self::Daily, Self::Challenge, Self::Remote];

    pub fn key(self) -> &'static str {
        ["computer", "friend", "daily", "challenge", "remote"][self as usize]
    }
}

/// A fleet that is stored beside its rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptFleet(#[serde(with = "with_rules")] pub Fleet);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub setup: Setup,
    /// The last is on the table. Any before it are unfinished, or are today's daily result.
    pub games: Vec<Match>,
    /// Finished games that the history has not taken yet.
    pub unfiled: Vec<Match>,
    pub hints: bool,
    /// The fleets of challenges that the player has been shown, oldest first.
    pub seen: Vec<KeptFleet>,
}

/// All that is settled for the coming game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    /// The fleet being placed.
    #[serde(with = "with_rules")]
    pub fleet: Fleet,
    /// What was placed under other rules, in case the player switches back.
    pub drafts: Vec<KeptFleet>,
    /// The player's fleet of the game before.
    pub last_fleet: Option<KeptFleet>,
    /// The first friend's fleet, while the second places.
    pub handed_in: Option<KeptFleet>,
    pub commitment: Option<Commitment>,
    pub opener: Player,
}

impl Setup {
    /// Whether the player has placed no ship.
    pub fn is_blank(&self) -> bool {
        self.fleet.ships().is_empty() && self.drafts.is_empty() && self.handed_in.is_none()
    }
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
    fn merge(&mut self, theirs: Self, base: &Self) -> Conflict {
        merge::slot(self, theirs, base)
    }

    fn check(&self) -> Result<()> {
        let commitments = self
            .games
            .iter()
            .filter_map(|game| Some((game.seats.commitment()?, game.referee.battle()?.rules())));
        let mut commitments = commitments
            .chain(self.setup.commitment.iter().map(|commitment| (commitment, self.setup.fleet.rules())));
        if commitments.all(|(commitment, rules)| {
            commitment.fleet().rules() == rules && commitment.fleet().is_complete()
        }) {
            Ok(())
        } else {
            Err(Error::bad_record("the computer's fleet does not suit the game"))
        }
    }
}
