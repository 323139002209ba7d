//! Whole games over a bad network. Whatever is lost, the game must be exactly the moves that were chosen.

use std::collections::VecDeque;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rayon::prelude::*;
use seabattle_engine::chance::{Dice, dice};
use seabattle_engine::game::Status;
use seabattle_engine::marks::LineGame;
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::{Spacing, Turns};

use super::*;
use crate::online::{Phrase, Request, SavedRoom, Trouble};

/// Far more than any game needs, so reaching it means that the two are stuck.
const MOST_STEPS: usize = 500_000;

struct Device {
    client: Client,
    stored: Option<SavedRoom>,
    /// Sent, and not yet at the relay.
    in_flight: VecDeque<Request>,
}

struct Simulation {
    dice: Dice,
    game: GameKind,
    relay: Relay,
    devices: [Device; 2],
    fleets: Option<[Fleet; 2]>,
    /// Each turn, as its player chose it.
    chosen: Vec<Vec<Cell>>,
}

fn draw_game(dice: &mut Dice) -> GameKind {
    let (spacing, turns) = (*Spacing::ALL.choose(dice).unwrap(), *Turns::ALL.choose(dice).unwrap());
    match dice.random_range(0..100) {
        0..40 => GameKind::Marks(LineGame::TicTacToe),
        40..96 => GameKind::SeaBattle(Rules::new(6, &[4, 3, 2, 1], spacing, turns).unwrap()),
        _ => GameKind::SeaBattle(*Rules::PRESETS.choose(dice).unwrap()),
    }
}

impl Simulation {
    fn new(seed: &str) -> Self {
        let mut dice = dice(&["online simulation", seed]);
        let (game, invite) = (draw_game(&mut dice), Invite(dice.random()));
        let host = Client::host(invite, SeatKey::new(dice.random()), game, "Anna");
        let guest = Client::visit(invite, SeatKey::new(dice.random()));
        let devices = [host, guest].map(|client| Device { client, stored: None, in_flight: VecDeque::new() });
        let fleets = match game {
            GameKind::SeaBattle(rules) => {
                Some(["host", "guest"].map(|who| Fleet::random(rules, &format!("{who} {seed}"))))
            }
            GameKind::Marks(LineGame::TicTacToe) => None,
        };
        Self { dice, game, relay: Relay::default(), devices, fleets, chosen: Vec::new() }
    }

    fn step(&mut self) {
        let id = self.dice.random_range(HOST..=GUEST);
        let device = &mut self.devices[id];
        match self.dice.random_range(0..1000) {
            0..300 => {
                device.in_flight.pop_front().into_iter().for_each(|request| self.relay.handle(id, request))
            }
            300..750 => {
                let arrived =
                    std::iter::from_fn(|| self.relay.next_reply(id)).take(self.dice.random_range(1..20));
                arrived.for_each(|reply| device.client.receive(reply));
            }
            750..950 => self.let_player_act(id),
            950..980 => device.client.tick(),
            980..983 => device.client.plan(Action::Say(Phrase::Cry)),
            983..987 => drop(device.in_flight.pop_front()),
            987..991 => drop(self.relay.next_reply(id)),
            991..994 => self.cut(id),
            994..996 => self.reload(id),
            996..999 => self.relay.disk_is_full = self.dice.random_ratio(1, 8),
            _ => self.restart_relay(),
        }
        let device = &mut self.devices[id];
        assert_ne!(device.client.trouble(), Some(Trouble::Rewritten));
        device.stored = device.client.take_unsaved().or(device.stored.take());
        device.in_flight.extend(device.client.take_requests());
    }

    fn let_player_act(&mut self, id: usize) {
        let client = &mut self.devices[id].client;
        if !client.takes_part() {
            return client.join("Boris");
        }
        if let Some(fleets) = &self.fleets {
            client.set_fleet(&fleets[id]);
        }
        let Some(round) = client.state().map(RoomState::round) else { return };
        if round.mover() != Some(Player::BOTH[id]) || client.planned_move().is_some() {
            return;
        }
        let game = round.game().unwrap();
        let (free, due) = (game.unplayed(Player::BOTH[id]), game.moves_due());
        let mut cells: Vec<Cell> = free.iter().collect();
        cells.shuffle(&mut self.dice);
        // Players who know where the ships are keep the games short.
        if let Some(fleets) = self.fleets.as_ref().filter(|_| self.dice.random()) {
            cells.sort_by_key(|&cell| fleets[1 - id].ship_at(cell).is_none());
        }
        cells.truncate(due);
        self.chosen.push(cells.clone());
        client.plan(Action::Move(cells));
    }

    fn cut(&mut self, id: usize) {
        self.relay.disconnect(id);
        self.devices[id].in_flight.clear();
        self.devices[id].client.disconnect();
    }

    fn reload(&mut self, id: usize) {
        self.cut(id);
        let Device { client, stored, .. } = &mut self.devices[id];
        if let Some(stored) = stored {
            *client = Client::restore(stored).unwrap();
        }
    }

    /// It comes back with all of its log, with an old backup, or with nothing.
    fn restart_relay(&mut self) {
        self.cut(HOST);
        self.cut(GUEST);
        let whole = self.relay.log.len();
        let kept = [whole, self.dice.random_range(0..=whole), 0];
        self.relay.log.truncate(*kept.choose(&mut self.dice).unwrap());
    }

    fn is_done(&self) -> bool {
        self.devices.iter().all(|device| !device.client.unfiled().is_empty())
    }

    /// Plays the chosen moves before a local referee, who must see the game that both devices saw.
    fn check(&self) {
        for device in &self.devices {
            let round = device.client.state().unwrap().round();
            let first = round.coin.winner().unwrap();
            let mut referee = match &self.fleets {
                Some([host, guest]) => Referee::sea_battle(host, guest, first).unwrap(),
                None => Referee::tic_tac_toe(first),
            };
            referee.replay(self.chosen.concat()).unwrap();
            match round.duel() {
                Some(duel) => assert_eq!(duel.battle(), referee.battle().map(|battle| battle.public())),
                None => assert_eq!(round.referee(), Some(&referee)),
            }
            let fair = if let Status::Won(winner) = referee.status() {
                RoundEnd::Won(winner)
            } else {
                RoundEnd::Drawn
            };
            assert_eq!(round.ending(), Some(fair), "{:?}", self.game);
        }
    }
}

fn simulate(games: usize) {
    (0..games).into_par_iter().for_each(|seed| {
        let mut simulation = Simulation::new(&seed.to_string());
        let finished = (0..MOST_STEPS).any(|_| {
            simulation.step();
            simulation.is_done()
        });
        assert!(finished, "game {seed} is stuck");
        simulation.check();
    });
}

#[test]
fn games_survive_loss_delay_and_restarts() {
    simulate(200);
}

#[test]
#[ignore = "slow: the whole check runs it"]
fn ten_thousand_games_survive_loss_delay_and_restarts() {
    simulate(10_000);
}
