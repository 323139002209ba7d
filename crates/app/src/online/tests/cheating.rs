//! A guest whose client cheats in every way that it can, against an honest host.

use seabattle_engine::game::Player::{First, Second};
use seabattle_engine::grid::{Cells, Ship};
use seabattle_engine::sea_battle::Answer;

use super::*;
use crate::online::fleet_commitment::{FleetCommitment, FleetOpening};
use crate::online::log::{Log, Signed, VERSION};
use crate::online::{Cheat, Phrase, Trouble};

/// It holds the guest's key, and writes whatever it likes.
struct Cheater {
    party: Party,
    opening: FleetOpening,
}

impl Cheater {
    /// Commits to ships that need not be legal, and leaves the turn with the host.
    fn with(ships: &str) -> Self {
        let ships: Vec<Ship> = ships.split_whitespace().map(|ship| ship.parse().unwrap()).collect();
        let packed = ships.iter().map(|ship| ship.first().index() as u8).collect();
        let opening = FleetOpening::new(packed, &key(GUEST), 0);
        let cells = opening.hashes(Second, small_rules(), ships.into_iter().collect::<Cells>());

        let mut party = Party::joined(GameKind::SeaBattle(small_rules()));
        party.leave(GUEST);
        party.set_fleets();
        let mut cheater = Self { party, opening };
        cheater.write(&Action::Commit(FleetCommitment { cells, memo: Vec::new() }));
        if cheater.party.state().round().mover() == Some(Second) {
            cheater.write(&Action::Move(vec![cell("F1")]));
        }
        cheater
    }

    fn log(&self) -> &Log {
        &self.party.clients[HOST].log
    }

    fn append(&mut self, entry: Vec<u8>) {
        self.party.relay.append(entry);
        self.party.settle();
    }

    fn write(&mut self, action: &Action) {
        self.append(self.log().next_entry(&key(GUEST), action));
    }

    /// The host fires at `target`, and hears this.
    fn answer(&mut self, target: &str, answer: Answer) {
        self.party.fire(HOST, target);
        self.write(&Action::Answer(vec![(answer, self.opening.salt(cell(target)))]));
    }

    fn resign_and_reveal(&mut self) {
        self.write(&Action::Resign);
        self.write(&Action::Reveal(self.opening.clone()));
    }

    fn assert_caught(&self, cheat: Cheat) {
        assert_eq!(self.party.ending(), Some(RoundEnd::Caught(Second, cheat)));
        assert_eq!(self.party.state().wins(First), 1);
        assert_eq!(self.party.clients[HOST].unfiled().len(), 1);
    }

    fn assert_ignores(&mut self, entry: Vec<u8>) {
        let (before, number) = (self.party.state().clone(), self.log().len());
        self.append(entry);
        assert_eq!((self.party.state(), self.log().ignored().last()), (&before, Some(&number)));
        assert_eq!(self.party.clients[HOST].trouble(), None);
    }
}

fn sunk(ship: &str) -> Answer {
    Answer::Sunk(ship.parse().unwrap())
}

/// The host's client after a lie about A1, after an illegal fleet, and after a withheld one.
pub fn victims() -> [Client; 3] {
    let mut cheaters = [SHIPS, "A1-C1 A2-B2 F6", SHIPS].map(Cheater::with);
    cheaters[0].answer("A1", Answer::Miss);
    cheaters[1].resign_and_reveal();
    cheaters[2].party.act(HOST, Action::Resign);
    cheaters[2].party.act(HOST, Action::StopWaiting);
    cheaters.map(|mut cheater| cheater.party.clients.remove(HOST))
}

#[test]
fn the_cheating_client_is_cleared_when_it_plays_fair() {
    let mut cheater = Cheater::with(SHIPS);
    cheater.answer("A3", Answer::Hit);
    cheater.answer("B3", sunk("A3-B3"));
    cheater.answer("D4", Answer::Miss);
    cheater.resign_and_reveal();
    assert_eq!(cheater.party.ending(), Some(RoundEnd::Resigned(Second)));
}

#[test]
fn a_lie_about_a_hit_is_caught_at_that_shot() {
    for (target, lie) in [("A1", Answer::Miss), ("D4", Answer::Hit), ("D4", sunk("D4"))] {
        let mut cheater = Cheater::with(SHIPS);
        cheater.answer(target, lie);
        cheater.assert_caught(Cheat::FalseAnswer(cell(target)));
    }
}

#[test]
fn a_sinking_that_cannot_be_is_caught_at_once() {
    for lie in ["A1-C1", "F6", "A1-J1"] {
        let mut cheater = Cheater::with(SHIPS);
        cheater.answer("A1", sunk(lie));
        cheater.assert_caught(Cheat::ImpossibleAnswers);
    }
}

#[test]
fn any_other_lie_about_a_sinking_is_caught_at_the_end() {
    for (target, lie) in [("A1", sunk("A1")), ("F6", Answer::Hit)] {
        let mut cheater = Cheater::with(SHIPS);
        cheater.answer(target, lie);
        assert_eq!(cheater.party.ending(), None);
        cheater.resign_and_reveal();
        cheater.assert_caught(Cheat::FalseSinking);
    }
}

