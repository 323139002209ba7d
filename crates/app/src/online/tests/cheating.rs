//! A guest whose client cheats in every way that it can, and a relay that lies, against an honest host.

use seabattle_engine::grid::Ship;
use seabattle_wire::{Demand, ENVELOPE_SIZE, Entry, Envelope, Record, Refusal, hash};

use super::*;
use crate::online::Cheat;
use crate::online::envelopes::{Contents, order, sum_of};
use crate::online::log::{Log, VERSION};

/// It holds the guest's key, and writes whatever it likes.
struct Cheater(Party);

/// Envelopes for ships that need not be legal, in their order.
fn envelopes_of(ships: &str) -> Vec<Envelope> {
    let ships: Vec<Ship> = ships.split_whitespace().map(|ship| ship.parse().unwrap()).collect();
    let share = |ship: Ship, deck: Cell| {
        let others = (ship.cells() - ship.first().into()).iter().map(|other| other.index() as u128);
        if deck == ship.first() {
            others.fold(sum_of(ship), |sum, share| sum ^ share)
        } else {
            deck.index() as u128
        }
    };
    let seal = |cell: Cell| {
        let share = ships.iter().find(|ship| ship.cells().contains(cell)).map(|&ship| share(ship, cell));
        Contents { salt: [cell.index() as u8; 16], share }.seal(INVITE)
    };
    order(INVITE, 0, Second, small_rules()).into_iter().map(seal).collect()
}

impl Cheater {
    /// The host has placed, and the guest has not.
    fn joined(rules: Rules, pace: Pace) -> Self {
        let mut party = Party::joined(GameKind::SeaBattle(rules), pace);
        party.leave(GUEST);
        party.clients[HOST].set_fleet(&Fleet::parse(SHIPS, rules).unwrap());
        party.settle();
        Self(party)
    }

    /// Deposits these, and misses, which leaves the turn with the host.
    fn depositing(envelopes: Vec<Envelope>) -> Self {
        let mut cheater = Self::joined(small_rules(), Pace::TakeYourTime);
        cheater.deposit(envelopes);
        cheater.open("F1");
        cheater
    }

    fn with(ships: &str) -> Self {
        Self::depositing(envelopes_of(ships))
    }

    fn log(&self) -> &Log {
        &self.0.clients[HOST].log
    }

    fn entry(&self, demand: Demand, action: &Action) -> Entry {
        self.log().next_entry(&key(GUEST), demand, action)
    }

    fn append(&mut self, entry: Entry, envelopes: Vec<Envelope>) -> Result<(), Refusal> {
        let outcome = self.0.relay.append(self.log().len() as u32, entry.into(), envelopes);
        self.0.settle();
        outcome
    }

    fn write(&mut self, action: &Action) {
        self.append(self.entry(Demand::Nothing, action), Vec::new()).unwrap();
    }

    fn deposit(&mut self, envelopes: Vec<Envelope>) {
        let hashes = envelopes.iter().map(|envelope| hash(envelope)).collect();
        self.append(self.entry(Demand::Deposit(hashes), &Action::Commit(Vec::new())), envelopes).unwrap();
    }

    fn opening(&self, names: &str) -> Demand {
        self.0.round().duel().unwrap().opening(Second, &cells(names)).unwrap()
    }

    fn open(&mut self, names: &str) {
        self.append(self.entry(self.opening(names), &Action::Audit), Vec::new()).unwrap();
    }

    /// The relay logs it whatever it is.
    fn force(&mut self, entry: Entry, opened: Vec<Envelope>) {
        self.0.relay.write(Record::Signed { stamp: self.0.relay.stamp(), entry: entry.into(), opened });
        self.0.settle();
    }

    fn assert_caught(&self, cheat: Cheat) {
        assert_eq!(self.0.ending(), Some(RoundEnd::Caught(Second, cheat)));
        assert_eq!((self.0.clients[HOST].unfiled(), self.0.clients[HOST].trouble()), (vec![0], None));
    }

    fn assert_ignored(&mut self, action: &Action) {
        let before = self.0.round().clone();
        self.write(action);
        assert!(*self.0.round() == before, "{action:?} counted");
    }

