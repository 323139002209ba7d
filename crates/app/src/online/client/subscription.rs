//! How far a client has got with the relay.

use seabattle_wire::{PublicKey, Record, Refusal};

/// Why a room cannot go on for now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Refused(Refusal),
    /// The relay's log lacks a move that the other player made, and has something else in its place.
    Rewritten,
    /// The relay sent an entry that nobody signed, or an envelope that misses its hash.
    Forged,
    /// The room was made by a later version.
    Newer,
}

impl Trouble {
    /// Whether the game cannot go on at this relay.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Rewritten | Self::Forged | Self::Refused(Refusal::Expired | Refusal::NotASeat))
    }

    /// Whether a retry is unlikely to succeed soon.
    pub(super) fn is_lasting(self) -> bool {
        use Refusal::{
            EntryTooLarge, Expired, NotASeat, RoomCrowded, RoomFull, ShareFull, StoreFull, TooManyRooms,
        };
        match self {
            Self::Refused(refusal) => {
                matches!(
                    refusal,
                    EntryTooLarge
                        | Expired
                        | NotASeat
                        | RoomFull
                        | RoomCrowded
                        | TooManyRooms
                        | StoreFull
                        | ShareFull
                )
            }
            Self::Rewritten | Self::Forged | Self::Newer => true,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum SubscriptionStage {
    #[default]
    Unsubscribed,
    CatchingUp,
    /// The relay's log is shorter than ours, and what it lacks has yet to be sent.
    Refilling,
    Live,
}

#[derive(Clone, Default)]
pub(super) struct Subscription {
    pub stage: SubscriptionStage,
    /// How many entries the relay is known to hold just as we do.
    pub agreed: usize,
    /// Whether an append of the next entry is on its way.
    pub appending: bool,
    pub quiet_seconds: u32,
    pub trouble: Option<Trouble>,
    pub present: Vec<PublicKey>,
    /// Records that the relay has stamped afresh, from number `agreed - restamped.len()` on. They are folded in one go.
    pub restamped: Vec<Record>,
    /// The number of the entry that the friend was last rung about.
    pub rung: Option<u32>,
}
