//! What goes into the history, and what a room offers on the way there.

use seabattle_engine::game::Player::{self, First, Second};
use seabattle_engine::json;

use super::{Friends, cheated};
use crate::online::tests::*;
use crate::online::{Action, Pace, Refusal, Reply, RoundEnd};
use crate::store::link::{self, Link};
use crate::store::{Ending, Entry, Forfeit, ForfeitCause, Match};
use crate::table::online::{Offer, Situation};
use crate::table::play::Play;

const OFFERS: [Offer; 8] = [
    Offer::KeepFiring,
    Offer::Claim,
    Offer::Ready,
    Offer::CallOff,
    Offer::WithdrawRematch,
    Offer::DeclineRematch,
    Offer::Remind,
    Offer::Forget,
];

fn offers(friends: &Friends, id: usize) -> Vec<Offer> {
    OFFERS.into_iter().filter(|&offer| friends.room(id).offers(offer)).collect()
}

fn assert_survives_storing_and_sharing(game: &Match) {
    assert_eq!(Entry::read(&json::write(&Entry::new(game.clone(), NOON, 0))).unwrap().game, *game);
    let Ok(Link::Game(shared)) = link::read(&link::game(game)) else { panic!("no link to {game:?}") };
    assert_eq!((&shared.referee, shared.forfeit), (&game.referee, game.forfeit));
}

#[test]
fn both_devices_file_the_same_game_and_a_watcher_files_none() {
    let mut friends = Friends::in_battle();
    friends.fire(HOST, ALL_DECKS);
    let [ours, theirs] = [HOST, GUEST].map(|id| friends.recorded(id));
    assert_eq!((&ours.id, &ours.referee, ours.forfeit), (&theirs.id, &theirs.referee, None));
    assert_eq!([ours.ending(), theirs.ending()], [Some(Ending::Won), Some(Ending::Lost)]);
    assert_eq!(Player::BOTH.map(|owner| ours.referee.fleet(owner)), [Some(&fleet()); 2]);
    assert_survives_storing_and_sharing(ours);

    let filings = friends.devices[HOST].filings;
    friends.reopen(HOST);
    assert_eq!((friends.devices[HOST].filings, friends.devices[WATCHER].filings), (filings, 0));
    assert_eq!(friends.devices[WATCHER].stored, None);
}

#[test]
fn a_resignation_is_filed_with_both_fleets_while_the_friend_is_away() {
    let mut friends = Friends::in_battle();
    friends.go_offline(GUEST);
    friends.play(HOST, Play::Resign);
    let game = friends.recorded(HOST);
    assert_eq!((game.referee.resigned(), game.referee.fleet(Second)), (Some(First), Some(&fleet())));
}

#[test]
fn tic_tac_toe_is_filed_too() {
    let mut friends = Friends::joined(TIC_TAC_TOE, Pace::TakeYourTime);
    for (id, cell) in [GUEST, HOST].into_iter().cycle().zip("A1 B1 C1 B2 A2 C2 B3 A3 C3".split(' ')) {
        friends.fire(id, cell);
    }
    assert_eq!([HOST, GUEST].map(|id| friends.recorded(id).ending()), [Some(Ending::Drawn); 2]);
    assert_survives_storing_and_sharing(friends.recorded(HOST));
}

#[test]
fn a_win_on_time_is_filed_with_no_invented_fleet_or_resignation_and_leaves_again_if_it_lapses() {
    let mut friends = Friends::in_battle();
    friends.go_offline(GUEST);
    friends.fire(HOST, "A3 B3 A1 D4");
    friends.wait(3 * DAY);
    friends.accept(HOST, Offer::Claim);
    let game = friends.recorded(HOST);
    assert_eq!(game.forfeit, Some(Forfeit { by: Second, cause: ForfeitCause::Late }));
    assert_eq!((game.referee.fleet(Second), game.referee.resigned()), (None, None));
    assert_eq!(spelt(game.referee.game()), "F1 A3 B3 A1 D4");
    assert_survives_storing_and_sharing(game);

    friends.relay.restart(0);
    friends.reopen(HOST);
    assert!(friends.devices[HOST].history.is_empty());
}

#[test]
fn a_cheat_is_filed_as_a_win_even_if_it_had_sunk_the_fleet() {
    for friends in cheated() {
        let game = friends.recorded(HOST);
        assert_eq!(game.forfeit, Some(Forfeit { by: Second, cause: ForfeitCause::Cheated }));
        assert_eq!((game.ending(), game.referee.fleet(Second)), (Some(Ending::Won), None));
        assert_survives_storing_and_sharing(game);
    }
}