    fn assert_blames_the_relay(&self) {
        let host = &self.0.clients[HOST];
        assert_eq!((host.trouble(), host.round().unwrap().ending()), (Some(Trouble::Forged), None));
        assert_eq!((host.unfiled(), host.progress()), (Vec::new(), self.0.relay.log.len() - 1));
    }
}

/// The host's client once it has caught a peek, nonsense, and an illegal fleet that had won.
pub fn victims() -> [Client; 3] {
    let mut cheaters = [
        Cheater::with(SHIPS),
        Cheater::depositing(vec![[0; ENVELOPE_SIZE]; 36]),
        Cheater::with("A1-C1 A3-B3"),
    ];
    cheaters[0].open("A1 B1");
    cheaters[1].0.fire(HOST, "A1");
    cheaters[2].0.fire(HOST, "F6");
    ALL_DECKS.split(' ').for_each(|deck| cheaters[2].open(deck));
    cheaters.map(|mut cheater| cheater.0.clients.remove(HOST))
}

#[test]
fn the_cheating_client_is_cleared_when_it_plays_fair() {
    let mut cheater = Cheater::with(SHIPS);
    cheater.0.fire(HOST, "A3 B3 D4");
    ALL_DECKS.split(' ').for_each(|deck| cheater.open(deck));
    assert_eq!(cheater.0.ending(), Some(RoundEnd::Won(Second)));
    assert_eq!(cheater.0.round().shown_fleet(Second), Some(&fleet()));
}

#[test]
fn an_illegal_fleet_loses_a_game_that_it_had_won() {
    for ships in ["A1-C1 A2-B2 F6", "A1-C1 A3-B3", "A1-C1 A3-B3 F6 D6", "A1-D1 A3-B3 F6", ""] {
        let mut cheater = Cheater::with(ships);
        cheater.0.act(HOST, Action::Resign);
        cheater.assert_caught(Cheat::IllegalFleet);
    }
}

#[test]
fn a_chart_that_no_fleet_fits_convicts_its_owner_at_once() {
    for (ships, shots) in
        [("A1-D1 A3-B3 F6", "A1 B1 C1"), ("A1 A3-B3 F6", "A1 F6"), ("A1-C1 A2-B2 F6", "A1 B2")]
    {
        let mut cheater = Cheater::with(ships);
        cheater.0.fire(HOST, shots);
        cheater.assert_caught(Cheat::IllegalFleet);
    }
}

#[test]
fn a_ship_that_never_sinks_is_caught_at_its_last_deck() {
    let mut envelopes = envelopes_of(SHIPS);
    let place =
        order(INVITE, 0, Second, small_rules()).iter().position(|&cell| cell == cells("C1")[0]).unwrap();
    envelopes[place] = Contents { salt: [0; 16], share: Some(1234) }.seal(INVITE);
    let mut cheater = Cheater::depositing(envelopes);
    cheater.0.fire(HOST, "A1 B1 C1");
    cheater.assert_caught(Cheat::IllegalFleet);
}

#[test]
fn nonsense_is_its_owners_fault_whether_a_shot_or_the_audit_finds_it() {
    let mut envelopes = envelopes_of(SHIPS);
    envelopes[0][20] ^= 1;
    let spoilt = order(INVITE, 0, Second, small_rules())[0];
    for action in [Action::Move { place: 0, cells: vec![spoilt] }, Action::Resign] {
        let mut cheater = Cheater::depositing(envelopes.clone());
        cheater.0.act(HOST, action);
        cheater.assert_caught(Cheat::Nonsense);
    }
}

#[test]
fn a_deposit_that_does_not_cover_the_board_is_nonsense() {
    let mut cheater = Cheater::joined(small_rules(), Pace::TakeYourTime);
    cheater.deposit(envelopes_of(SHIPS)[1..].into());
    cheater.assert_caught(Cheat::Nonsense);
}

