//! Honest players, and what can go wrong between them.

use seabattle_engine::game::Player::{First, Second};
use seabattle_engine::game::Position;
use seabattle_engine::marks::LineGame;

use super::*;
use crate::online::coin::Coin;
use crate::online::{Phrase, Refusal, Trouble};

const ALL_DECKS: &str = "A1 B1 C1 A3 B3 F6";

fn moves(party: &Party) -> Vec<Cell> {
    let battle = party.state().round().duel().unwrap().battle().unwrap();
    battle.history().moves().iter().filter(|shot| shot.player == First).map(|shot| shot.cell).collect()
}

fn reloaded(client: &mut Client) -> Client {
    Client::restore(&client.take_unsaved().unwrap()).unwrap()
}

fn wipe(party: &mut Party) {
    party.relay = Relay::default();
    party.clients.iter_mut().for_each(Client::disconnect);
}

#[test]
fn of_two_who_join_at_once_one_sits_and_one_watches() {
    let mut party = Party::invited(GameKind::Marks(LineGame::TicTacToe));
    assert!(!party.state().has_guest(), "looking at an invite takes no seat");
    party.clients[1].join("Boris");
    party.clients[2].join("Vera");
    let racing = [1, 2].map(|id| party.clients[id].take_requests().remove(0));
    for (id, request) in [1, 2].into_iter().zip(racing) {
        party.relay.handle(id, request);
    }
    party.settle();
    assert_eq!(party.state().name(Second), "Boris");
    assert_eq!([1, 2].map(|id| party.clients[id].seat()), [Some(Second), None]);
    assert_eq!(party.clients[2].take_unsaved(), None);
}

#[test]
fn nobody_fires_before_both_fleets_are_set() {
    let mut party = Party::invited(GameKind::SeaBattle(small_rules()));
    party.clients[HOST].set_fleet(&fleet(SHIPS));
    party.settle();
    assert_eq!(party.clients[HOST].own_fleet(), Some(fleet(SHIPS)));
    assert_eq!(party.relay.log.len(), 1, "a room that nobody has joined expires sooner");

    party.clients[GUEST].join("");
    party.settle();
    assert!(party.state().round().duel().unwrap().has_committed(First));
    assert!(!party.clients.iter().any(|client| client.may(&Action::Move(vec![cell("A1")]))));
    party.set_fleets();
    assert!(party.state().round().mover().is_some());
}

#[test]
fn the_coin_is_fair() {
    let host_starts = |&number: &usize| {
        let (half, mut coin) = (key(HOST).coin_half(number), Coin::default());
        coin.pledge(First, Coin::pledge_of(&half));
        // Copying the first pledge gains nothing.
        coin.pledge(Second, Coin::pledge_of(&half));
        assert!(!coin.accepts(Second, &half) && !coin.accepts(First, &[0; 32]));
        coin.toss(&half);
        coin.winner() == Some(First)
    };
    assert!((450..=550).contains(&(0..1000).filter(host_starts).count()));
}

#[test]
fn a_win_shows_both_fleets_and_a_rematch_offer_survives_a_reload() {
    let mut party = Party::in_battle();
    party.fire(HOST, ALL_DECKS);
    assert_eq!(party.ending(), Some(RoundEnd::Won(First)));
    let duel = party.state().round().duel().unwrap();
    assert_eq!(Player::BOTH.map(|owner| duel.revealed(owner)), [Some(&fleet(SHIPS)); 2]);

    let guest = &mut party.clients[GUEST];
    assert_eq!(guest.unfiled().len(), 1);
    guest.mark_filed(guest.progress());
    guest.plan(guest.rematch());
    *guest = reloaded(guest);
    party.settle();
    assert!(party.state().wants_rematch(Second) && party.clients[GUEST].unfiled().is_empty());

    party.act(HOST, party.clients[HOST].rematch());
    assert_eq!((party.ending(), party.clients[HOST].own_fleet()), (None, None));
    party.set_fleets();
    party.act(HOST, Action::Resign);
    assert_eq!(Player::BOTH.map(|player| party.state().wins(player)), [1, 1]);
}

#[test]
fn a_rematch_offered_before_the_own_fleet_is_shown_waits_for_that() {
    let mut party = Party::in_battle();
    party.away.push(GUEST);
    party.act(HOST, Action::Resign);
    let guest = &mut party.clients[GUEST];
    while let Some(reply) = party.relay.next_reply(GUEST) {
        guest.receive(reply);
    }
    assert!(
        guest.state().is_some_and(|state| state.round().is_over() && state.round().waits_for_device(Second))
    );
    guest.plan(guest.rematch());
    party.come_back(GUEST);
    assert!(party.state().wants_rematch(Second));
}

