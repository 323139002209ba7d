//! Honest players, on a relay that loses nothing.

use rand::seq::SliceRandom;
use seabattle_engine::chance::dice;
use seabattle_engine::grid::Cells;
use seabattle_engine::sea_battle::Turns;

use super::*;

/// Two friends who are never there together. Each takes every turn that they can, and goes.
/// Gives how many visits each made, up to the one on which they had the result.
fn play_apart(game: GameKind, seed: &str) -> ([usize; 2], Referee) {
    let fleets = game
        .fleet_rules()
        .map(|rules| ["host", "guest"].map(|who| Fleet::random(rules, &format!("{who}{seed}"))));
    let board = Cells::square(game.size()).iter().collect::<Vec<_>>();
    let mut dice = dice(&["apart", seed]);
    let lists = [board.clone(), board].map(|mut list| {
        list.shuffle(&mut dice);
        list
    });

    let host = Client::host(INVITE, key(HOST), game, Pace::TakeYourTime, "Anna");
    let mut party = Party::of(vec![host, Client::visit(INVITE, key(GUEST))]);
    party.away = vec![HOST, GUEST];
    let mut visits = [0; 2];
    for (id, player) in [(HOST, First), (GUEST, Second)].into_iter().cycle() {
        if !party.clients[id].unfiled().is_empty() {
            break;
        }
        visits[id] += 1;
        party.come_back(id);
        party.act(id, Action::Join("Boris".into()));
        fleets.iter().for_each(|fleets| party.clients[id].set_fleet(&fleets[id]));
        party.settle();
        while party.round().turn() == Some(player) || party.round().may_fire_ahead(player) {
            let turn = next_turn(party.round().game_seen_by(player), player, &lists[id]);
            party.clients[id].play(turn);
            party.settle();
        }
        party.leave(id);
        party.clients[id] = reloaded(&mut party.clients[id]);
        party.wait(DAY);
    }

    let referee = refereed(game, fleets.as_ref(), &lists);
    for (client, friend) in party.clients.iter().zip([Second, First]) {
        let round = client.round().unwrap();
        assert_eq!(
            (round.game().history(), round.ending()),
            (referee.game().history(), Some(ending_of(&referee)))
        );
        assert_eq!(round.shown_fleet(friend), referee.fleet(friend));
    }
    (visits, referee)
}

#[test]
fn a_battle_takes_two_visits_each_under_every_preset_but_salvo() {
    for rules in Rules::PRESETS.into_iter().filter(|rules| rules.turns() != Turns::Salvo) {
        for seed in ["a", "b", "c"] {
            assert_eq!(play_apart(GameKind::SeaBattle(rules), seed).0, [2, 2], "{rules}");
        }
    }
}

#[test]
fn salvo_and_the_games_of_marks_go_a_turn_a_visit() {
    for game in [GameKind::SeaBattle(Rules::Salvo), TIC_TAC_TOE, "five-in-a-row".parse().unwrap()] {
        let (visits, referee) = play_apart(game, "a");
        // One more to invite, and one to hear how it ended.
        assert_eq!(visits[HOST] + visits[GUEST], referee.salvos().count() + 2);
    }
}

#[test]
fn of_two_who_join_at_once_one_sits_and_one_watches() {
    let mut party = Party::invited(TIC_TAC_TOE, Pace::TakeYourTime);
    assert!(!party.state().has_guest(), "looking at an invite takes no seat");
    party.clients[GUEST].plan(Action::Join("Boris".into()));
    party.clients[WATCHER].plan(Action::Join("Vera".into()));
    let racing = [GUEST, WATCHER].map(|id| (id, party.clients[id].take_requests().remove(0)));
    racing.into_iter().for_each(|(id, request)| party.relay.handle(id, request));
    party.settle();
    assert_eq!(party.state().name(Second), "Boris");
    let loser = &mut party.clients[WATCHER];
    assert_eq!((loser.seat(), loser.trouble(), loser.take_unsaved()), (None, None, None));
}

