//! What the writer and the reader of a link agree on.

use seabattle_engine::ai::Level;
use seabattle_engine::game::Player;
use seabattle_engine::sea_battle::Fleet;

use crate::store::{Challenge, ForfeitCause, Match};

pub(super) const VERSION: u8 = 3;

// A link holds each of these as its place in the list, so the lists only ever grow at the end.
pub(super) const FORFEITS: [ForfeitCause; 4] =
    [ForfeitCause::Left, ForfeitCause::Cheated, ForfeitCause::Withheld, ForfeitCause::Late];
pub(super) const NOBODY_OR_PLAYER: [Option<Player>; 3] = [None, Some(Player::First), Some(Player::Second)];
pub(super) const LEVELS: [Level; 4] = [Level::Cadet, Level::Mate, Level::Captain, Level::Admiral];

/// What a link holds, as its second byte.
pub(super) mod kind {
    pub const FLEET: u8 = 0;
    pub const COMPUTER: u8 = 1;
    pub const FRIEND: u8 = 2;
    pub const DAILY: u8 = 3;
    pub const CHALLENGE: u8 = 4;
    /// An online game as version 2 wrote it, with both fleets or a stand-in.
    pub const OLD_REMOTE: u8 = 5;
    /// A computer with no fleet, which may sit on either side.
    pub const SEEDED_COMPUTER: u8 = 6;
    pub const REMOTE: u8 = 7;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Challenge(Fleet, Challenge),
    Game(Match),
}
