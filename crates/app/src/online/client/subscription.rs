//! How far a client has got with the relay.

use seabattle_wire::{Badge, Refusal};

/// Why a room cannot go on for now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Refused(Refusal),
    /// The relay's log lacks a move that the other player made, and has something else in its place.
    Rewritten,
    /// The other player's page is of a later version.
    Newer,
}

impl Trouble {
    /// Whether a retry is unlikely to succeed soon.
    pub(super) fn is_lasting(self) -> bool {
        use Refusal::{EntryTooLarge, RoomCrowded, RoomFull, StoreFull, TooManyRooms};
        match self {
            Self::Refused(refusal) => {
                matches!(refusal, EntryTooLarge | RoomFull | RoomCrowded | TooManyRooms | StoreFull)
            }
            Self::Rewritten | Self::Newer => true,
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
    pub present: Vec<Badge>,
}
