//! Whole games over a bad network, between players who come and go. Each must end alike on both devices, and as a
//! referee at one screen would have it.

use std::collections::{BTreeMap, VecDeque};

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rayon::prelude::*;
use seabattle_engine::chance::{Dice, dice};
use seabattle_engine::sea_battle::{Spacing, Turns};

use super::relay::Relay;
use super::*;
use crate::online::{Request, SavedRoom};

/// Far more than any game needs, so reaching it means that the two are stuck.
const MOST_STEPS: usize = 500_000;

struct Device {
    client: Client,
    stored: Option<SavedRoom>,
    /// Sent, and not yet at the relay.
    in_flight: VecDeque<Request>,
    is_away: bool,
    /// How many turns its player has chosen.
    turns: usize,
    /// What else they have pressed.
    pressed: Vec<Action>,
}

struct Simulation {
    seed: usize,
    dice: Dice,
    game: GameKind,
    relay: Relay,
    devices: [Device; 2],
    fleets: Option<[Fleet; 2]>,
    /// The order in which each player takes the cells.
    lists: [Vec<Cell>; 2],
    /// What has come about, so that the test can tell that it did.
    events: Vec<&'static str>,
}

fn draw_game(dice: &mut Dice) -> GameKind {
    let (spacing, turns) = (*Spacing::ALL.choose(dice).unwrap(), *Turns::ALL.choose(dice).unwrap());
    match dice.random_range(0..100) {
        0..25 => TIC_TAC_TOE,
        25..96 => GameKind::SeaBattle(Rules::new(6, &[3, 2, 1], spacing, turns).unwrap()),
        _ => GameKind::SeaBattle(*Rules::PRESETS.choose(dice).unwrap()),
    }
}

/// Most of the water comes after the last deck, which keeps the games short.
fn draw_list(dice: &mut Dice, target: Option<&Fleet>) -> Vec<Cell> {
    let Some(target) = target else {
        let mut list = cells("A1 B1 C1 A2 B2 C2 A3 B3 C3");
        list.shuffle(dice);
        return list;
    };
    let (mut early, late): (Vec<_>, Vec<_>) = target
        .rules()
        .cells()
        .iter()
        .partition(|&cell| target.cells().contains(cell) || dice.random_ratio(1, 5));
    early.shuffle(dice);
    [early, late].concat()
}

impl Simulation {
    fn new(seed: usize) -> Self {
        let mut dice = dice(&["online simulation", &seed.to_string()]);
        let (game, invite) = (draw_game(&mut dice), Invite(dice.random()));
        let pace = if dice.random_ratio(1, 4) { Pace::Timed } else { Pace::TakeYourTime };
        let host = Client::host(invite, SeatKey::new(dice.random()), game, pace, "Anna");
        let devices = [host, Client::visit(invite, SeatKey::new(dice.random()))].map(|client| Device {
            client,
            stored: None,
            in_flight: VecDeque::new(),
            is_away: false,
            turns: 0,
            pressed: Vec::new(),
        });
        let fleets = game
            .fleet_rules()
            .map(|rules| ["host", "guest"].map(|who| Fleet::random(rules, &format!("{who} {seed}"))));
        let lists =
            [GUEST, HOST].map(|target| draw_list(&mut dice, fleets.as_ref().map(|fleets| &fleets[target])));
        let mut relay = Relay::new(invite.room());
        relay.is_trusting = true;
        Self { seed, dice, game, relay, devices, fleets, lists, events: Vec::new() }
    }

    fn step(&mut self) {
        self.relay.clock.now += 20;
        let id = self.dice.random_range(HOST..=GUEST);
        let device = &mut self.devices[id];
        if device.is_away {
            device.is_away = !self.dice.random_ratio(1, 50);
            return;
        }
        match self.dice.random_range(0..1000) {
            0..300 => {
                let arrived = self.dice.random_range(1..10).min(device.in_flight.len());
                device.in_flight.drain(..arrived).for_each(|request| self.relay.handle(id, request));
            }
            300..700 => {
                let arrived =
                    std::iter::from_fn(|| self.relay.next_reply(id)).take(self.dice.random_range(1..20));
                arrived.for_each(|reply| device.client.receive(reply));
            }
            700..940 => self.let_player_act(id),
            940..970 => device.client.tick(),
            970..973 => device.client.plan(Action::Say(Phrase::Cry)),
            973..977 => drop(device.in_flight.pop_front()),
            977..981 => drop(self.relay.next_reply(id)),
            981..984 => self.cut(id),
            984..991 => self.go_away(id),
            991..993 => self.relay.clock.now += [MINUTE, DAY, 3 * DAY].choose(&mut self.dice).unwrap(),
            993..997 => self.relay.disk_is_full = self.dice.random_ratio(1, 8),
            _ => self.restart_relay(),
        }
        let device = &mut self.devices[id];
        assert!(!device.client.trouble().is_some_and(Trouble::is_final), "game {} is halted", self.seed);
        if !device.is_away {
            device.in_flight.extend(device.client.take_requests());
        }
    }