#[test]
fn a_quick_rematch_does_not_spare_a_fleet_its_audit() {
    let mut cheater = Cheater::with("A1-C1 A3-B3");
    cheater.0.clients[HOST].plan(Action::Resign);
    cheater.0.clients[HOST].plan(Action::Rematch);
    cheater.0.settle();
    let deeds: Vec<_> = cheater.log().deeds_from(5).map(|(_, plan)| plan.action.clone()).collect();
    // The audit has convicted the guest before there is an offer to accept.
    assert_eq!(deeds, [Action::Resign, Action::Audit, Action::Rematch]);
    cheater.assert_caught(Cheat::IllegalFleet);
}

#[test]
fn a_second_deposit_does_not_move_the_ships() {
    let mut cheater = Cheater::with(SHIPS);
    cheater.deposit(envelopes_of("D1-F1 E3-F3 A6"));
    cheater.0.fire(HOST, ALL_DECKS);
    assert_eq!(cheater.0.ending(), Some(RoundEnd::Won(First)));
}

#[test]
fn keeping_the_envelopes_back_loses_on_time() {
    let mut cheater = Cheater::joined(small_rules(), Pace::TakeYourTime);
    cheater.append(cheater.entry(Demand::Deposit(vec![[0; 32]; 36]), &Action::Audit), Vec::new()).unwrap();
    cheater.open("F1");
    cheater.0.wait(3 * DAY);
    cheater.assert_ignored(&Action::Claim(cheater.0.relay.clock.now));
    cheater.0.claim(HOST);
    assert_eq!(cheater.0.ending(), Some(RoundEnd::TimedOut(Second)));
}

#[test]
fn opening_anything_but_one_fresh_turn_loses() {
    for names in ["A1 B1", "A1 A1", "F1"] {
        let mut cheater = Cheater::with(SHIPS);
        cheater.open(names);
        cheater.assert_caught(Cheat::Peeked);
    }
}

#[test]
fn a_look_before_placing_loses_and_cannot_be_called_off() {
    let mut cheater = Cheater::joined(small_rules(), Pace::TakeYourTime);
    cheater.open("A1");
    cheater.write(&Action::CallOff);
    cheater.assert_caught(Cheat::Peeked);
}

#[test]
fn firing_ahead_loses_in_salvo_and_in_a_timed_game_and_so_does_a_salvo_too_large() {
    let salvo: Rules = "6x6 3,2,1 apart salvo".parse().unwrap();
    for (rules, pace, turns) in [
        (salvo, Pace::TakeYourTime, &["F1 F2 F3", "A1 B1 C1"][..]),
        (salvo, Pace::TakeYourTime, &["F1 F2 F3 F4"]),
        (small_rules(), Pace::Timed, &["F1", "F2"]),
    ] {
        let mut cheater = Cheater::joined(rules, pace);
        cheater.deposit(envelopes_of(SHIPS));
        for turn in turns {
            assert_eq!(cheater.0.ending(), None);
            cheater.open(turn);
        }
        cheater.assert_caught(Cheat::Peeked);
    }
}

#[test]
fn a_look_is_a_shot_whatever_its_body_says() {
    let mut cheater = Cheater::with(SHIPS);
    let phrase = cheater.entry(Demand::Nothing, &Action::Say(Phrase::Hello)).body;
    cheater.append(cheater.log().sign(&key(GUEST), cheater.opening("F2"), phrase), Vec::new()).unwrap();
    assert_eq!((cheater.0.round().turns_made(Second), cheater.0.state().latest_phrase()), (2, None));
}

#[test]
fn an_early_claim_and_whatever_else_is_not_due_is_ignored() {
    let mut cheater = Cheater::with(SHIPS);
    cheater.0.wait(3 * DAY - 1);
    let now = cheater.0.relay.clock.now;
    for action in [
        Action::Claim(now),
        Action::Claim(now + 1),
        Action::CallOff,
        Action::Move { place: 1, cells: cells("A1") },
        Action::Commit(vec![1]),
        Action::SetPace(Pace::Timed),
        Action::Rematch,
    ] {
        cheater.assert_ignored(&action);
    }
}

