//! Devices as a page runs them: each does what its lobby asks, with a storage, a history and a socket to one relay.

use std::collections::BTreeMap;

use seabattle_engine::games::GameKind;

use crate::online::tests::cheating::victims;
use crate::online::tests::relay::Relay;
use crate::online::tests::{GUEST, HOST, INVITE, NOON, WATCHER, cells, fleet, key, small_battle};
use crate::online::{Action, Client, Pace, Reply, Request, SavedRoom};
use crate::store::{Match, Stored};
use crate::table::online::{Effect, Lobby, Offer, RoomView};
use crate::table::play::Play;

#[derive(Default)]
pub struct Device {
    pub lobby: Lobby,
    /// The text of the one room.
    pub stored: Option<String>,
    pub history: BTreeMap<String, Match>,
    /// How many times a game was put into the history, or taken out.
    pub filings: usize,
    is_offline: bool,
}

pub struct Friends {
    /// The host's, the guest's and a watcher's.
    pub devices: [Device; 3],
    pub relay: Relay,
}

impl Default for Friends {
    fn default() -> Self {
        let devices = [(); 3].map(|()| Device { lobby: Lobby::new(Vec::new(), NOON), ..Device::default() });
        Self { devices, relay: Relay::new(INVITE.room()) }
    }
}

impl Friends {
    /// The guest and the watcher have opened the invite.
    pub fn invited(game: GameKind, pace: Pace) -> Self {
        let mut friends = Self::default();
        friends.lobby(HOST).add_and_open(Client::host(INVITE, key(HOST), game, pace, "Anna"));
        [GUEST, WATCHER].into_iter().for_each(|id| friends.lobby(id).visit(INVITE, None));
        friends.settle();
        friends
    }

    pub fn joined(game: GameKind, pace: Pace) -> Self {
        let mut friends = Self::invited(game, pace);
        friends.plan(GUEST, Action::Join("Boris".into()));
        friends
    }

    pub fn placed(pace: Pace) -> Self {
        let mut friends = Self::joined(small_battle(), pace);
        friends.place();
        friends
    }

    /// The guest has missed at F1, so it is the host's turn.
    pub fn in_battle() -> Self {
        let mut friends = Self::placed(Pace::TakeYourTime);
        friends.fire(GUEST, "F1");
        friends
    }

    pub fn lobby(&mut self, id: usize) -> &mut Lobby {
        &mut self.devices[id].lobby
    }

    pub fn room(&self, id: usize) -> RoomView<'_> {
        self.devices[id].lobby.open_room().unwrap()
    }

    pub fn saved(&self, id: usize) -> SavedRoom {
        SavedRoom::read(self.devices[id].stored.as_ref().unwrap()).unwrap()
    }

    /// The only game in the device's history.
    pub fn recorded(&self, id: usize) -> &Match {
        assert_eq!(self.devices[id].history.len(), 1);
        self.devices[id].history.values().next().unwrap()
    }

    pub fn plan(&mut self, id: usize, action: Action) {
        self.lobby(id).client_mut().unwrap().plan(action);
        self.settle();
    }

    pub fn play(&mut self, id: usize, play: Play) {
        play.make(self.lobby(id).client_mut().unwrap());
        self.settle();
    }

    pub fn place(&mut self) {
        [HOST, GUEST].into_iter().for_each(|id| self.play(id, Play::HandIn(fleet())));
    }

    pub fn fire(&mut self, id: usize, names: &str) {
        cells(names).into_iter().for_each(|cell| self.play(id, Play::Move(vec![cell])));
    }

    pub fn accept(&mut self, id: usize, offer: Offer) {
        assert!(self.room(id).offers(offer), "{offer:?} is not on offer");
        self.lobby(id).accept(offer);
        self.settle();
    }

    pub fn go_offline(&mut self, id: usize) {
        self.devices[id].is_offline = true;
        self.relay.disconnect(id);
        self.lobby(id).socket_closed();
        self.settle();
    }

    pub fn go_online(&mut self, id: usize) {
        self.devices[id].is_offline = false;
        self.lobby(id).wake();
        self.settle();
    }

    /// Opens the site afresh, with no room on the page.
    pub fn reopen(&mut self, id: usize) {
        self.relay.disconnect(id);
        self.devices[id].lobby = Lobby::new(vec![self.saved(id)], self.relay.clock.now);
        self.go_online(id);
    }

    pub fn wait(&mut self, time: u64) {
        self.relay.clock.now += time;
        for device in &mut self.devices {
            device.lobby.set_clock(self.relay.clock.now);
            device.lobby.tick();
        }
        self.settle();
    }

    /// Carries frames and effects until there are none.
    pub fn settle(&mut self) {
        let is_quiet = (0..1000).any(|_| [HOST, GUEST, WATCHER].map(|id| self.serve(id)) == [false; 3]);
        assert!(is_quiet, "the lobbies never fall silent");
    }

    /// Hands the device a frame, does what it then asks, and says whether there was any of either.
    fn serve(&mut self, id: usize) -> bool {
        let (device, reply) = (&mut self.devices[id], self.relay.next_reply(id));
        reply.iter().for_each(|reply| device.lobby.receive(&reply.encode(self.relay.room)));
        let effects = device.lobby.take_effects();
        let is_busy = reply.is_some() || !effects.is_empty();
        for effect in effects {
            match effect {
                Effect::Save(_, saved) => device.stored = Some(saved.write()),
                Effect::Forget(_) => device.stored = None,
                Effect::Connect if device.is_offline => device.lobby.socket_closed(),
                Effect::Connect => self.relay.reply(id, Reply::Hello(String::new())),
                Effect::Send(frame) => self.relay.handle(id, Request::decode(&frame).unwrap().1),
                Effect::File(filing) => {
                    for (id, game) in filing.games.clone() {
                        device.history.remove(&id);
                        device.history.extend(game.map(|game| (id, game)));
                        device.filings += 1;
                    }
                    device.lobby.mark_filed(filing);
                }
            }
        }
        is_busy
    }
}

/// Hosts whose guests peeked, deposited nonsense, and won with an illegal fleet.
pub fn cheated() -> [Friends; 3] {
    victims().map(|mut victim| {
        let mut friends = Friends::default();
        victim.disconnect();
        friends.lobby(HOST).add_and_open(victim);
        friends.go_offline(HOST);
        friends
    })
}
