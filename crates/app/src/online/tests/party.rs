//! Clients on one relay, over a network that loses nothing.

use super::relay::Relay;
use super::*;
use crate::online::RoomState;

pub struct Party {
    pub relay: Relay,
    /// The host, the guest, and any others.
    pub clients: Vec<Client>,
    /// Those that neither send nor hear.
    pub away: Vec<usize>,
}

impl Party {
    pub fn of(clients: Vec<Client>) -> Self {
        Self { relay: Relay::new(clients[HOST].room()), clients, away: Vec::new() }
    }

    /// A room that is made, and two visitors who have not pressed Join.
    pub fn invited(game: GameKind, pace: Pace) -> Self {
        let mut clients = vec![Client::host(INVITE, key(HOST), game, pace, "Anna")];
        clients.extend([GUEST, WATCHER].map(|number| Client::visit(INVITE, key(number))));
        let mut party = Self::of(clients);
        party.settle();
        party
    }

    pub fn joined(game: GameKind, pace: Pace) -> Self {
        let mut party = Self::invited(game, pace);
        party.act(GUEST, Action::Join("Boris".into()));
        party
    }

    /// Both have set [`SHIPS`], and the guest is to open.
    pub fn placed(pace: Pace) -> Self {
        let mut party = Self::joined(small_battle(), pace);
        party.set_fleets();
        party
    }

    /// The guest has missed at F1, so it is the host's turn.
    pub fn in_battle() -> Self {
        let mut party = Self::placed(Pace::TakeYourTime);
        party.fire(GUEST, "F1");
        party
    }

    pub fn set_fleets(&mut self) {
        self.clients.iter_mut().for_each(|client| client.set_fleet(&fleet()));
        self.settle();
    }

    pub fn act(&mut self, client: usize, action: Action) {
        self.clients[client].plan(action);
        self.settle();
    }

    /// Takes a turn at each of these cells.
    pub fn fire(&mut self, client: usize, names: &str) {
        for cell in cells(names) {
            self.clients[client].play(vec![cell]);
            self.settle();
        }
    }

    pub fn claim(&mut self, client: usize) {
        self.act(client, Action::Claim(self.relay.clock.now));
    }

    pub fn ready(&mut self, client: usize) {
        self.act(client, Action::Ready(self.relay.clock.now));
    }

    pub fn wait(&mut self, time: u64) {
        self.relay.clock.now += time;
    }

    pub fn leave(&mut self, client: usize) {
        self.away.push(client);
        self.relay.disconnect(client);
        self.clients[client].disconnect();
        self.settle();
    }

    pub fn come_back(&mut self, client: usize) {
        self.away.retain(|&other| other != client);
        self.settle();
    }

    /// The relay comes back with its first `kept` entries, and nobody has returned to it yet.
    pub fn lose_all_but(&mut self, kept: usize) {
        self.relay.restart(kept);
        self.clients.iter_mut().for_each(Client::disconnect);
        self.away = (0..self.clients.len()).collect();
    }

    pub fn wipe(&mut self) {
        self.lose_all_but(0);
    }

    /// Sends what the client has planned. It is gone before any answer comes.
    pub fn send_and_vanish(&mut self, client: usize) {
        self.clients[client]
            .take_requests()
            .into_iter()
            .for_each(|request| self.relay.handle(client, request));
        self.leave(client);
    }

    /// Carries frames until there are none.
    pub fn settle(&mut self) {
        for _ in 0..1000 {
            let mut is_busy = false;
            for (id, client) in self.clients.iter_mut().enumerate().filter(|(id, _)| !self.away.contains(id))
            {
                while let Some(reply) = self.relay.next_reply(id) {
                    client.receive(reply);
                    is_busy = true;
                }
                for request in client.take_requests() {
                    self.relay.handle(id, request);
                    is_busy = true;
                }
            }
            if !is_busy {
                return;
            }
        }
        panic!("the clients never fall silent");
    }

    /// The room as everyone who is there must see it.
    pub fn state(&self) -> &RoomState {
        let mut here = self.clients.iter().enumerate().filter(|(id, _)| !self.away.contains(id));
        let state = here.next().unwrap().1.state();
        here.for_each(|(id, client)| assert!(client.state() == state, "client {id} disagrees"));
        state.unwrap()
    }

    pub fn round(&self) -> &Round {
        self.state().round()
    }

    pub fn ending(&self) -> Option<RoundEnd> {
        self.round().ending()
    }

    /// The moves that count.
    pub fn moves(&self) -> String {
        spelt(self.round().game())
    }

    /// Has the client's history take all that it should.
    pub fn file(&mut self, client: usize) {
        let results = self.clients[client].results();
        self.clients[client].mark_filed(results);
    }
}
