//! Who follows which room on this relay, and how they hear that it has changed.
//!
//! A room keeps only its latest state, so nothing queues up behind a slow follower. One that has missed
//! something reads it from the store.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use bytes::Bytes;
use seabattle_wire::{Badge, Refusal, RoomId};
use tokio::sync::{mpsc, watch};

pub type ConnectionId = u64;

#[derive(Clone, Default)]
pub struct RoomState {
    /// How often `length` has been set. Two writers may announce out of order, so a follower who has missed an
    /// announcement cannot trust `length`.
    pub announcements: u64,
    pub length: u32,
    /// The entry before `length`, if it is at hand.
    pub last_entry: Option<Bytes>,
    followers: Vec<(ConnectionId, Badge)>,
    on_other_relays: Vec<Badge>,
}

impl RoomState {
    pub fn badges_seen_by(&self, viewer: ConnectionId) -> Vec<Badge> {
        let others = self.followers.iter().filter(|(follower, _)| *follower != viewer);
        others.map(|(_, badge)| badge).chain(&self.on_other_relays).copied().collect()
    }

    fn announce(&mut self, length: u32, last_entry: Option<Bytes>) {
        self.announcements += 1;
        self.length = length;
        self.last_entry = last_entry;
    }
}

/// What the other relays should hear of.
pub enum Change {
    Log(RoomId),
    Followers(RoomId),
}

pub struct Hub {
    rooms: Mutex<HashMap<RoomId, watch::Sender<RoomState>>>,
    to_cluster: Option<mpsc::UnboundedSender<Change>>,
}

impl Hub {
    pub fn alone() -> Self {
        Self { rooms: Mutex::default(), to_cluster: None }
    }

    pub fn in_cluster(changes: mpsc::UnboundedSender<Change>) -> Self {
        Self { rooms: Mutex::default(), to_cluster: Some(changes) }
    }

    /// Takes one of a room's `places`.
    pub fn enter(
        self: &Arc<Self>,
        room: RoomId,
        connection: ConnectionId,
        badge: Badge,
        places: usize,
    ) -> Result<Place, Refusal> {
        let mut rooms = self.rooms();
        let state = rooms.entry(room).or_default();
        if state.borrow().badges_seen_by(connection).len() >= places {
            return Err(Refusal::RoomCrowded);
        }
        state.send_modify(|state| state.followers.push((connection, badge)));
        self.tell_cluster(Change::Followers(room));
        Ok(Place { hub: self.clone(), room, connection, state: state.clone() })
    }

    /// Tells a room's followers of an entry that is in the store.
    pub fn announce(&self, room: RoomId, number: u32, entry: Bytes) {
        if let Some(state) = self.rooms().get(&room) {
            state.send_modify(|state| state.announce(number + 1, Some(entry)));
        }
        self.tell_cluster(Change::Log(room));
    }

    /// Takes in what the shared database says of a room.
    pub fn learn(&self, room: RoomId, length: u32, last_entry: Option<&[u8]>, on_other_relays: &[Badge]) {
        if let Some(state) = self.rooms().get(&room) {
            state.send_if_modified(|state| {
                let is_news = state.length != length || state.on_other_relays != on_other_relays;
                if state.length != length {
                    state.announce(length, last_entry.map(Bytes::copy_from_slice));
                }
                on_other_relays.clone_into(&mut state.on_other_relays);
                is_news
            });
        }
    }

    pub fn followed_rooms(&self) -> Vec<RoomId> {
        self.rooms().keys().copied().collect()
    }

    pub fn is_followed(&self, room: &RoomId) -> bool {
        self.rooms().contains_key(room)
    }

    /// Those of this relay's own connections.
    pub fn badges(&self, room: &RoomId) -> Vec<Badge> {
        let badges = |state: &RoomState| state.followers.iter().map(|(_, badge)| *badge).collect();
        self.rooms().get(room).map(|state| badges(&state.borrow())).unwrap_or_default()
    }

    fn tell_cluster(&self, change: Change) {
        if let Some(cluster) = &self.to_cluster {
            // Nobody listens only once the relay has left the cluster, on its way out.
            let _ = cluster.send(change);
        }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<RoomId, watch::Sender<RoomState>>> {
        self.rooms.lock().expect("nothing panics under this lock")
    }
}

/// A connection's place in a room, given up when dropped.
pub struct Place {
    hub: Arc<Hub>,
    room: RoomId,
    connection: ConnectionId,
    state: watch::Sender<RoomState>,
}

impl Place {
    pub fn watch(&self) -> watch::Receiver<RoomState> {
        self.state.subscribe()
    }

    /// Changes badge without leaving, which the others would notice.
    pub fn change_badge(&self, badge: Badge) {
        self.state.send_modify(|state| {
            let own = state.followers.iter_mut().filter(|(follower, _)| *follower == self.connection);
            own.for_each(|(_, shown)| *shown = badge);
        });
        self.hub.tell_cluster(Change::Followers(self.room));
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut rooms = self.hub.rooms();
        self.state.send_modify(|state| state.followers.retain(|(follower, _)| *follower != self.connection));
        if self.state.borrow().followers.is_empty() {
            rooms.remove(&self.room);
        }
        self.hub.tell_cluster(Change::Followers(self.room));
    }
}
