//! Every online room of this device, over one socket. One of them may be open on the page.

use seabattle_engine::chance::fresh_bytes;
use seabattle_engine::games::GameKind;
use seabattle_wire::NO_ROOM;

use super::connection::{Connection, Step};
use super::shelf::{Keeping, sort_out};
use super::{Filing, Offer, RoomView, Situation};
use crate::online::{
    Action, Client, Clock, Invite, Pace, PushTarget, Reply, Request, RoomId, SavedRoom, SeatKey,
};

/// In milliseconds.
const SECOND: u64 = 1000;

/// What the lobby wants done, in this order.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Save(RoomId, SavedRoom),
    Forget(RoomId),
    /// Drop any socket, and open a new one.
    Connect,
    Send(Vec<u8>),
    /// Bring the history into step with this, then call [`Lobby::mark_filed`].
    File(Filing),
}

#[derive(Default)]
pub struct Lobby {
    clients: Vec<Client>,
    /// Seats in rooms that are no longer followed.
    shelved: Vec<SavedRoom>,
    open: Option<RoomId>,
    connection: Connection,
    /// The site's address for other devices, as the relay knows it.
    site: String,
    push_key: Option<[u8; 65]>,
    push_target: Option<PushTarget>,
    /// The rooms for which the relay has been given that, over this socket.
    alerted: Vec<RoomId>,
    /// By the device's clock, in milliseconds since 1970.
    now: u64,
    /// What the relay last said of its own clock, and when.
    heard: Option<(Clock, u64)>,
    /// The rooms and rounds in which the player has pressed Keep firing during this visit.
    firing_ahead: Vec<(RoomId, usize)>,
    /// The rooms whose results are on their way to the record. One that fails stays here until the next visit.
    filing: Vec<RoomId>,
    effects: Vec<Effect>,
}

impl Lobby {
    /// Takes up the rooms that the device has stored.
    pub fn new(stored: Vec<SavedRoom>, now: u64) -> Self {
        let mut lobby = Self { now, ..Self::default() };
        for keeping in sort_out(stored, now / SECOND) {
            match keeping {
                Keeping::Follow(client) => lobby.clients.push(*client),
                Keeping::Forget(client) => lobby.effects.push(Effect::Forget(client.room())),
                Keeping::Shelve(saved) => {
                    let room = saved.invite().filter(|_| !saved.is_dormant()).map(Invite::room);
                    lobby.effects.extend(room.map(|room| Effect::Save(room, saved.dormant())));
                    lobby.shelved.push(saved.dormant());
                }
            }
        }
        lobby
    }

    /// Whether there is any room to follow.
    pub fn is_empty(&self) -> bool {
        self.clients.is_empty()
    }