#[test]
fn ships_that_never_sink_do_not_put_off_the_end() {
    let mut cheater = Cheater::with(SHIPS);
    "A1 B1 C1 A3 B3 F6".split(' ').for_each(|deck| cheater.answer(deck, Answer::Hit));
    cheater.assert_caught(Cheat::ImpossibleAnswers);
}

#[test]
fn an_illegal_fleet_is_caught() {
    for ships in ["A1-C1 A2-B2 F6", "A1-C1 A3-B3", "A1-C1 A3-B3 J10"] {
        let mut cheater = Cheater::with(ships);
        cheater.resign_and_reveal();
        cheater.assert_caught(Cheat::IllegalFleet);
    }
}

#[test]
fn missing_ships_are_caught_even_if_their_owner_never_lets_the_game_end() {
    let mut cheater = Cheater::with("F6");
    cheater.answer("F6", sunk("F6"));
    let mut water = (small_rules().cells() - fleet(SHIPS).cells() - cell("F1").into()).iter();
    for target in (small_rules().cells() - Cells::from(cell("F6")).with_neighbours()).iter() {
        if cheater.party.ending().is_none() {
            cheater.answer(&target.to_string(), Answer::Miss);
            cheater.write(&Action::Move(vec![water.next().unwrap()]));
        }
    }
    cheater.assert_caught(Cheat::ImpossibleAnswers);
}

#[test]
fn a_swapped_fleet_is_caught() {
    let mut cheater = Cheater::with(SHIPS);
    cheater.opening.packed = fleet("A1-C1 A3-B3 F5").packed();
    cheater.resign_and_reveal();
    cheater.assert_caught(Cheat::SwappedFleet);
}

#[test]
fn a_win_does_not_stand_while_its_fleet_is_withheld() {
    let mut cheater = Cheater::with(SHIPS);
    cheater.party.act(HOST, Action::Resign);
    assert!(cheater.party.clients[HOST].unfiled().is_empty());
    cheater.assert_ignores(cheater.log().next_entry(&key(GUEST), &Action::Rematch([0; 32])));
    cheater.party.act(HOST, Action::StopWaiting);
    assert_eq!(cheater.party.ending(), Some(RoundEnd::Withheld(Second)));

    cheater.write(&Action::Reveal(cheater.opening.clone()));
    assert_eq!(cheater.party.ending(), Some(RoundEnd::Resigned(First)));
}

#[test]
fn ending_the_game_is_no_way_to_keep_a_fleet_hidden() {
    let mut cheater = Cheater::with(SHIPS);
    cheater.write(&Action::StopWaiting);
    cheater.party.act(HOST, Action::StopWaiting);
    assert_eq!(cheater.party.ending(), Some(RoundEnd::Withheld(Second)));
}

#[test]
fn a_replayed_entry_is_ignored() {
    let mut cheater = Cheater::with(SHIPS);
    cheater.party.act(HOST, Action::Say(Phrase::Oops));
    cheater.answer("A1", Answer::Hit);
    for entry in cheater.party.relay.log.clone() {
        cheater.assert_ignores(entry);
    }
}

#[test]
fn nobody_writes_as_another_seat_or_from_no_seat() {
    let mut cheater = Cheater::with(SHIPS);
    for action in
        [Action::Move(vec![cell("F2")]), Action::Resign, Action::StopWaiting, Action::Say(Phrase::Oops)]
    {
        let signed = cheater.log().decrypt(&cheater.log().next_entry(&key(GUEST), &action)).unwrap();
        cheater.assert_ignores(cheater.log().encrypt(&Signed { author: key(HOST).public(), ..signed }));
        cheater.assert_ignores(cheater.log().next_entry(&key(2), &action));
    }
    cheater.assert_ignores(b"not even encrypted".into());

    // Nor does a forgery come to count when the device opens the room again.
    let host = &mut cheater.party.clients[HOST];
    assert_eq!(Client::restore(&host.take_unsaved().unwrap()).unwrap().state(), host.state());
}

#[test]
fn a_move_out_of_turn_or_against_the_rules_is_ignored() {
    let mut cheater = Cheater::with(SHIPS);
    let shots = |names: &str| Action::Move(names.split_whitespace().map(cell).collect());
    let recommit = Action::Commit(FleetCommitment::new(&fleet(SHIPS), Second, &key(GUEST), 0));
    let unasked = Action::Answer(Vec::new());
    for action in [shots("A1"), recommit, unasked, Action::Toss([0; 32]), Action::Rematch([0; 32])] {
        cheater.assert_ignores(cheater.log().next_entry(&key(GUEST), &action));
    }
    cheater.answer("D4", Answer::Miss);
    cheater.write(&shots("A1"));
    for action in ["", "A1", "J10", "B1 C1"].map(shots) {
        cheater.assert_ignores(cheater.log().next_entry(&key(GUEST), &action));
    }
}

#[test]
fn only_a_player_can_halt_a_game_with_a_later_version() {
    let later = |log: &Log, key: SeatKey| {
        let (version, body) = (VERSION + 1, b"anything".to_vec());
        let signature = key.sign(&log.message(version, &body));
        log.encrypt(&Signed { version, author: key.public(), signature, body })
    };
    let mut cheater = Cheater::with(SHIPS);
    cheater.assert_ignores(later(cheater.log(), key(2)));
    cheater.append(later(cheater.log(), key(GUEST)));
    assert_eq!(cheater.party.clients[HOST].trouble(), Some(Trouble::Newer));
}
