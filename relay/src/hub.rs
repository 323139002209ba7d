//! Who follows which room on this relay, and how they hear that it has changed.
//!
//! A room keeps only its latest state, so nothing queues up behind a slow follower. One that has missed
//! something reads it from the store.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use bytes::Bytes;
use seabattle_wire::{PublicKey, Refusal, RoomId};
use tokio::sync::{mpsc, watch};

pub type ConnectionId = u64;

/// The key of a connection that has proved none. No signature by it passes.
pub const NO_KEY: PublicKey = [0; 32];
/// How many connections a seat may have however crowded the room is. A phone's lost ones linger for a while.
const SEAT_PLACES: usize = 4;

#[derive(Clone, Default)]
pub struct RoomState {
    /// How often `length` has been set. Two writers may announce out of order, so a follower who has missed an
    /// announcement cannot trust `length`.
    pub announcements: u64,
    pub length: u32,
    /// The record before `length`, if it is at hand.
    pub last_record: Option<Bytes>,
    followers: Vec<(ConnectionId, PublicKey)>,
    on_other_relays: Vec<PublicKey>,
}

impl RoomState {
    pub fn keys_seen_by(&self, viewer: ConnectionId) -> Vec<PublicKey> {
        let others = self.followers.iter().filter(|(follower, _)| *follower != viewer);
        others.map(|(_, key)| key).chain(&self.on_other_relays).copied().collect()
    }

    fn announce(&mut self, length: u32, last_record: Option<Bytes>) {
        self.announcements += 1;
        self.length = length;
        self.last_record = last_record;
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

    /// Takes one of a room's `places`, or one of those that are kept for a seat.
    pub fn enter(
        self: &Arc<Self>,
        room: RoomId,
        connection: ConnectionId,
        key: PublicKey,
        is_seat: bool,
        places: usize,
    ) -> Result<Place, Refusal> {
        let mut rooms = self.rooms();
        let state = rooms.entry(room).or_default();
        let others = state.borrow().keys_seen_by(connection);
        let has_own_place = is_seat && others.iter().filter(|other| **other == key).count() < SEAT_PLACES;
        if others.len() >= places && !has_own_place {
            return Err(Refusal::RoomCrowded);
        }
        state.send_modify(|state| state.followers.push((connection, key)));
        self.tell_cluster(Change::Followers(room));
        Ok(Place { hub: self.clone(), room, connection, key, state: state.clone() })
    }

    /// Tells a room's followers of an entry that is in the store.
    pub fn announce(&self, room: RoomId, number: u32, record: Bytes) {
        if let Some(state) = self.rooms().get(&room) {
            state.send_modify(|state| state.announce(number + 1, Some(record)));
        }
        self.tell_cluster(Change::Log(room));
    }

    /// Takes in what the shared database says of a room.
    pub fn learn(
        &self,
        room: RoomId,
        length: u32,
        last_record: Option<&[u8]>,
        on_other_relays: &[PublicKey],
    ) {
        if let Some(state) = self.rooms().get(&room) {
            state.send_if_modified(|state| {
                let is_news = state.length != length || state.on_other_relays != on_other_relays;
                if state.length != length {
                    state.announce(length, last_record.map(Bytes::copy_from_slice));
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
    pub fn keys(&self, room: &RoomId) -> Vec<PublicKey> {
        let keys = |state: &RoomState| state.followers.iter().map(|(_, key)| *key).collect();
        self.rooms().get(room).map(|state| keys(&state.borrow())).unwrap_or_default()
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
    pub key: PublicKey,
    state: watch::Sender<RoomState>,
}

impl Place {
    pub fn watch(&self) -> watch::Receiver<RoomState> {
        self.state.subscribe()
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