    /// The room that is on the page.
    pub fn open_room(&self) -> Option<RoomView<'_>> {
        self.clients.iter().find(|client| Some(client.room()) == self.open).map(|client| self.view(client))
    }

    /// The player's games and invites, with those that want their attention first, and then those in play.
    pub fn games(&self) -> Vec<RoomView<'_>> {
        let rooms = self.clients.iter().map(|client| self.view(client));
        let mut games: Vec<_> = rooms
            .filter(|room| room.client.seat().is_some() && (room.has_guest() || room.ending().is_none()))
            .collect();
        games.sort_by_cached_key(|room| {
            2 * u64::from(!room.wants_attention()) + u64::from(room.ending().is_some())
        });
        games
    }

    pub fn client_mut(&mut self) -> Option<&mut Client> {
        self.find(self.open?)
    }

    pub fn site(&self) -> &str {
        &self.site
    }

    /// The key that a browser needs to subscribe to this relay's turn alerts, once the relay has said that it sends them.
    pub fn push_key(&self) -> Option<[u8; 65]> {
        self.push_key
    }

    /// Has the relay ring this browser for each of the player's seats.
    pub fn set_push_target(&mut self, target: PushTarget) {
        self.push_target = Some(target);
        self.alerted.clear();
    }

    /// The invite of a room in which this device has a seat. A turn alert names only the room.
    pub fn invite_to(&self, room: RoomId) -> Option<Invite> {
        let shelved = self.shelved.iter().filter_map(SavedRoom::invite);
        self.clients.iter().map(Client::invite).chain(shelved).find(|invite| invite.room() == room)
    }

    /// Makes a room, and opens it.
    pub fn host(&mut self, game: GameKind, pace: Pace, name: &str) {
        self.add_and_open(Client::host(Invite(fresh_bytes()), SeatKey::new(fresh_bytes()), game, pace, name));
    }

    /// Takes back the open invite and makes one to `game`, unless a guest has come or the game is the same.
    pub fn replace_invite(&mut self, game: GameKind, name: &str) -> bool {
        let inviting = self.open_room().filter(|room| room.situation() == Situation::AwaitingGuest);
        let pace = inviting
            .and_then(|room| room.client.state())
            .filter(|state| state.game() != game)
            .map(|state| state.pace());
        if let Some(pace) = pace {
            self.accept(Offer::CallOff);
            self.host(game, pace, name);
        }
        pace.is_some()
    }

    /// Opens a room by its link. A seat that this device already holds there is never given up for another.
    pub fn visit(&mut self, invite: Invite, key: Option<SeatKey>) {
        let shelved =
            self.shelved.iter().find(|saved| saved.invite() == Some(invite)).and_then(Client::restore);
        match (self.find(invite.room()), shelved) {
            (Some(known), shelved) if known.takes_part() || key.is_none() || shelved.is_some() => {
                self.show(Some(invite.room()))
            }
            (_, Some(client)) => self.add_and_open(client),
            _ => self.add_and_open(Client::visit(invite, key.unwrap_or_else(|| SeatKey::new(fresh_bytes())))),
        }
    }

    /// Takes the open room off the page. A game in it goes on.
    pub fn leave(&mut self) {
        self.show(None);
    }

    /// Does what the open room offers, if it still does.
    pub fn accept(&mut self, offer: Offer) {
        let Some(room) = self.open_room().filter(|room| room.offers(offer)) else { return };
        let (id, now) = (room.client.room(), room.now);
        let action = match offer {
            Offer::KeepFiring => return self.firing_ahead.push((id, room.client.round_number())),
            Offer::Forget => return self.forget(id),
            Offer::Remind => return,
            Offer::Claim => Action::Claim(now),
            Offer::Ready => Action::Ready(now),
            Offer::CallOff => Action::CallOff,
            Offer::WithdrawRematch | Offer::DeclineRematch => Action::NoRematch,
        };
        self.client_mut().into_iter().for_each(|client| client.plan(action.clone()));
    }

    /// Notes that the player has been told how the game in `room` ended.
    pub fn mark_seen(&mut self, room: RoomId) {
        self.find(room).into_iter().for_each(Client::mark_seen);
    }

    /// Takes up a room as another tab, or an import, has stored it.
    pub fn follow(&mut self, saved: &SavedRoom) {
        match saved.invite().and_then(|invite| self.find(invite.room())) {
            _ if saved.is_dormant() => self.shelved.push(saved.clone()),
            Some(client) => client.follow(saved),
            None => self.clients.extend(Client::restore(saved)),
        }
    }

    pub fn mark_filed(&mut self, Filing { room, results, .. }: Filing) {
        self.filing.retain(|&other| other != room);
        if let Some(client) = self.find(room) {
            client.mark_filed(results);
        }
    }

    pub fn receive(&mut self, frame: &[u8]) {
        self.connection.heard(self.now / SECOND);
        match Reply::decode(frame) {
            Some((_, Reply::Hello(site))) => {
                self.site = site;
                // The pong tells the relay's time.
                self.connection.hurry();
            }
            Some((_, Reply::PushKey(key))) => self.push_key = Some(key),
            Some((_, Reply::Pong(_, clock))) => self.heard = Some((clock, self.now)),
            Some((room, reply)) => {
                if let Some(client) = self.find(room) {
                    client.receive(reply);
                }
            }
            None => {}
        }
    }

    pub fn socket_closed(&mut self) {
        self.connection.closed(self.now / SECOND);
        self.alerted.clear();
        self.clients.iter_mut().for_each(Client::disconnect);
    }

    /// The page has closed the socket itself, on being left. That is no sign of trouble.
    pub fn suspend(&mut self) {
        self.socket_closed();
        self.connection = Connection::default();
    }

    /// The page is back in view, or the device is back on a network.
    pub fn wake(&mut self) {
        self.connection.hurry();
    }

    /// Call it once a second.
    pub fn tick(&mut self) {
        if !self.connection.is_open() {
            return;
        }
        self.clients.iter_mut().for_each(Client::tick);
        let seems_out = |room: &RoomView| {
            room.client.is_in_step()
                && !room.is_time_out()
                && room.deadline().is_some_and(|deadline| deadline.time <= room.now)
        };
        if self.clients.iter().map(|client| self.view(client)).any(|room| seems_out(&room)) {
            self.connection.hurry();
        }
    }

    /// In milliseconds since 1970.
    pub fn set_clock(&mut self, now: u64) {
        self.now = now;
    }

    /// Call it after every change.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.keep_connected();
        for client in &mut self.clients {
            let room = client.room();
            let mut requests = if self.connection.is_open() { client.take_requests() } else { Vec::new() };
            if let Some(target) =
                self.push_target.as_ref().filter(|_| client.seat().is_some() && client.is_in_step())
                && !self.alerted.contains(&room)
            {
                self.alerted.push(room);
                requests.push(Request::Alerts(Box::new(target.clone())));
            }
            if let Some(mut saved) = client.take_unsaved() {
                saved.saved_at = self.now / SECOND;
                self.effects.push(Effect::Save(room, saved));
            }
            self.effects.extend(requests.iter().map(|request| Effect::Send(request.encode(room))));
        }
        let rooms = self.clients.iter().filter(|client| !self.filing.contains(&client.room()));
        for filing in rooms.filter_map(|client| Filing::of(self.view(client))).collect::<Vec<_>>() {
            self.filing.push(filing.room);
            self.effects.push(Effect::File(filing));
        }
        std::mem::take(&mut self.effects)
    }

    fn view<'a>(&self, client: &'a Client) -> RoomView<'a> {
        RoomView {
            client,
            is_cut_off: self.connection.has_failed(),
            heard: self.heard.map(|(clock, _)| clock),
            now: self
                .heard
                .map_or(self.now, |(clock, then)| clock.now.saturating_add(self.now.saturating_sub(then))),
            keeps_firing: self.firing_ahead.contains(&(client.room(), client.round_number())),
        }
    }

    fn find(&mut self, room: RoomId) -> Option<&mut Client> {
        self.clients.iter_mut().find(|client| client.room() == room)
    }

    pub(super) fn add_and_open(&mut self, client: Client) {
        let room = client.room();
        self.drop_client(room);
        self.clients.insert(0, client);
        self.show(Some(room));
    }

    fn show(&mut self, room: Option<RoomId>) {
        if let Some(left) =
            self.open_room().map(|open| open.client).filter(|client| Some(client.room()) != room)
        {
            if !left.takes_part() {
                self.drop_client(left.room());
            } else if left.state().is_none() {
                // It was never made, so nobody has its link.
                self.forget(left.room());
            }
        }
        self.open = room;
        self.connection.hurry();
    }

    fn forget(&mut self, room: RoomId) {
        self.open.take_if(|open| *open == room);
        self.drop_client(room);
        self.effects.push(Effect::Forget(room));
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
        match self.connection.step(self.now / SECOND) {
            Some(Step::Connect) => self.effects.push(Effect::Connect),
            Some(Step::Ping) => self.effects.push(Effect::Send(Request::Ping(0).encode(NO_ROOM))),
            Some(Step::GiveUp) => self.socket_closed(),
            None => {}
        }
    }
}