    fn let_player_act(&mut self, id: usize) {
        let (player, now) = (Player::BOTH[id], self.relay.clock.now);
        let has_claim =
            self.has_pressed(First, &Action::Claim(0)) || self.has_pressed(Second, &Action::Claim(0));
        let Device { client, turns, pressed, .. } = &mut self.devices[id];
        client.plan(Action::Join("Boris".into()));
        self.fleets.iter().for_each(|fleets| client.set_fleet(&fleets[id]));
        let Some(round) = client.round().filter(|_| client.seat().is_some()) else { return };
        let is_late =
            round.deadline().is_some_and(|deadline| deadline.player != player && deadline.time <= now);
        let action = match self.dice.random_range(0..1000) {
            0..2 => Action::Resign,
            2..6 if round.has_guest => Action::CallOff,
            6..200 if is_late => Action::Claim(now),
            _ if round.awaits_ready() && round.is_ready(player, now) => return,
            _ if round.awaits_ready() => Action::Ready(now),
            roll if round.turn() == Some(player) || (round.may_fire_ahead(player) && roll % 2 == 0) => {
                let cells = next_turn(round.game_seen_by(player), player, &self.lists[id]);
                Action::Move { place: round.turns_made(player), cells }
            }
            _ => return,
        };
        if !client.may(&action) {
            return;
        }
        match &action {
            Action::Move { place, .. } => {
                // A claim that holds for a while drops the moves that were on their way.
                assert!(*place == *turns || has_claim, "game {} has lost or doubled a move", self.seed);
                *turns += 1;
                self.events.extend((round.turn() != Some(player)).then_some("fired ahead"));
            }
            _ => pressed.push(action.clone()),
        }
        client.plan(action);
    }

    fn has_pressed(&self, player: Player, action: &Action) -> bool {
        self.devices[player.index()].pressed.iter().any(|pressed| pressed.is_like(action))
    }

    fn cut(&mut self, id: usize) {
        self.relay.disconnect(id);
        self.devices[id].in_flight.clear();
        self.devices[id].client.disconnect();
    }

    /// The page is closed, and keeps only what it has stored.
    fn go_away(&mut self, id: usize) {
        self.cut(id);
        let Device { client, stored, is_away, .. } = &mut self.devices[id];
        (*stored, *is_away) = (client.take_unsaved().or(stored.take()), true);
        if let Some(stored) = stored {
            *client = Client::restore(stored).unwrap();
        }
    }

    /// It comes back with all of its log, with an old backup, or with nothing.
    fn restart_relay(&mut self) {
        self.cut(HOST);
        self.cut(GUEST);
        let whole = self.relay.log.len();
        let kept = *[whole, self.dice.random_range(0..=whole), 0].choose(&mut self.dice).unwrap();
        self.events.extend((kept < whole).then_some("lost entries"));
        self.relay.restart(kept);
    }

    /// Whether both devices have a result and the relay's very log, and neither has anything more to send.
    fn is_done(&self) -> bool {
        self.devices.iter().zip(Player::BOTH).all(|(Device { client, .. }, player)| {
            client.round().is_some_and(|round| round.is_over() && round.duty(player).is_none())
                && client.planned().next().is_none()
                && client.log.records() == self.relay.log
        })
    }

    /// Gives what kind of ending it had.
    fn check(&self) -> &'static str {
        let referee = refereed(self.game, self.fleets.as_ref(), &self.lists);
        let [host, guest] = self.devices.each_ref().map(|device| &device.client);
        let (round, seed) = (host.round().unwrap(), self.seed);
        assert!(host.state() == guest.state(), "the devices of game {seed} disagree");
        let so_far = referee.after(round.game().history().moves().len());
        assert_eq!(round.game().history(), so_far.game().history(), "game {seed}");

        let ending = round.ending().unwrap();
        let (kind, is_fair) = match ending {
            RoundEnd::Won(_) | RoundEnd::Drawn => {
                ("played out", so_far == referee && ending == ending_of(&referee))
            }
            RoundEnd::Resigned(player) => ("resigned", self.has_pressed(player, &Action::Resign)),
            RoundEnd::TimedOut(player) => ("timed out", self.has_pressed(player.other(), &Action::Claim(0))),
            RoundEnd::CalledOff(player) => {
                ("called off", self.has_pressed(player, &Action::CallOff) && so_far.moves().is_empty())
            }
            RoundEnd::Caught(..) => ("caught", false),
        };
        assert!(is_fair, "game {seed} ends with {ending:?}");
        for owner in Player::BOTH.into_iter().filter(|_| kind != "called off") {
            assert_eq!(round.shown_fleet(owner), referee.fleet(owner), "game {seed}");
        }
        kind
    }

    fn run(mut self) -> Vec<&'static str> {
        let is_finished = (0..MOST_STEPS).any(|_| {
            self.step();
            self.is_done()
        });
        assert!(is_finished, "game {} is stuck", self.seed);
        self.events.push(self.check());
        self.events.sort_unstable();
        self.events.dedup();
        self.events
    }
}

fn simulate(games: usize) {
    let events: Vec<_> =
        (0..games).into_par_iter().flat_map_iter(|seed| Simulation::new(seed).run()).collect();
    let mut counts = BTreeMap::new();
    events.into_iter().for_each(|event| *counts.entry(event).or_insert(0) += 1);
    println!("of {games} games: {counts:?}");
    let expected = ["called off", "fired ahead", "lost entries", "played out", "resigned", "timed out"];
    assert!(counts.keys().eq(&expected) && counts["played out"] > games / 2, "{counts:?}");
}

#[test]
fn games_survive_absences_clocks_and_losses() {
    simulate(200);
}

#[test]
#[ignore = "slow: the whole check runs it"]
fn ten_thousand_games_survive_absences_clocks_and_losses() {
    simulate(10_000);
}
