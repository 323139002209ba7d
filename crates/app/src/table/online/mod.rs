//! The lobby: every online room of this device, over one socket. One of them may be open on the page.

mod connection;
mod link;
mod record;
mod remote;
mod situation;
#[cfg(test)]
pub mod tests;

use connection::{Connection, Step};
pub use link::RoomLink;
use record::finished_match;
use seabattle_engine::chance::fresh_bytes;
use seabattle_engine::games::GameKind;
use situation::is_in_play;
pub use situation::{Situation, has_offered_rematch, is_awaited, latest_phrase, must_place, names};

use crate::online::{Action, Client, Invite, Reply, Request, RoomId, SavedRoom, SeatKey};
use crate::store::Match;

/// How many seconds a friend must be gone before ending the game is offered. A reload takes less.
const GONE_AFTER: u64 = 10;
/// How many seconds a device keeps a room in which no game is being played.
const IDLE_ROOM_LIFE: u64 = 7 * 24 * 60 * 60;
/// The same for a room that never reached a relay, so that a site without one soon stops looking for it.
const UNMADE_ROOM_LIFE: u64 = 10 * 60;
/// Each finished room holds a whole log, so only the latest few wait for a rematch.
const FINISHED_ROOMS_KEPT: usize = 4;

/// What the lobby wants done, in this order.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Save(RoomId, SavedRoom),
    Forget(RoomId),
    /// Drop any socket, and open a new one.
    Connect,
    Send(Vec<u8>),
    /// Put these in the record, then call [`Lobby::mark_filed`] with the room and the number.
    File(RoomId, usize, Vec<Match>),
}

#[derive(Default)]
pub struct Lobby {
    clients: Vec<Client>,
    open: Option<RoomId>,
    connection: Connection,
    /// The site's address for other devices, as the relay knows it.
    site: String,
    /// In seconds since 1970.
    now: u64,
    /// Since when the open room has been held up by the friend.
    held_up_since: Option<u64>,
    /// The rooms whose results are on their way to the record. One that fails stays here until the next visit.
    filing: Vec<RoomId>,
    effects: Vec<Effect>,
}

impl Lobby {
    /// Takes up the rooms that the device has stored, and lets go of those that nobody will come back to.
    pub fn new(mut stored: Vec<SavedRoom>, now: u64) -> Self {
        let mut lobby = Self { now, ..Self::default() };
        let mut finished = 0;
        while let Some(latest) = (0..stored.len()).max_by_key(|&index| stored[index].saved_at) {
            let saved = stored.swap_remove(latest);
            let Some(client) = Client::restore(&saved) else { continue };
            let has_guest = client.state().is_some_and(|state| state.has_guest());
            let is_finished = has_guest && is_finished(&client);
            let is_idle = is_finished || !has_guest;
            finished += usize::from(is_finished);
            let life = if client.state().is_some() { IDLE_ROOM_LIFE } else { UNMADE_ROOM_LIFE };
            let is_stale = now.saturating_sub(saved.saved_at) > life;
            if (is_idle && is_stale) || (is_finished && finished > FINISHED_ROOMS_KEPT) {
                lobby.effects.push(Effect::Forget(client.room()));
            } else {
                lobby.clients.push(client);
            }
        }
        lobby
    }

    pub fn clients(&self) -> &[Client] {
        &self.clients
    }

    /// The client of the room that is on the page.
    pub fn client(&self) -> Option<&Client> {
        self.clients.iter().find(|client| Some(client.room()) == self.open)
    }

    pub fn client_mut(&mut self) -> Option<&mut Client> {
        self.find(self.open?)
    }

    pub fn situation(&self) -> Option<Situation> {
        self.client().map(|client| Situation::of(client, self.is_cut_off()))
    }

    pub fn is_cut_off(&self) -> bool {
        self.connection.has_failed()
    }

    pub fn site(&self) -> &str {
        &self.site
    }

    /// Whether the friend has kept the player waiting for long enough to offer an end.
    pub fn friend_has_gone(&self) -> bool {
        self.held_up_since.is_some_and(|since| self.now.saturating_sub(since) >= GONE_AFTER)
    }

    /// Makes a room, and opens it.
    pub fn host(&mut self, game: GameKind, name: &str) {
        self.add_and_open(Client::host(Invite(fresh_bytes()), SeatKey::new(fresh_bytes()), game, name));
    }

    /// Takes back the open invite and makes one to `game`, unless a guest has come or the game is the same.
    pub fn replace_invite(&mut self, game: GameKind, name: &str) -> bool {
        let differs = self.client().and_then(Client::state).is_some_and(|state| state.game() != game);
        let is_due = differs && self.situation() == Some(Situation::AwaitingGuest);
        if is_due {
            self.stop_waiting();
            self.host(game, name);
        }
        is_due
    }

    /// The other room that most deserves a look: one that waits for the player, or else one in play.
    pub fn foremost_other(&self) -> Option<&Client> {
        let mut others = self.clients.iter().filter(|client| Some(client.room()) != self.open);
        let awaited = others.clone().find(|client| is_awaited(client));
        awaited.or_else(|| others.find(|client| self.open.is_none() && is_in_play(client)))
    }

