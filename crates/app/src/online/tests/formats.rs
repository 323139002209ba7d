//! The bytes: what they hide, that no bytes can break a device, and that stored ones keep their meaning.

use std::collections::BTreeSet;

use rand::RngExt;
use seabattle_engine::chance::dice;
use seabattle_wire::{Demand, Record};

use super::*;
use crate::online::SavedRoom;
use crate::online::log::Log;
use crate::store::Stored;

/// A room that holds every kind of entry, and a plan.
fn eventful() -> Party {
    let mut party = Party::invited(small_battle(), Pace::TakeYourTime);
    party.act(HOST, Action::Rename("Аня".into()));
    party.act(HOST, Action::SetPace(Pace::Timed));
    party.act(GUEST, Action::Join("Boris".into()));
    let rematch = |party: &mut Party| {
        party.act(HOST, Action::Rematch);
        party.act(GUEST, Action::Rematch);
        party.set_fleets();
        party.ready(HOST);
        party.ready(GUEST);
    };
    party.act(GUEST, Action::CallOff);
    party.act(GUEST, Action::Rematch);
    party.act(HOST, Action::NoRematch);
    rematch(&mut party);
    party.wait(MINUTE);
    party.claim(GUEST);
    rematch(&mut party);
    party.act(GUEST, Action::Resign);
    rematch(&mut party);
    party.fire(HOST, "A3 B3 A1");
    party.act(GUEST, Action::Say(Phrase::Oops));
    party.file(HOST);
    party.clients[HOST].play(cells("B1"));
    party
}

#[test]
fn the_relay_cannot_tell_a_miss_a_hit_and_a_sinking_apart_nor_a_phrase_from_a_resignation() {
    let mut party = Party::in_battle();
    let before = party.relay.log.len();
    party.fire(HOST, "A3 B3 D4");
    party.act(GUEST, Action::Say(Phrase::Laugh));
    party.act(GUEST, Action::Resign);
    let sizes: Vec<usize> = party.relay.log[before..].iter().map(|record| record.encode().len()).collect();
    assert_eq!((&sizes[..3], sizes[3]), (&[sizes[0]; 3][..], sizes[4]));

    let bytes: Vec<u8> = party.relay.log.iter().flat_map(Record::encode).collect();
    assert!(!bytes.windows(4).any(|bytes| bytes == b"Anna" || bytes == b"Bori"));
}

#[test]
fn one_fleet_shares_no_envelope_and_no_order_between_seats_or_rounds() {
    let (mut hashes, mut audits) = (Vec::new(), Vec::new());
    for record in eventful().relay.log {
        let Record::Signed { entry, .. } = record else { unreachable!() };
        match entry.demand {
            Demand::Deposit(deposited) => hashes.extend(deposited),
            Demand::Open { places, .. } if places.len() == 36 => audits.push(places),
            _ => {}
        }
    }
    assert_eq!((BTreeSet::from_iter(hashes).len(), BTreeSet::from_iter(audits).len()), (6 * 36, 4));
}

#[test]
fn no_signed_bytes_panic_a_device() {
    let (mut dice, mut log) = (dice(&["mangled entries"]), Log::new(INVITE));
    for record in eventful().relay.log {
        let Record::Signed { stamp, entry, opened } = record.clone() else { unreachable!() };
        for _ in 0..40 {
            let (mut entry, mut opened) = (entry.clone(), opened.clone());
            if let Some(mut plain) = INVITE.cipher().decrypt(&entry.body) {
                let place = dice.random_range(0..plain.len().min(60));
                plain[place] = if dice.random() { dice.random() } else { dice.random_range(b'0'..=b'9') };
                entry.body = INVITE.cipher().encrypt(&plain);
            }
            match &mut entry.demand {
                Demand::Open { places, .. } => {
                    places.fill_with(|| dice.random_range(0..38));
                    opened[0][0] ^= dice.random_range(0..2);
                }
                Demand::Deposit(hashes) => hashes.truncate(dice.random_range(30..40)),
                Demand::Nothing => {}
            }
            entry.author = key(dice.random_range(HOST..=GUEST)).public();
            log.clone().push(Record::Signed { stamp, entry, opened });
        }
        log.push(record);
    }
    assert_eq!(log.state().unwrap().round_number(), 3);
}

/// It pins the stored format, and the entries, envelopes and keys within it.
#[test]
fn a_room_stored_by_version_2_opens_and_goes_on_to_its_end() {
    let saved = SavedRoom::read(include_str!("../../store/tests/samples/room-v2.json")).unwrap();
    let mut party = Party::of(vec![Client::restore(&saved).unwrap(), Client::visit(INVITE, key(GUEST))]);
    party.wait(DAY);
    party.settle();
    assert_eq!((party.state().name(First), party.state().pace()), ("Аня", Pace::Timed));
    assert_eq!((party.moves(), party.clients[HOST].unfiled()), ("A3 B3 A1 B1".into(), Vec::new()));

    party.fire(HOST, "C1 F6");
    let endings: Vec<_> = party.state().rounds().filter_map(Round::ending).collect();
    let earlier = [RoundEnd::CalledOff(Second), RoundEnd::TimedOut(First), RoundEnd::Resigned(Second)];
    assert_eq!(endings, [&earlier[..], &[RoundEnd::Won(First)]].concat());
    assert_eq!(Player::BOTH.map(|owner| party.round().shown_fleet(owner)), [Some(&fleet()); 2]);
}
