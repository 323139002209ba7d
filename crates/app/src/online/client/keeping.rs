//! Saving a client, and keeping step with another tab through what that one saved.

use super::Client;
use crate::online::keys::SeatKey;
use crate::online::log::Log;
use crate::online::saved::{SavedRoom, encode, read_secret};

impl Client {
    /// Gives nothing if what was saved is damaged.
    pub fn restore(saved: &SavedRoom) -> Option<Self> {
        let mut client = Self::visit(saved.invite()?, SeatKey::new(read_secret(&saved.key)?));
        client.log = Log::restore(client.invite, saved.records()?, &saved.doubtful);
        (client.plans, client.filed, client.seen) = (saved.plans.clone(), saved.filed.clone(), saved.seen);
        client.lost_move.clone_from(&saved.lost_move);
        Some(client)
    }

    /// What must be stored before any request is sent. A watcher stores nothing.
    pub fn take_unsaved(&mut self) -> Option<SavedRoom> {
        // A backlog is saved once, at its end, and not once for each of its entries.
        if !self.unsaved && (!self.grown || self.is_catching_up()) {
            return None;
        }
        (self.unsaved, self.grown) = (false, false);
        self.takes_part().then(|| SavedRoom {
            invite: encode(&self.invite.0),
            key: encode(&self.key.secret()),
            log: self.log.records().iter().map(|record| encode(&record.encode())).collect(),
            doubtful: self.log.doubtful().into(),
            plans: self.plans.clone(),
            lost_move: self.lost_move.clone(),
            filed: self.filed.clone(),
            seen: self.seen,
            saved_at: 0,
        })
    }

    /// Takes up what another tab has saved of this room: its seat, its entries and its plans.
    pub fn follow(&mut self, saved: &SavedRoom) {
        if saved.key != encode(&self.key.secret()) {
            if let Some(other) = Self::restore(saved).filter(|_| self.seat().is_none()) {
                *self = other;
            }
            return;
        }
        self.seen = self.seen.max(saved.seen);
        let Some(records) = saved.records().filter(|records| records.starts_with(self.log.records())) else {
            // The relay will bring that tab up to date, and it then saves its plans again.
            return;
        };
        for record in records.into_iter().skip(self.log.len()) {
            self.take(record);
        }
        for plan in &saved.plans {
            if !self.plans.iter().any(|ours| ours == plan || ours.action.is_like(&plan.action)) {
                self.plans.push(plan.clone());
                self.revision = self.revision.wrapping_add(1);
            }
        }
        self.lost_move.clone_from(&saved.lost_move);
        self.filed.clone_from(&saved.filed);
        self.grown = false;
        self.unsaved |= self.plans.len() > saved.plans.len();
    }
}