#[test]
fn a_loser_who_writes_everything_has_still_lost() {
    for has_resigned in [false, true] {
        let mut cheater = Cheater::with(SHIPS);
        if has_resigned {
            cheater.write(&Action::Resign)
        } else {
            cheater.0.fire(HOST, ALL_DECKS)
        }
        let ending = cheater.0.ending().unwrap();
        assert_eq!(ending.winner(), Some(First));

        cheater.0.wait(4 * DAY);
        let now = cheater.0.relay.clock.now;
        for action in
            [Action::Claim(now), Action::CallOff, Action::Resign, Action::Concede, Action::Ready(now)]
        {
            cheater.assert_ignored(&action);
        }
        ALL_DECKS.split(' ').for_each(|deck| cheater.open(deck));
        cheater.deposit(vec![[0; ENVELOPE_SIZE]]);
        cheater.write(&Action::Rematch);
        assert_eq!(cheater.0.ending(), Some(ending));
    }
}

#[test]
fn a_later_version_halts_a_room_only_from_its_first_entry() {
    let later = INVITE.cipher().encrypt(&[VERSION + 1]);
    let mut cheater = Cheater::with(SHIPS);
    cheater.append(cheater.log().sign(&key(GUEST), Demand::Nothing, later.clone()), Vec::new()).unwrap();
    assert_eq!(cheater.0.clients[HOST].trouble(), None);

    let mut visitor = Cheater(Party::of(vec![Client::visit(INVITE, key(HOST))]));
    visitor.append(visitor.log().sign(&key(GUEST), Demand::Nothing, later), Vec::new()).unwrap();
    assert_eq!(visitor.0.clients[HOST].trouble(), Some(Trouble::Newer));
}

#[test]
fn a_guest_whose_entry_cannot_be_read_is_nameless_and_can_be_called_off() {
    let mut cheater = Cheater(Party::invited(small_battle(), Pace::TakeYourTime));
    cheater.append(cheater.log().sign(&key(GUEST), Demand::Nothing, b"noise".into()), Vec::new()).unwrap();
    assert!(cheater.0.state().has_guest() && cheater.0.state().name(Second).is_empty());
    assert!(cheater.0.clients[HOST].may(&Action::CallOff));
}

#[test]
fn writing_as_the_other_seat_as_no_seat_or_again_is_refused_and_is_the_fault_of_a_relay_that_takes_it() {
    let log = Cheater::with(SHIPS).log().clone();
    let resignation = |author| log.next_entry(&key(author), Demand::Nothing, &Action::Resign);
    let Record::Signed { entry: replayed, .. } = log.records()[1].clone() else { unreachable!() };
    for (entry, refusal) in [
        (Entry { author: key(HOST).public(), ..resignation(GUEST) }, Refusal::BadSignature),
        (resignation(WATCHER), Refusal::NotASeat),
        (*replayed, Refusal::OtherLog),
    ] {
        let mut cheater = Cheater::with(SHIPS);
        assert_eq!(cheater.append(entry.clone(), Vec::new()), Err(refusal));
        cheater.force(entry, Vec::new());
        cheater.assert_blames_the_relay();
    }
}

#[test]
fn a_relay_that_swaps_alters_keeps_or_adds_an_envelope_is_blamed_and_the_friend_is_not() {
    let lies: [fn(Envelope, Envelope) -> Vec<Envelope>; 4] = [
        |_, other| vec![other],
        |fired, _| vec![fired.map(|byte| !byte)],
        |_, _| Vec::new(),
        |fired, other| vec![fired, other],
    ];
    for lie in lies {
        let mut cheater = Cheater::with(SHIPS);
        let [(shot, fired), (_, other)] = ["A1", "D4"].map(|name| {
            let opening = cheater.0.round().duel().unwrap().opening(First, &cells(name)).unwrap();
            let entry = cheater.log().sign(&key(HOST), opening, Vec::new());
            let opened = cheater.0.relay.open(&entry, Vec::new()).unwrap();
            (entry, opened[0])
        });
        cheater.force(shot, lie(fired, other));
        cheater.assert_blames_the_relay();
    }
}
