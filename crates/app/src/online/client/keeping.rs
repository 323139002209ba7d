//! Saving a client, and keeping step with another tab through what that one saved.

use super::Client;
use crate::online::keys::SeatKey;
use crate::online::log::Log;
use crate::online::saved::{SavedRoom, decode, encode, read_plan, read_secret};

impl Client {
    /// Gives nothing if what was saved is damaged.
    pub fn restore(saved: &SavedRoom) -> Option<Self> {
        let mut client = Self::visit(saved.invite()?, SeatKey::new(read_secret(&saved.key)?));
        let entries = saved.log.iter().map(|entry| decode(entry)).collect::<Option<_>>()?;
        client.log = Log::restore(client.invite, entries, &saved.ignored);
        client.plans = saved.plans.iter().map(|plan| read_plan(plan)).collect::<Option<_>>()?;
        client.filed = saved.filed;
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
            log: self.log.entries().iter().map(|entry| encode(entry)).collect(),
            ignored: self.log.ignored().into(),
            plans: self.plans.iter().map(|plan| encode(&plan.to_bytes())).collect(),
            filed: self.filed,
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
        let held = self.log.len();
        let is_same = |(ours, theirs): (&Vec<u8>, &String)| encode(ours) == *theirs;
        if saved.log.len() < held || !self.log.entries().iter().zip(&saved.log).all(is_same) {
            // The relay will bring that tab up to date, and it then saves its plans again.
            return;
        }
        for entry in saved.log[held..].iter().map_while(|entry| decode(entry)) {
            self.take(entry);
        }
        for plan in saved.plans.iter().filter_map(|plan| read_plan(plan)) {
            if !self.plans.contains(&plan)
                && (self.may(&plan) || !self.plans.iter().any(|it| it.is_like(&plan)))
            {
                self.plans.push(plan);
            }
        }
        self.filed = self.filed.max(saved.filed);
        self.grown = false;
        self.unsaved |= self.plans.len() > saved.plans.len();
    }
}