#[test]
fn a_shot_waits_for_a_friend_who_is_away() {
    let mut party = Party::in_battle();
    assert!(party.clients[HOST].is_present(Second));
    party.leave(GUEST);
    party.fire(HOST, "A1 B1");
    assert!(!party.clients[HOST].is_present(Second), "a watcher is not the friend");
    assert_eq!(party.state().round().duel().unwrap().unanswered(), [cell("A1")]);
    party.come_back(GUEST);
    assert_eq!(moves(&party), [cell("A1")]);
}

#[test]
fn ending_a_game_on_a_friend_who_has_gone_is_no_win() {
    let mut party = Party::in_battle();
    party.leave(GUEST);
    party.act(HOST, Action::StopWaiting);
    assert_eq!(party.clients[HOST].unfiled().len(), 1);
    party.come_back(GUEST);
    assert_eq!((party.ending(), party.state().wins(First)), (Some(RoundEnd::Left(Second)), 0));
}

#[test]
fn a_withdrawn_invite_cannot_be_joined() {
    let mut party = Party::invited(GameKind::Marks(LineGame::TicTacToe));
    party.clients[GUEST].join("Boris");
    party.act(HOST, Action::StopWaiting);
    assert!(!party.state().has_guest() && !party.clients[GUEST].takes_part());
}

#[test]
fn a_name_cannot_be_used_as_chat() {
    let mut party = Party::invited(GameKind::Marks(LineGame::TicTacToe));
    party.act(HOST, Action::Rename("Anya".into()));
    party.clients[GUEST].join("Boris");
    party.settle();
    party.act(HOST, Action::Rename("call me".into()));
    assert_eq!(party.state().name(First), "Anya");
}

#[test]
fn the_seats_key_is_all_that_another_device_needs() {
    let mut party = Party::in_battle();
    party.leave(GUEST);
    party.clients.push(Client::visit(INVITE, key(GUEST)));
    party.fire(HOST, "A1");
    assert_eq!(party.clients[3].own_fleet(), Some(fleet(SHIPS)));
    assert_eq!(moves(&party), [cell("A1")]);
}

#[test]
fn two_devices_that_fire_at_once_take_one_turn() {
    let mut party = Party::in_battle();
    party.clients.push(Client::visit(INVITE, key(HOST)));
    party.settle();
    party.clients[3].plan(Action::Move(vec![cell("B1")]));
    party.fire(HOST, "A1");
    assert_eq!(moves(&party), [cell("A1")]);
    assert!(party.clients[3].plans().is_empty());
}

#[test]
fn a_second_tab_takes_up_the_seat_and_the_plans_of_the_first() {
    let mut party = Party::in_battle();
    party.leave(HOST);
    party.clients[HOST].plan(Action::Move(vec![cell("A1")]));
    let saved = party.clients[HOST].take_unsaved().unwrap();
    party.clients[2].follow(&saved);
    party.clients[2].follow(&saved);
    assert_eq!(party.clients[2].take_unsaved(), None, "tabs must not echo each other for ever");
    party.settle();
    party.come_back(HOST);
    assert_eq!(moves(&party), [cell("A1")]);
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
    assert_eq!((moves(&party), party.clients[HOST].trouble()), (vec![cell("A1")], None));
}

#[test]
fn a_shot_that_a_wiped_relay_lost_is_fired_again_after_what_took_its_place() {
    let mut party = Party::in_battle();
    party.leave(2);
    party.leave(GUEST);
    party.fire(HOST, "A1");
    party.leave(HOST);
    wipe(&mut party);
    party.come_back(GUEST);
    party.act(GUEST, Action::Say(Phrase::Hello));
    party.come_back(HOST);
    assert_eq!(moves(&party), [cell("A1")]);
    assert_eq!(party.state().latest_phrase().map(|(_, phrase, _)| phrase), Some(Phrase::Hello));
}

#[test]
fn a_player_and_a_relay_cannot_take_back_a_miss_together() {
    let mut party = Party::in_battle();
    party.leave(2);
    let before_the_miss = party.clients[HOST].clone();
    party.fire(HOST, "F2");
    party.leave(GUEST);
    party.clients[HOST] = before_the_miss;
    wipe(&mut party);
    party.fire(HOST, "A1");
    party.come_back(GUEST);
    assert_eq!(party.clients[GUEST].trouble(), Some(Trouble::Rewritten));
    assert_eq!(party.clients[HOST].state().unwrap().round().duel().unwrap().unanswered(), [cell("A1")]);
}
