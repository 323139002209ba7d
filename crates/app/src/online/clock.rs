//! Who owes a move, and until when. Times are the relay's, in milliseconds since 1970.

use seabattle_engine::game::Player;
use seabattle_wire::Stamp;

const MINUTE: u64 = 60_000;
const THREE_DAYS: u64 = 3 * 24 * 60 * MINUTE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadline {
    /// Who owes the move.
    pub player: Player,
    pub time: u64,
}

/// Where a game stands. The clock starts again whenever this changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Debt {
    pub player: Player,
    pub moves: usize,
    pub is_timed: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct MoveClock {
    /// The debt, and since when it has stood.
    running: Option<(Debt, u64)>,
    /// When each player last said that they were ready, and when the relay stamped that.
    ready: [Option<(u64, u64)>; 2],
    both_are_ready: bool,
}

impl MoveClock {
    pub fn deadline(&self) -> Option<Deadline> {
        let (Debt { player, is_timed, .. }, since) = self.running?;
        Some(Deadline { player, time: since.saturating_add(if is_timed { MINUTE } else { THREE_DAYS }) })
    }

    /// Call it after each entry, with its time.
    pub fn follow(&mut self, debt: Option<Debt>, time: u64) {
        if self.running.map(|(running, _)| running) != debt {
            self.running = debt.map(|debt| (debt, time));
        }
    }

    pub fn both_are_ready(&self) -> bool {
        self.both_are_ready
    }

    /// It lapses after a minute, or the other could start the clock on someone who has long gone.
    pub fn is_ready(&self, player: Player, now: u64) -> bool {
        self.ready[player.index()]
            .is_some_and(|(said, stamped)| now < said.min(stamped).saturating_add(MINUTE))
    }

    /// Both times must agree with the other's: a player can lie about `said`, and a refill brings stamps together.
    pub fn set_ready(&mut self, player: Player, said: u64, stamped: u64) {
        self.ready[player.index()] = Some((said, stamped));
        self.both_are_ready |=
            self.ready[player.other().index()].is_some_and(|(other_said, other_stamped)| {
                said.abs_diff(other_said) < MINUTE && stamped.abs_diff(other_stamped) < MINUTE
            });
    }

    /// Whether a claim that `claimant` made at `made` holds under this stamp. A relay that has lost the claim stamps
    /// it again at least [`Stamp::STEADY_AFTER`] later, or else not as steady, so a refill never makes one good.
    pub fn upholds(&self, claimant: Player, made: u64, stamp: Stamp) -> bool {
        let is_due = |deadline: Deadline| deadline.player != claimant && deadline.time <= stamp.time;
        self.deadline().is_some_and(is_due)
            && stamp.is_steady
            && stamp.time.abs_diff(made) < Stamp::STEADY_AFTER
    }
}