#[test]
fn the_host_places_before_anyone_joins_and_nobody_fires_before_both_have() {
    let mut party = Party::invited(small_battle(), Pace::TakeYourTime);
    party.set_fleets();
    assert!(!party.round().lacks_fleet(First));
    assert_eq!(party.clients[HOST].own_fleet(party.round()), Some(fleet()));

    party.act(GUEST, Action::Join(String::new()));
    party.fire(GUEST, "A1");
    assert_eq!((party.moves().as_str(), party.ending(), party.round().deadline()), ("", None, None));
    party.set_fleets();
    assert_eq!(party.round().turn(), Some(Second));
}

#[test]
fn a_shot_is_answered_while_the_friend_is_away() {
    let mut party = Party::in_battle();
    assert!(party.clients[HOST].is_present(Second));
    party.leave(GUEST);
    assert!(!party.clients[HOST].is_present(Second), "a watcher is not the friend");
    party.fire(HOST, "A3 B3 A1 D4");
    assert_eq!(
        party.round().battle().unwrap().chart(First).to_string(),
        "x...../....../22..../...o../....../......"
    );
}

#[test]
fn shots_fired_ahead_are_seen_by_their_shooter_alone_until_they_are_due() {
    let mut party = Party::in_battle();
    party.fire(GUEST, "A1 F2 F3");
    let seen = |party: &Party| Player::BOTH.map(|player| spelt(party.round().game_seen_by(player)));
    assert_eq!((party.moves(), seen(&party)), ("F1".into(), ["F1".into(), "F1 A1 F2 F3".into()]));
    party.fire(HOST, "D4");
    assert_eq!(party.moves(), "F1 D4 A1 F2");
    assert_eq!(seen(&party), ["F1 D4 A1 F2", "F1 A1 F2 F3 D4"]);
}

#[test]
fn shots_past_the_end_count_for_nothing() {
    let mut party = Party::in_battle();
    party.fire(GUEST, ALL_DECKS);
    assert_eq!((party.ending(), party.round().may_fire_ahead(Second)), (None, false));
    party.fire(HOST, ALL_DECKS);
    assert_eq!((party.ending(), party.moves()), (Some(RoundEnd::Won(First)), format!("F1 {ALL_DECKS}")));
    assert_eq!(Player::BOTH.map(|owner| party.round().shown_fleet(owner)), [Some(&fleet()); 2]);
}

#[test]
fn the_seats_key_is_all_that_another_device_needs() {
    let mut party = Party::in_battle();
    party.leave(HOST);
    party.clients.push(Client::visit(INVITE, key(HOST)));
    party.settle();
    party.fire(3, "A1");
    assert_eq!((party.clients[3].own_fleet(party.round()), party.moves()), (Some(fleet()), "F1 A1".into()));
}

#[test]
fn two_devices_that_fire_at_once_take_one_turn() {
    let mut party = Party::in_battle();
    party.clients.push(Client::visit(INVITE, key(HOST)));
    party.settle();
    party.clients[3].play(cells("B1"));
    party.fire(HOST, "A1");
    assert_eq!((party.moves().as_str(), party.round().turns_made(First)), ("F1 A1", 1));
    assert_eq!(party.clients[3].planned().count(), 0);
}

#[test]
fn two_devices_that_place_at_once_set_one_fleet() {
    let mut party = Party::joined(small_battle(), Pace::TakeYourTime);
    party.clients.push(Client::visit(INVITE, key(HOST)));
    party.settle();
    party.clients[3].set_fleet(&Fleet::random(small_rules(), "other"));
    party.set_fleets();
    assert_eq!(party.clients[3].own_fleet(party.round()), Some(fleet()));
    assert_eq!(party.relay.log.len(), 4);
}

#[test]
fn a_second_tab_takes_up_the_seat_and_the_plans_of_the_first() {
    let mut party = Party::in_battle();
    party.leave(HOST);
    party.clients[HOST].play(cells("A1"));
    let saved = party.clients[HOST].take_unsaved().unwrap();
    party.clients[WATCHER].follow(&saved);
    party.clients[WATCHER].follow(&saved);
    assert_eq!(party.clients[WATCHER].take_unsaved(), None, "tabs must not echo each other for ever");
    party.settle();
    party.come_back(HOST);
    assert_eq!(party.moves(), "F1 A1");
}

