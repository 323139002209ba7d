//! A finished game, and the way on to the next.

mod rivalry;
mod story;
mod verdict;

pub use rivalry::Rivalry;
pub use story::{PriorKnowledge, Story};
pub use verdict::Verdict;

use super::{Action, KnownBattle, Remark, SeaTable};
use crate::store::Solo;
use crate::table::play::Play;

impl SeaTable {
    pub(super) fn offers_on_result(&self, action: Action, game: &KnownBattle) -> bool {
        let seated = game.seats.has_local();
        match (action, game.seats.solo()) {
            // A day has one try, so only an earlier game can follow it.
            (Action::Again, Some(Solo::Daily { .. })) => self.waiting().is_some(),
            (Action::Again, _) => seated,
            (Action::Compose, Some(Solo::Challenge(_))) => true,
            _ => false,
        }
    }

    pub(super) fn press_on_result(&mut self, action: Action) -> Option<Remark> {
        // The result of a challenge stays, since it may not have been sent yet.
        if action == Action::Compose || (self.offers(Action::Compose) && self.waiting().is_none()) {
            self.compose();
        } else if self.remote.is_some() {
            self.play(Play::Again);
        } else if self.seats().date().is_some() {
            // The day's one try stays in the slot, under the earlier game.
            let earlier = self.slot.games.remove(self.waiting()?);
            self.slot.games.push(earlier);
        } else {
            self.slot.setup.opener = self.slot.games.pop()?.referee.first().other();
            self.seal(self.level());
        }
        None
    }
}
