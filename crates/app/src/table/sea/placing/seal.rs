//! The computer takes its seat by committing to a fleet and a way of playing.

use seabattle_engine::ai::{Ai, Habits, Level};
use seabattle_engine::coach::Commitment;

use crate::store::SlotName;
use crate::table::sea::{Remark, SeaTable};

impl SeaTable {
    pub fn level(&self) -> Level {
        self.slot.setup.commitment.as_ref().map_or(Level::default(), Commitment::level)
    }

    pub(in crate::table::sea) fn choose_level(&mut self, level: Level) -> Option<Remark> {
        (level != self.level()).then(|| self.seal(level))?
    }

    /// Tells the table what the admiral knows. That changes no game that has begun.
    pub(in crate::table::sea) fn learn(&mut self, habits: Habits) -> Option<Remark> {
        self.own.habits = Some(habits);
        self.keep_sealed().filter(|_| !self.draft().ships().is_empty())
    }

    /// Makes sure that the computer has committed to the coming game, and with what it now knows.
    pub(in crate::table::sea) fn keep_sealed(&mut self) -> Option<Remark> {
        let known = self.own.habits.as_ref().map(|_| self.habits_for(self.level()).to_string());
        let is_current = self.slot.setup.commitment.as_ref().is_some_and(|commitment| {
            let sealed = commitment.habits.as_deref().unwrap_or_default();
            commitment.ai_version == Ai::VERSION && known.is_none_or(|known| known == sealed)
        });
        (self.slot.games.is_empty() && !is_current).then(|| self.seal(self.level()))?
    }

    /// The remark is for a player who may have noted the fingerprint that this replaces.
    pub(in crate::table::sea) fn seal(&mut self, level: Level) -> Option<Remark> {
        if self.name != SlotName::Computer {
            return None;
        }
        let commitment = Commitment::draw(self.draft().rules(), level, &self.habits_for(level));
        self.slot.setup.commitment.replace(commitment).map(|_| Remark::Resealed)
    }

    /// How many of the player's games under these rules the admiral can learn from.
    pub fn games_studied(&self) -> usize {
        self.habits_for(Level::Admiral).games_under(self.draft().rules())
    }

    /// Whether the computer has met the fleet on the board before, and will expect it.
    pub fn opponent_knows_the_fleet(&self) -> bool {
        self.coming_seats().commitment().is_some() && self.habits_for(self.level()).has_seen(self.draft())
    }

    fn habits_for(&self, level: Level) -> Habits {
        self.own.habits.clone().filter(|_| level == Level::Admiral).unwrap_or_default()
    }
}
