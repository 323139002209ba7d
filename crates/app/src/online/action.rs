//! What a player can do in a room.

use seabattle_engine::games::GameKind;
use seabattle_engine::grid::Cell;
use serde::{Deserialize, Serialize};

/// A name is as its device sent it, so it must be cleaned before it is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Create {
        game: GameKind,
        pace: Pace,
        name: String,
    },
    Join(String),
    Rename(String),
    SetPace(Pace),
    /// Sets a fleet, whose envelopes go to the relay. The memo is the fleet, encrypted for its owner's devices.
    Commit(#[serde(with = "hex")] Vec<u8>),
    /// One whole turn: a mark, a shot or a salvo. `place` counts the player's own turns before it.
    Move {
        place: usize,
        cells: Vec<Cell>,
    },
    /// Opens what is left of the other's fleet, once the game is over.
    Audit,
    Resign,
    /// Ends a game before its first move, so that it counts for nobody.
    CallOff,
    /// Starts the clock, once both have said so. It holds the relay's time when that was said.
    Ready(u64),
    /// The other player's time is out. It holds the relay's time when that was said.
    Claim(u64),
    /// Accepts a claim, which then stands whatever the relay loses.
    Concede,
    /// Offers another round, or accepts the offer.
    Rematch,
    /// Withdraws the offer, or declines it.
    NoRematch,
    Say(Phrase),
}

/// An action that the player has chosen, and the round that it is meant for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub round: usize,
    pub action: Action,
}

impl Action {
    pub(super) fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    /// Whether its author could gain by having it forgotten, and choosing afresh.
    pub(super) fn is_binding(&self) -> bool {
        matches!(
            self,
            Self::Create { .. } | Self::Join(_) | Self::Commit(_) | Self::Move { .. } | Self::Resign
        )
    }

    /// Whether it is sent again if the relay loses it. The rest are said again by the device, or hold only for a time.
    pub(super) fn is_repeated(&self) -> bool {
        !matches!(self, Self::Audit | Self::Ready(_) | Self::Claim(_) | Self::Concede)
    }
}

/// How long the player who owes a move has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    /// Three days, and shots may be fired ahead.
    #[default]
    TakeYourTime,
    /// A minute, once both are ready.
    Timed,
}

/// All that one player can say to the other. Version 1 wrote a phrase as its place here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
