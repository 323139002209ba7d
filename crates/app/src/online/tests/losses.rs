//! Honest players, on a relay that fails or forgets.

use super::*;
use crate::online::{Refusal, Request};

/// The host holds a miss by the guest, whose device never heard that it was stored. The relay is then wiped.
fn wiped_after_an_unacknowledged_miss(hosts_reply: &str) -> Party {
    let mut party = Party::placed(Pace::TakeYourTime);
    party.clients[GUEST].play(cells("F1"));
    party.send_and_vanish(GUEST);
    party.fire(HOST, hosts_reply);
    party.wipe();
    party
}

/// Puts back the first `count` entries as a device would that holds neither fleet.
fn refill_without_envelopes(party: &mut Party, count: usize) {
    for (number, record) in (0..).zip(party.clients[WATCHER].log.records()).take(count) {
        let seabattle_wire::Record::Signed { entry, opened, .. } = record.clone() else { unreachable!() };
        party.relay.handle(WATCHER, Request::Append { number, entry, envelopes: opened, is_refill: true });
    }
}

#[test]
fn a_failed_write_is_told_and_retried() {
    let mut party = Party::in_battle();
    party.relay.disk_is_full = true;
    party.fire(HOST, "A1");
    assert_eq!(party.clients[HOST].trouble(), Some(Trouble::Refused(Refusal::StorageFailed)));
    party.relay.disk_is_full = false;
    (0..3).for_each(|_| party.clients[HOST].tick());
    party.settle();
    assert_eq!((party.moves(), party.clients[HOST].trouble()), ("F1 A1".into(), None));
}

#[test]
fn a_shot_whose_acknowledgement_was_lost_is_fired_once() {
    let mut party = Party::in_battle();
    party.clients[HOST].play(cells("A1"));
    party.send_and_vanish(HOST);
    party.clients[HOST] = reloaded(&mut party.clients[HOST]);
    party.come_back(HOST);
    assert_eq!((party.moves(), party.ending()), ("F1 A1".into(), None));
}

#[test]
fn a_lost_deposit_is_owed_by_its_owner_and_a_shot_waits_for_it() {
    let mut party = Party::in_battle();
    party.wipe();
    party.come_back(HOST);
    party.fire(HOST, "A1");
    assert_eq!(Player::BOTH.map(|owner| party.round().is_fleet_lost(owner)), [false, true]);
    assert_eq!((party.round().debtor(), party.moves()), (Some(Second), "F1".into()));
    party.come_back(GUEST);
    assert_eq!((party.round().debtor(), party.moves()), (Some(First), "F1 A1".into()));
}

#[test]
fn two_shots_that_each_wait_for_the_others_deposit_both_go() {
    let mut party = Party::in_battle();
    party.wipe();
    refill_without_envelopes(&mut party, 5);
    party.clients[HOST].play(cells("D4"));
    party.clients[GUEST].play(cells("A1"));
    party.come_back(HOST);
    party.come_back(GUEST);
    assert_eq!(party.moves(), "F1 D4 A1");
}

#[test]
fn a_fleet_that_lost_a_race_is_not_deposited_in_place_of_a_lost_one() {
    let mut party = Party::invited(small_battle(), Pace::TakeYourTime);
    let mut other_device = party.clients[HOST].clone();
    other_device.set_fleet(&Fleet::random(small_rules(), "other"));
    let Some(other_fleet) = other_device.planned().next() else { panic!("nothing is planned") };
    party.set_fleets();
    party.wipe();
    refill_without_envelopes(&mut party, 2);
    party.come_back(WATCHER);
    assert!(party.round().is_fleet_lost(First) && !party.round().allows(First, other_fleet));
}

#[test]
fn shots_that_only_their_shooter_saw_are_fired_again_after_what_took_their_place() {
    let mut party = Party::in_battle();
    party.leave(GUEST);
    party.fire(HOST, "A1 D4 B1");
    party.wipe();
    party.come_back(GUEST);
    party.act(GUEST, Action::Say(Phrase::Hello));
    party.come_back(HOST);
    assert_eq!(spelt(party.round().game_seen_by(First)), "F1 A1 D4 B1");
    assert_eq!(party.state().latest_phrase().map(|(_, phrase, _)| phrase), Some(Phrase::Hello));
}

#[test]
fn a_move_that_its_author_never_saw_stored_is_made_again_and_so_are_the_replies() {
    let mut party = wiped_after_an_unacknowledged_miss(ALL_DECKS);
    party.file(HOST);
    refill_without_envelopes(&mut party, 4);
    party.come_back(GUEST);
    party.leave(GUEST);
    party.come_back(HOST);
    assert_eq!((party.clients[HOST].trouble(), party.clients[HOST].unfiled()), (None, Vec::new()));
    party.come_back(GUEST);
    assert_eq!((party.ending(), party.moves()), (Some(RoundEnd::Won(First)), format!("F1 {ALL_DECKS}")));
}

#[test]
fn a_resignation_may_take_the_place_of_such_a_move() {
    let mut party = wiped_after_an_unacknowledged_miss("A1");
    party.come_back(GUEST);
    party.act(GUEST, Action::Resign);
    party.come_back(HOST);
    assert_eq!(
        (party.ending(), party.clients[HOST].planned().count()),
        (Some(RoundEnd::Resigned(Second)), 0)
    );
}

#[test]
fn a_player_cannot_use_a_loss_to_take_back_a_miss() {
    for says_hello_first in [false, true] {
        let mut party = Party::in_battle();
        let before_the_miss = party.clients[HOST].clone();
        party.fire(HOST, "F2");
        party.lose_all_but(5);
        party.clients[HOST] = before_the_miss;
        party.clients[HOST].disconnect();
        party.come_back(HOST);
        if says_hello_first {
            party.act(HOST, Action::Say(Phrase::Hello));
            party.come_back(GUEST);
            party.leave(GUEST);
            party.clients[GUEST] = reloaded(&mut party.clients[GUEST]);
        }
        party.fire(HOST, "A1");
        party.come_back(GUEST);
        let guest = &party.clients[GUEST];
        assert_eq!(
            (guest.trouble(), spelt(guest.round().unwrap().game())),
            (Some(Trouble::Rewritten), "F1".into())
        );
    }
}

#[test]
fn a_player_cannot_use_a_loss_to_take_back_a_resignation() {
    let mut party = Party::in_battle();
    let before = party.clients[HOST].clone();
    party.act(HOST, Action::Resign);
    party.lose_all_but(5);
    party.clients[HOST] = before;
    party.clients[HOST].disconnect();
    party.come_back(HOST);
    party.act(HOST, Action::Say(Phrase::Hello));
    party.come_back(GUEST);
    assert_eq!(party.clients[GUEST].round().unwrap().ending(), Some(RoundEnd::Resigned(First)));
}

#[test]
fn a_result_stays_in_the_history_when_a_shelved_room_is_opened_at_a_relay_that_lost_its_end() {
    let mut party = Party::in_battle();
    party.fire(HOST, ALL_DECKS);
    party.file(HOST);
    let shelved = party.clients[HOST].take_unsaved().unwrap().dormant();
    party.lose_all_but(6);
    party.clients[HOST] = Client::restore(&shelved).unwrap();
    party.come_back(HOST);
    assert_eq!((party.ending(), party.clients[HOST].unfiled()), (None, Vec::new()));
}
