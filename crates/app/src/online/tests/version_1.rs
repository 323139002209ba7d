//! Rooms as the devices of a release really stored them, under version 1.

use ed25519_dalek::Signer;
use seabattle_engine::json::{self, Value};
use seabattle_wire::{Demand, Record, hash};

use super::*;
use crate::online::envelopes::OwnFleet;
use crate::online::{Cheat, SavedRoom};
use crate::store::Stored;

struct Sample(Value);

impl Sample {
    fn named(name: &str) -> Self {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/browser/release/dea8e66/online");
        Self(json::parse(&std::fs::read_to_string(format!("{folder}/{name}.json")).unwrap()).unwrap())
    }

    fn text(&self, path: &str) -> &str {
        self.0.pointer(path).and_then(Value::as_str).unwrap_or_default()
    }

    fn client(&self, role: &str) -> Option<Client> {
        let storage = self.0["profiles"][role]["localStorage"].as_object()?;
        let (_, room) = storage.iter().find(|(name, _)| name.starts_with("seabattle.room."))?;
        Client::restore(&SavedRoom::read(room.as_str()?).unwrap())
    }

    /// Both are away. A sample with no guest gets a visitor.
    fn party(&self, is_wiped: bool) -> Party {
        let host = self.client("host").unwrap();
        let guest = self.client("guest").unwrap_or_else(|| Client::visit(host.invite(), key(GUEST)));
        let mut party = Party::of(vec![host, guest]);
        party.away = vec![HOST, GUEST];
        let longest = party.clients.iter().map(|client| client.log.records()).max_by_key(|log| log.len());
        longest.unwrap().iter().filter(|_| !is_wiped).for_each(|record| party.relay.write(record.clone()));
        party
    }

    /// The same once both are back, in either order, at a relay that kept the room or lost it.
    fn resumed(&self) -> impl Iterator<Item = Party> {
        [(false, HOST), (false, GUEST), (true, HOST), (true, GUEST)].into_iter().map(|(is_wiped, first)| {
            let mut party = self.party(is_wiped);
            party.come_back(first);
            party.come_back(1 - first);
            party
        })
    }
}

/// Each fires at the other's decks, after one miss. Both devices must then hold the game that a referee sees.
fn finish(party: &mut Party) {
    let fleets = [HOST, GUEST].map(|id| party.clients[id].own_fleet(party.round()).unwrap());
    let mut referee =
        Referee::sea_battle(&fleets[HOST], &fleets[GUEST], party.round().game().history().first()).unwrap();
    referee.replay(cells(&party.moves())).unwrap();
    let lists = [GUEST, HOST].map(|target| {
        let (decks, board) = (fleets[target].cells(), fleets[target].rules().cells());
        (board - decks)
            .iter()
            .last()
            .into_iter()
            .chain(decks.iter())
            .chain((board - decks).iter())
            .collect::<Vec<_>>()
    });
    while let Some(player) = referee.status().turn() {
        let turn = next_turn(referee.game(), player, &lists[player.index()]);
        referee.play_salvo(&turn).unwrap();
        party.clients[player.index()].play(turn);
        party.settle();
    }
    let round = party.round();
    assert_eq!(
        (round.game().history(), round.ending()),
        (referee.game().history(), Some(ending_of(&referee)))
    );
    assert_eq!(Player::BOTH.map(|owner| round.shown_fleet(owner)), fleets.each_ref().map(Some));
    assert!(party.clients.iter().all(|client| client.unfiled() == [party.state().round_number()]));
}

/// Adds an entry to a log that no signed one has closed yet.
fn write_old(party: &mut Party, author: usize, body: &[u8]) {
    let (key, log) = (party.clients[author].key(), &party.relay.log);
    let chain = log.iter().fold([0; 32], |chain, record| hash(&[&chain, &record.encode()[1..]].concat()));
    let message = [&party.relay.room[..], &(log.len() as u32).to_be_bytes(), &chain, &[1], body].concat();
    let plain = [&[1][..], &key.public(), &key.signing().sign(&message).to_bytes(), body].concat();
    party.relay.write(Record::Unsigned(party.clients[author].invite().cipher().encrypt(&plain)));
}

#[test]
fn a_battle_goes_on_to_its_end_with_its_fleets_and_any_shot_that_was_pending() {
    for sample in ["unanswered", "unsent", "salvo", "rematch"].map(Sample::named) {
        for mut party in sample.resumed() {
            assert_eq!(
                party.moves(),
                format!("{} {}", sample.text("/moves"), sample.text("/pending")).trim()
            );
            assert_eq!(Player::BOTH.map(|player| party.state().name(player)), ["Аня", "Boris"]);
            for (id, role) in [(HOST, "/fleets/host"), (GUEST, "/fleets/guest")] {
                let fleet = party.clients[id].own_fleet(party.round()).unwrap();
                assert_eq!(Fleet::parse(sample.text(role), fleet.rules()), Ok(fleet));
                assert!(!party.clients[id].may(&Action::CallOff));
            }
            finish(&mut party);
        }
    }
}

