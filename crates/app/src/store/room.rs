//! An online room as a stored format.

use seabattle_engine::error::{Error, Result};

use super::{Conflict, Stored};
use crate::online::{Client, SavedRoom};

impl SavedRoom {
    pub fn is_in_play(&self) -> bool {
        Client::restore(self).is_some_and(|client| client.round().is_some_and(|round| !round.is_over()))
    }
}

impl Stored for SavedRoom {
    fn check(&self) -> Result<()> {
        self.is_readable()
            .then_some(())
            .ok_or_else(|| Error::bad_record("a room's keys or log cannot be read"))
    }

    /// A seat that this device holds is never given up for another. The relay brings either copy up to date.
    fn merge(&mut self, theirs: Self, _: &Self) -> Conflict {
        let is_same_seat = self.has_seat_of(&theirs);
        if self.invite().is_none() || (is_same_seat && self.is_dormant()) {
            *self = theirs;
            return Conflict(false);
        }
        Conflict(!is_same_seat)
    }
}
