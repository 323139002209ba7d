//! A finished game, and the way on to the next.

mod rivalry;
mod story;

pub use rivalry::Rivalry;
pub use story::{PriorKnowledge, Story};

use super::{Action, KnownGame, Play, Remark, Request, SeaTable};
use crate::store::{Seat, Solo};

impl SeaTable {
    pub(super) fn offers_on_result(&self, action: Action, game: &KnownGame) -> bool {
        let seated = game.seats.0.iter().any(Seat::is_local);
        match (action, game.seats.solo()) {
            // A day has one try, so only an earlier game can follow it.
            (Action::Again, Some(Solo::Daily { .. })) => self.waiting().is_some(),
            (Action::Again, _) => seated,
            (Action::Compose, Some(Solo::Challenge(_))) => true,
            _ => false,
        }
    }

    pub(super) fn press_on_result(&mut self, action: Action) -> Option<Remark> {
        if action == Action::Compose {
            self.compose();
        } else if self.room.is_some() {
            self.requests.push(Request::Send(Play::Again));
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

    /// Puts the game on the table in line for the history, if it has just ended.
    pub(super) fn file_if_over(&mut self) {
        let Some(finished) = self.slot.games.last().filter(|game| game.is_over()).cloned() else { return };
        self.remember_as_seen(&finished);
        self.slot.unfiled.push(finished);
        self.requests.push(Request::File);
    }
}