#[test]
fn a_loser_who_presses_everything_on_offer_has_still_lost() {
    for has_resigned in [false, true] {
        let mut friends = Friends::in_battle();
        if has_resigned {
            friends.play(GUEST, Play::Resign)
        } else {
            friends.fire(HOST, ALL_DECKS)
        }
        let result = friends.recorded(GUEST).clone();
        friends.go_offline(HOST);
        friends.wait(4 * DAY);
        for play in [Play::Move(cells("A1")), Play::Resign, Play::Again] {
            friends.play(GUEST, play);
            OFFERS.into_iter().for_each(|offer| friends.lobby(GUEST).accept(offer));
            friends.settle();
        }
        friends.go_online(HOST);
        assert_eq!(friends.recorded(GUEST), &result);
        assert_eq!(
            [HOST, GUEST].map(|id| friends.recorded(id).ending()),
            [Some(Ending::Won), Some(Ending::Lost)]
        );
    }
}

#[test]
fn trouble_at_the_relay_hides_no_result() {
    let expired = Reply::Refused { number: 0, refusal: Refusal::Expired };
    let mut friends = Friends::in_battle();
    friends.fire(HOST, ALL_DECKS);
    friends.relay.reply(HOST, expired.clone());
    friends.settle();
    assert_eq!(friends.room(HOST).situation(), Situation::Over(RoundEnd::Won(First)));

    let mut friends = Friends::in_battle();
    friends.relay.reply(HOST, expired);
    friends.settle();
    assert_eq!(offers(&friends, HOST), [Offer::Forget]);
    friends.accept(HOST, Offer::Forget);
    assert!(friends.lobby(HOST).is_empty() && friends.devices[HOST].stored.is_none());
}

#[test]
fn a_claim_is_offered_by_the_relays_clock_to_the_player_who_is_owed_a_move() {
    let mut friends = Friends::in_battle();
    friends.lobby(GUEST).set_clock(NOON + 4 * DAY);
    assert_eq!(offers(&friends, GUEST), [], "the device's clock was put on");
    friends.wait(3 * DAY - 1000);
    assert_eq!(offers(&friends, GUEST), []);
    friends.wait(1000);
    assert_eq!([HOST, GUEST, WATCHER].map(|id| offers(&friends, id)), [vec![], vec![Offer::Claim], vec![]]);

    friends.relay.restart(friends.relay.log.len());
    friends.go_offline(GUEST);
    assert_eq!(offers(&friends, GUEST), []);
    friends.go_online(GUEST);
    assert!(!friends.room(GUEST).offers(Offer::Claim), "the relay has only just come back");
    friends.wait(MINUTE);
    friends.accept(GUEST, Offer::Claim);
    assert_eq!(friends.recorded(GUEST).ending(), Some(Ending::Won));
}

#[test]
fn ready_is_offered_only_while_both_are_there() {
    let mut friends = Friends::placed(Pace::Timed);
    friends.go_offline(HOST);
    assert_eq!(offers(&friends, GUEST), [Offer::CallOff, Offer::Remind]);
    friends.go_online(HOST);
    friends.accept(GUEST, Offer::Ready);
    assert!(friends.room(GUEST).is_held_up() && !friends.room(GUEST).offers(Offer::Ready));
    friends.accept(HOST, Offer::Ready);
    assert_eq!(
        (friends.room(GUEST).situation(), friends.room(GUEST).is_held_up()),
        (Situation::Playing, false)
    );
}

#[test]
fn a_game_that_is_called_off_is_not_filed_or_scored_and_leads_to_another() {
    let mut friends = Friends::joined(small_battle(), Pace::TakeYourTime);
    friends.accept(GUEST, Offer::CallOff);
    assert_eq!((friends.devices[HOST].filings, friends.room(HOST).score()), (0, Default::default()));
    friends.plan(GUEST, Action::Rematch);
    assert_eq!(
        [HOST, GUEST].map(|id| offers(&friends, id)),
        [[Offer::DeclineRematch], [Offer::WithdrawRematch]]
    );
    friends.play(HOST, Play::Again);
    assert_eq!([HOST, GUEST].map(|id| friends.room(id).situation()), [Situation::Placing; 2]);
}
