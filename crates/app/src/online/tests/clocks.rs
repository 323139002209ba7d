//! The two paces, and claims on time.

use super::*;
use crate::online::Deadline;

const LATE_HOST: Option<RoundEnd> = Some(RoundEnd::TimedOut(First));

/// The host was away for three days, and the guest has claimed.
fn claimed() -> Party {
    let mut party = Party::in_battle();
    party.leave(HOST);
    party.wait(3 * DAY);
    party.claim(GUEST);
    party
}

#[test]
fn a_claim_holds_only_once_three_days_are_out() {
    let mut party = Party::in_battle();
    party.wait(3 * DAY - 1);
    party.claim(GUEST);
    assert_eq!((party.ending(), party.clients[GUEST].planned().count()), (None, 0));
    party.wait(1);
    assert!(!party.clients[HOST].may(&Action::Claim(0)), "the host is owed nothing");
    party.claim(GUEST);
    assert_eq!(party.ending(), LATE_HOST);
    assert_eq!(Player::BOTH.map(|owner| party.round().shown_fleet(owner)), [Some(&fleet()); 2]);
}

#[test]
fn only_a_move_that_is_due_starts_the_clock_again() {
    let mut party = Party::in_battle();
    party.wait(DAY);
    party.act(HOST, Action::Say(Phrase::BackSoon));
    party.ready(HOST);
    party.fire(GUEST, "F2");
    assert_eq!(party.round().deadline(), Some(Deadline { player: First, time: NOON + 3 * DAY }));
    party.fire(HOST, "D4");
    assert_eq!(party.round().deadline(), Some(Deadline { player: First, time: NOON + 4 * DAY }));
}

#[test]
fn a_late_move_stands_if_it_comes_before_the_claim() {
    let mut party = Party::in_battle();
    party.wait(4 * DAY);
    party.clients[GUEST].plan(Action::Claim(party.relay.clock.now));
    party.fire(HOST, "A1");
    assert_eq!((party.ending(), party.moves()), (None, "F1 A1".into()));
}

#[test]
fn a_move_that_comes_after_the_claim_opens_nothing_and_is_no_cheat() {
    let mut party = claimed();
    party.clients[HOST].play(cells("A1"));
    party.come_back(HOST);
    assert_eq!((party.ending(), party.moves()), (LATE_HOST, "F1".into()));
}

#[test]
fn no_claim_holds_within_a_minute_of_an_outage() {
    let mut party = Party::in_battle();
    party.wait(3 * DAY);
    party.lose_all_but(party.relay.log.len());
    party.come_back(GUEST);
    party.wait(MINUTE - 1);
    party.claim(GUEST);
    assert_eq!(party.ending(), None);
    party.wait(1);
    party.claim(GUEST);
    assert_eq!(party.ending(), LATE_HOST);
}

#[test]
fn a_claim_that_only_the_claimant_saw_lapses_when_the_relay_loses_it() {
    for (kept, delay) in [(0, 0), (5, 0), (5, 2 * MINUTE)] {
        let mut party = claimed();
        assert_eq!((party.ending(), party.round().shown_fleet(First)), (LATE_HOST, None));
        party.file(GUEST);
        party.clients[GUEST].mark_seen();
        party.lose_all_but(kept);
        party.wait(delay);
        party.come_back(GUEST);
        assert_eq!((party.ending(), party.clients[GUEST].results()), (None, vec![None]));

        party.come_back(HOST);
        party.fire(HOST, ALL_DECKS);
        assert_eq!(party.ending(), Some(RoundEnd::Won(First)));
        assert!(party.clients[GUEST].has_unseen_result());
    }
}

#[test]
fn a_claim_that_the_loser_has_seen_stands_and_so_does_the_rematch_after_it() {
    let mut party = claimed();
    party.act(GUEST, Action::Rematch);
    party.come_back(HOST);
    party.act(HOST, Action::Rematch);
    party.set_fleets();
    party.fire(HOST, ALL_DECKS);
    party.wipe();
    party.come_back(GUEST);
    party.come_back(HOST);
    let endings: Vec<_> = party.state().rounds().map(Round::ending).collect();
    assert_eq!(endings, [LATE_HOST, Some(RoundEnd::Won(First))]);
}

#[test]
fn an_offer_that_followed_a_lapsed_claim_is_not_made_of_the_game_that_goes_on() {
    let mut party = claimed();
    party.act(GUEST, Action::Rematch);
    party.wipe();
    party.come_back(GUEST);
    party.come_back(HOST);
    assert!(!party.state().wants_rematch(Second));
    party.fire(HOST, ALL_DECKS);
    assert!(!party.state().wants_rematch(Second));
}

#[test]
fn a_timed_game_gives_a_minute_a_shot_once_both_are_ready() {
    let mut party = Party::placed(Pace::Timed);
    party.ready(HOST);
    party.wait(MINUTE);
    party.ready(GUEST);
    assert_eq!(
        (party.round().awaits_ready(), party.round().deadline()),
        (true, None),
        "the host's has lapsed"
    );
    party.ready(HOST);
    party.wait(MINUTE - 1);
    party.claim(HOST);
    party.fire(GUEST, "F1 F2");
    assert_eq!(party.round().turns_made(Second), 1, "there is no firing ahead");
    party.wait(MINUTE);
    party.claim(GUEST);
    assert_eq!(party.ending(), LATE_HOST);
}

#[test]
fn a_refill_starts_no_clock_on_a_friend_who_was_ready_long_ago() {
    let mut party = Party::placed(Pace::Timed);
    party.ready(GUEST);
    party.leave(GUEST);
    party.wait(DAY);
    party.ready(HOST);
    party.wipe();
    party.come_back(HOST);
    assert_eq!(party.round().deadline(), None);
}

#[test]
fn a_wipe_gives_a_timed_move_its_whole_minute_again() {
    let mut party = Party::joined(TIC_TAC_TOE, Pace::Timed);
    party.ready(HOST);
    party.ready(GUEST);
    party.fire(GUEST, "B2");
    party.wait(MINUTE - 1);
    party.wipe();
    party.come_back(GUEST);
    assert_eq!(
        party.round().deadline(),
        Some(Deadline { player: First, time: party.relay.clock.now + MINUTE })
    );
}