    /// Opens a room by its link. A seat that this device already holds there is never given up for another.
    pub fn visit(&mut self, invite: Invite, key: Option<SeatKey>) {
        match self.find(invite.room()) {
            Some(known) if known.takes_part() || key.is_none() => self.show(Some(invite.room())),
            _ => self.add_and_open(Client::visit(invite, key.unwrap_or_else(|| SeatKey::new(fresh_bytes())))),
        }
    }

    /// Takes the open room off the page. A game in it goes on.
    pub fn leave(&mut self) {
        self.show(None);
    }

    /// Gives up the open room for good.
    pub fn forget_open_room(&mut self) {
        if let Some(room) = self.open.take() {
            self.drop_client(room);
            self.effects.push(Effect::Forget(room));
        }
    }

    /// Takes back the invite, or gives up on a friend who has gone.
    pub fn stop_waiting(&mut self) {
        let is_due = self.friend_has_gone() || self.situation() == Some(Situation::AwaitingGuest);
        if let Some(client) = self.client_mut().filter(|_| is_due) {
            client.plan(Action::StopWaiting);
        }
    }

    /// Takes up a room as another tab has stored it.
    pub fn follow(&mut self, saved: &SavedRoom) {
        match saved.invite().and_then(|invite| self.find(invite.room())) {
            Some(client) => client.follow(saved),
            None => self.clients.extend(Client::restore(saved)),
        }
    }

    pub fn mark_filed(&mut self, room: RoomId, progress: usize) {
        self.filing.retain(|&other| other != room);
        if let Some(client) = self.find(room) {
            client.mark_filed(progress);
        }
    }

    pub fn receive(&mut self, frame: &[u8]) {
        self.connection.heard(self.now);
        match Reply::decode(frame) {
            Some((_, Reply::Hello(site))) => self.site = site,
            Some((room, reply)) => {
                if let Some(client) = self.find(room) {
                    client.receive(reply);
                }
            }
            None => {}
        }
    }

    pub fn socket_closed(&mut self) {
        self.connection.closed(self.now);
        self.clients.iter_mut().for_each(Client::disconnect);
    }

    /// The page is back in view, or the device is back on a network.
    pub fn wake(&mut self) {
        self.connection.hurry();
    }

    /// Call it once a second.
    pub fn tick(&mut self) {
        if self.connection.is_open() {
            self.clients.iter_mut().for_each(Client::tick);
        }
    }

    pub fn set_clock(&mut self, now: u64) {
        self.now = now;
    }

    /// Call it after every change.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.keep_connected();
        let is_held_up = self.client().is_some_and(is_held_up);
        self.held_up_since = self.held_up_since.or(Some(self.now)).filter(|_| is_held_up);

        for client in &mut self.clients {
            let room = client.room();
            if let Some(mut saved) = client.take_unsaved() {
                saved.saved_at = self.now;
                self.effects.push(Effect::Save(room, saved));
            }
            if self.connection.is_open() {
                self.effects
                    .extend(client.take_requests().iter().map(|request| Effect::Send(request.encode(room))));
            }
            let unfiled = client.unfiled();
            if !unfiled.is_empty() && !self.filing.contains(&room) {
                let games =
                    unfiled.into_iter().filter_map(|(number, round)| finished_match(client, number, round));
                self.effects.push(Effect::File(room, client.progress(), games.collect()));
                self.filing.push(room);
            }
        }
        std::mem::take(&mut self.effects)
    }

    fn find(&mut self, room: RoomId) -> Option<&mut Client> {
        self.clients.iter_mut().find(|client| client.room() == room)
    }

    fn add_and_open(&mut self, client: Client) {
        let room = client.room();
        self.drop_client(room);
        self.clients.insert(0, client);
        self.show(Some(room));
    }

    fn show(&mut self, room: Option<RoomId>) {
        if let Some(left) = self.client().filter(|client| Some(client.room()) != room) {
            if !left.takes_part() {
                self.drop_client(left.room());
            } else if left.state().is_none() {
                // It was never made, so nobody has its link.
                self.forget_open_room();
            }
        }
        (self.open, self.held_up_since) = (room, None);
        self.connection.hurry();
    }

    fn drop_client(&mut self, room: RoomId) {
        if self.connection.is_open() {
            self.effects.push(Effect::Send(Request::Unsubscribe.encode(room)));
        }
        self.clients.retain(|client| client.room() != room);
    }

    /// A device with no rooms opens no socket.
    fn keep_connected(&mut self) {
        if self.clients.is_empty() && !self.connection.is_open() {
            return;
        }
        match self.connection.step(self.now) {
            Some(Step::Connect) => self.effects.push(Effect::Connect),
            Some(Step::Ping) => self.effects.push(Effect::Send(Request::Ping(0).encode(RoomId::default()))),
            Some(Step::GiveUp) => self.socket_closed(),
            None => {}
        }
    }
}

/// Whether its last game is over, and the record has it.
fn is_finished(client: &Client) -> bool {
    let is_settled = |seat| client.state().is_some_and(|state| state.round().is_settled_for(seat));
    client.seat().is_some_and(is_settled) && client.unfiled().is_empty()
}

/// Whether the friend is away, or their device does not do its part. A player who is cut off cannot tell.
fn is_held_up(client: &Client) -> bool {
    let Some((state, seat)) = client.state().zip(client.seat()) else { return false };
    let is_missing = !client.is_present(seat.other()) || state.round().waits_for_device(seat.other());
    is_missing && state.has_guest() && client.is_live() && client.may(&Action::StopWaiting)
}