#[test]
fn a_rematch_offer_survives_a_reload_and_the_sides_take_turns_to_open() {
    let mut party = Party::in_battle();
    party.fire(HOST, ALL_DECKS);
    party.leave(GUEST);
    party.file(GUEST);
    party.clients[GUEST].plan(Action::Rematch);
    party.clients[GUEST] = reloaded(&mut party.clients[GUEST]);
    party.come_back(GUEST);
    assert!(party.state().wants_rematch(Second) && party.clients[GUEST].unfiled().is_empty());

    party.act(HOST, Action::Rematch);
    assert_eq!((party.ending(), party.clients[HOST].own_fleet(party.round())), (None, None));
    party.set_fleets();
    assert_eq!(party.round().turn(), Some(First));
    party.act(HOST, Action::Resign);
    let endings: Vec<_> = party.state().rounds().filter_map(Round::ending).collect();
    assert_eq!(endings, [RoundEnd::Won(First), RoundEnd::Resigned(First)]);
}

#[test]
fn a_rematch_can_be_withdrawn_and_declined() {
    let mut party = Party::in_battle();
    party.act(HOST, Action::Resign);
    for (refuser, has_declined) in [(HOST, false), (GUEST, true)] {
        party.act(HOST, Action::Rematch);
        assert!(party.state().awaits(Second));
        party.act(refuser, Action::NoRematch);
        assert_eq!((party.state().awaits(Second), party.state().has_declined(Second)), (false, has_declined));
    }
    party.act(GUEST, Action::Rematch);
    assert_eq!((party.state().round_number(), party.state().has_declined(Second)), (0, false));
}

#[test]
fn a_game_can_be_called_off_until_its_first_shot_and_then_counts_for_nobody() {
    let mut party = Party::placed(Pace::TakeYourTime);
    party.act(HOST, Action::CallOff);
    assert_eq!(party.ending(), Some(RoundEnd::CalledOff(First)));
    assert!(party.clients.iter().all(|client| client.unfiled().is_empty()));
    assert_eq!(party.round().shown_fleet(First), None);

    party.act(HOST, Action::Rematch);
    party.act(GUEST, Action::Rematch);
    party.set_fleets();
    party.fire(GUEST, "A1");
    assert_eq!(party.moves(), "", "that shot is one ahead");
    assert!(!party.clients.iter().any(|client| client.may(&Action::CallOff)));
}

#[test]
fn a_withdrawn_invite_cannot_be_joined() {
    let mut party = Party::invited(TIC_TAC_TOE, Pace::TakeYourTime);
    party.clients[GUEST].plan(Action::Join("Boris".into()));
    party.act(HOST, Action::CallOff);
    assert!(!party.state().has_guest() && !party.clients[GUEST].takes_part());
}

#[test]
fn once_a_guest_has_come_the_pace_is_fixed_and_a_name_can_change_only_twice() {
    let mut party = Party::invited(TIC_TAC_TOE, Pace::TakeYourTime);
    let choose = |party: &mut Party, name: &str, pace| {
        party.act(HOST, Action::Rename(name.into()));
        party.act(HOST, Action::SetPace(pace));
    };
    choose(&mut party, "An", Pace::Timed);
    party.act(GUEST, Action::Join("Boris".into()));
    choose(&mut party, "Any", Pace::TakeYourTime);
    choose(&mut party, "Anya", Pace::TakeYourTime);
    choose(&mut party, "call me", Pace::TakeYourTime);
    assert_eq!((party.state().name(First), party.state().pace()), ("Anya", Pace::Timed));
}

#[test]
fn a_friend_is_rung_when_their_turn_comes_and_not_once_they_have_taken_it() {
    let mut party = Party::in_battle();
    party.relay.rings.clear();
    party.fire(HOST, "A1 B1");
    assert_eq!(party.relay.rings, [0; 0]);
    party.fire(HOST, "D4");
    assert_eq!(std::mem::take(&mut party.relay.rings), [party.relay.log.len() as u32 - 1]);

    party.fire(GUEST, "A1");
    party.leave(HOST);
    party.come_back(HOST);
    assert_eq!(party.relay.rings, [0; 0]);
}
