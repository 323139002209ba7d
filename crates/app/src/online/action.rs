//! What a player can say in a room's log.

use seabattle_engine::games::GameKind;
use seabattle_engine::grid::Cell;
use seabattle_engine::sea_battle::Answer;
use seabattle_wire::Badge;

use super::fleet_commitment::{FleetCommitment, FleetOpening, Salt};
use super::keys::Hash;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Create(GameKind, Introduction),
    Join(Introduction),
    Rename(String),
    /// Opens the half of the coin that was pledged first.
    Toss(Hash),
    Commit(FleetCommitment),
    /// One whole turn: a mark, a shot or a salvo.
    Move(Vec<Cell>),
    /// For each shot of that turn, the answer and the salt that proves it.
    Answer(Vec<(Answer, Salt)>),
    Resign,
    /// Gives up on the other player: before they join, during a game, or before they show their fleet.
    StopWaiting,
    Reveal(FleetOpening),
    /// Offers or accepts another round, with a pledge for its coin.
    Rematch(Hash),
    Say(Phrase),
}

impl Action {
    pub(super) fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    /// Whether a device sends it unasked, as soon as it is due.
    pub(super) fn is_automatic(&self) -> bool {
        matches!(self, Self::Toss(_) | Self::Answer(_) | Self::Reveal(_))
    }

    /// Whether it means anything only in the round for which it was chosen.
    pub(super) fn ends_with_the_round(&self) -> bool {
        matches!(self, Self::Commit(_) | Self::Move(_) | Self::Resign | Self::StopWaiting)
    }
}

/// What a player says on sitting down.
#[derive(Clone, Debug, PartialEq)]
pub struct Introduction {
    /// As their device sent it, so it must be cleaned before it is shown.
    pub name: String,
    pub badge: Badge,
    /// For the first round's coin.
    pub pledge: Hash,
}

/// All that one player can say to the other. The order is part of the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    BackSoon,
    GoodGame,
    Cool,
    Laugh,
    Gasp,
    Cry,
}

impl Phrase {
    pub const ALL: [Self; 10] = [
        Self::Hello,
        Self::GoodLuck,
        Self::NiceMove,
        Self::Oops,
        Self::BackSoon,
        Self::GoodGame,
        Self::Cool,
        Self::Laugh,
        Self::Gasp,
        Self::Cry,
    ];
}
