pub mod cheating;
mod formats;
mod play;
pub mod relay;
mod simulation;

use relay::Relay;
use seabattle_engine::game::Player;
use seabattle_engine::games::GameKind;
use seabattle_engine::grid::Cell;
use seabattle_engine::sea_battle::{Fleet, Rules};

use super::{Action, Client, Invite, RoomState, RoundEnd, SeatKey};

const INVITE: Invite = Invite([7; 16]);
const HOST: usize = 0;
const GUEST: usize = 1;
const SHIPS: &str = "A1-C1 A3-B3 F6";

fn small_rules() -> Rules {
    "6x6 3,2,1 apart again".parse().unwrap()
}

fn fleet(ships: &str) -> Fleet {
    Fleet::parse(ships, small_rules()).unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn key(number: usize) -> SeatKey {
    SeatKey::new([number as u8; 16])
}

/// Clients on one relay, over a network that loses nothing. The first is the host.
struct Party {
    relay: Relay,
    clients: Vec<Client>,
    /// Those that neither send nor hear.
    away: Vec<usize>,
}

impl Party {
    /// A room that is made, and two visitors who have not pressed Join.
    fn invited(game: GameKind) -> Self {
        let mut clients = vec![Client::host(INVITE, key(HOST), game, "Anna")];
        clients.extend([1, 2].map(|number| Client::visit(INVITE, key(number))));
        let mut party = Self { relay: Relay::default(), clients, away: Vec::new() };
        party.settle();
        party
    }

    fn joined(game: GameKind) -> Self {
        let mut party = Self::invited(game);
        party.clients[GUEST].join("Boris");
        party.settle();
        party
    }

    /// Both have set [`SHIPS`], and it is the host's turn.
    fn in_battle() -> Self {
        let mut party = Self::joined(GameKind::SeaBattle(small_rules()));
        party.set_fleets();
        party.give_host_the_turn();
        party
    }

    fn set_fleets(&mut self) {
        self.clients.iter_mut().for_each(|client| client.set_fleet(&fleet(SHIPS)));
        self.settle();
    }

    fn give_host_the_turn(&mut self) {
        if self.state().round().mover() == Some(Player::Second) {
            self.fire(GUEST, "F1");
        }
    }

    fn act(&mut self, client: usize, action: Action) {
        self.clients[client].plan(action);
        self.settle();
    }

    /// Takes a turn at each of these cells.
    fn fire(&mut self, client: usize, cells: &str) {
        for name in cells.split(' ') {
            self.act(client, Action::Move(vec![cell(name)]));
        }
    }

    fn leave(&mut self, client: usize) {
        self.away.push(client);
        self.relay.disconnect(client);
        self.clients[client].disconnect();
        self.settle();
    }

    fn come_back(&mut self, client: usize) {
        self.away.retain(|&other| other != client);
        self.settle();
    }

    /// Carries frames until there are none.
    fn settle(&mut self) {
        let mut busy = true;
        while std::mem::take(&mut busy) {
            for (id, client) in self.clients.iter_mut().enumerate().filter(|(id, _)| !self.away.contains(id))
            {
                while let Some(reply) = self.relay.next_reply(id) {
                    client.receive(reply);
                    busy = true;
                }
                for request in client.take_requests() {
                    self.relay.handle(id, request);
                    busy = true;
                }
            }
        }
    }

    /// The room as the host sees it, and as everyone who is there must.
    fn state(&self) -> &RoomState {
        let state = self.clients[HOST].state();
        for (id, client) in self.clients.iter().enumerate() {
            assert!(self.away.contains(&id) || client.state() == state, "client {id} disagrees");
        }
        state.unwrap()
    }

    fn ending(&self) -> Option<RoundEnd> {
        self.state().round().ending()
    }
}