#[test]
fn a_room_that_was_not_joined_or_not_placed_in_is_played() {
    for sample in ["unjoined", "placing"].map(Sample::named) {
        for mut party in sample.resumed() {
            party.act(GUEST, Action::Join("Tom".into()));
            party
                .clients
                .iter_mut()
                .for_each(|client| client.set_fleet(&Fleet::random(Rules::Classic, "late")));
            party.settle();
            finish(&mut party);
        }
    }
}

#[test]
fn the_game_before_a_rematch_keeps_its_result_and_is_not_filed_again() {
    let sample = Sample::named("rematch");
    let host = sample.client("host").unwrap();
    let earlier = host.state().unwrap().rounds().next().unwrap();
    assert_eq!(
        (spelt(earlier.game()), earlier.ending()),
        (sample.text("/earlier/moves").into(), Some(RoundEnd::Won(Second)))
    );
    assert_eq!((host.unfiled(), host.has_unseen_result()), (Vec::new(), false));
}

#[test]
fn tic_tac_toe_goes_on_gains_a_clock_and_has_both_its_rounds_filed() {
    for mut party in Sample::named("tic-tac-toe").resumed() {
        assert_eq!(party.round().deadline().map(|deadline| deadline.player), Some(First));
        party.fire(HOST, "C3");
        party.fire(GUEST, "B3");
        assert_eq!((party.moves(), party.ending()), ("B2 A1 B1 C3 B3".into(), Some(RoundEnd::Won(Second))));
        assert!(party.clients.iter().all(|client| client.unfiled() == [0, 1]));
    }
}

#[test]
fn the_old_commitment_still_binds_the_fleet() {
    let mut party = Sample::named("unsent").party(false);
    party.come_back(GUEST);
    let (host, log) = (party.clients[HOST].key().clone(), &party.clients[GUEST].log);
    let memo = OwnFleet::new(&Fleet::random(Rules::Classic, "swapped"), &host, 0).memo(&host);
    let envelopes = party.round().duel().unwrap().envelopes(First, &memo, &host).unwrap();
    let deposit = Demand::Deposit(envelopes.iter().map(|envelope| hash(envelope)).collect());
    let entry = log.next_entry(&host, deposit, &Action::Commit(memo));
    party.relay.append(log.len() as u32, entry.into(), envelopes).unwrap();
    party.settle();
    assert_eq!(party.ending(), Some(RoundEnd::Caught(First, Cheat::SwappedFleet)));
}

#[test]
fn nobody_wins_on_time_by_giving_the_friends_seat_at_the_relay_to_another_key() {
    let mut party = Sample::named("unsent").party(false);
    party.come_back(GUEST);
    let log = &party.clients[GUEST].log;
    let intrusion = log.sign(&key(WATCHER), Demand::Nothing, Vec::new());
    party.relay.append(log.len() as u32, intrusion.into(), Vec::new()).unwrap();
    party.settle();
    party.wait(3 * DAY);
    let guest = &party.clients[GUEST];
    let claim = guest.log.next_entry(guest.key(), Demand::Nothing, &Action::Claim(party.relay.clock.now));
    party.relay.append(guest.progress() as u32, claim.into(), Vec::new()).unwrap();
    party.settle();
    assert_eq!(party.ending(), None);
}

#[test]
fn a_shot_that_a_resignation_left_unanswered_is_not_carried_into_the_rematch() {
    let mut party = Sample::named("unanswered").party(false);
    let (resign, rematch, commit, shot) = ([8], [11; 33], [5, 0, 0], [6, 1, 7]);
    write_old(&mut party, GUEST, &resign);
    for body in [&rematch[..], &commit] {
        [HOST, GUEST].into_iter().for_each(|author| write_old(&mut party, author, body));
    }
    write_old(&mut party, HOST, &shot);
    party.come_back(HOST);
    assert_eq!(party.clients[HOST].planned_move(), Some(&[Cell::from_sea_index(7).unwrap()][..]));
}

#[test]
fn a_newcomer_checks_every_old_signature_and_watches() {
    let saved = SavedRoom::read(include_str!("../../store/tests/samples/room-v1.json")).unwrap();
    let host = Client::restore(&saved).unwrap();
    let watcher = Client::visit(host.invite(), key(WATCHER));
    let mut party = Party::of(vec![host, watcher]);
    party.settle();
    assert_eq!(party.clients[HOST].own_fleet(party.round()), Some(fleet()));
    assert_eq!(
        party.round().battle().unwrap().chart(First).to_string(),
        "x...../....../22..../....../....../......"
    );
    assert_eq!(party.clients[HOST].planned_move(), Some(&cells("B1")[..]));
}
