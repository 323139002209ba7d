//! What a table shows of a room, and when.

use seabattle_engine::game::Player::{First, Second};
use seabattle_engine::sea_battle::Battle;

use super::Friends;
use crate::online::tests::*;
use crate::online::{Action, Pace, Phrase};
use crate::store::{Slot, SlotName};
use crate::table::online::Offer;
use crate::table::play::{Input, Play, RemoteGame, Request, Stage};
use crate::table::sea::{KnownBattle, SeaTable};

fn known(friends: &Friends, id: usize) -> KnownBattle {
    let Stage::Game(game) = RemoteGame::<Battle>::of(friends.room(id)).stage else { panic!("no battle") };
    *game
}

/// The host is away, and is to move. The guest has pressed Keep firing, and fired these.
fn fired_ahead(shots: &str) -> Friends {
    let mut friends = Friends::in_battle();
    assert!(!friends.room(GUEST).offers(Offer::KeepFiring), "the friend is here");
    friends.go_offline(HOST);
    assert_eq!(known(&friends, GUEST).mover(), None);
    friends.accept(GUEST, Offer::KeepFiring);
    assert_eq!(known(&friends, GUEST).mover(), Some(Second));
    friends.fire(GUEST, shots);
    friends
}

/// Each state of the host's table, as they fire this shot and the pauses after it pass.
fn hosts_table_after(friends: &mut Friends, shot: &str) -> Vec<(String, bool)> {
    let mut table = SeaTable::new(SlotName::Remote, Slot::default());
    table.act(Input::Remote(RemoteGame::of(friends.room(HOST)).into()));
    friends.fire(HOST, shot);
    let (mut input, mut states) =
        (Some(Input::Remote(RemoteGame::of(friends.room(HOST)).into())), Vec::new());
    while let Some(next) = input {
        let pause =
            |request| if let Request::Pause(pause) = request { Some(Input::Elapsed(pause)) } else { None };
        input = table.act(next).into_iter().find_map(pause);
        let game = table.game().unwrap();
        assert!(game.is_over() || game.fleets[GUEST].is_none());
        states.push((spelt(&game.position), game.is_over()));
    }
    states.dedup();
    states
}

#[test]
fn nobody_else_is_shown_a_shot_that_is_not_due_nor_any_fleet_but_their_own() {
    let mut friends = fired_ahead("A1 F2");
    friends.go_online(HOST);
    let [host, guest, watcher] = [HOST, GUEST, WATCHER].map(|id| known(&friends, id));
    assert_eq!([&host, &guest, &watcher].map(|game| spelt(&game.position)), ["F1", "F1 A1 F2", "F1"]);
    assert_eq!(
        [host.fleets, guest.fleets, watcher.fleets],
        [[Some(fleet()), None], [None, Some(fleet())], [None, None]]
    );
}

#[test]
fn shots_that_were_fired_ahead_land_one_by_one() {
    let mut friends = fired_ahead("A3 B3 F2 F3");
    friends.go_online(HOST);
    let landing = ["F1 D4", "F1 D4 A3", "F1 D4 A3 B3", "F1 D4 A3 B3 F2"];
    assert_eq!(hosts_table_after(&mut friends, "D4"), landing.map(|moves| (moves.into(), false)));
    assert_eq!(known(&friends, HOST).mover(), Some(First));
}

#[test]
fn the_result_waits_for_the_last_of_them() {
    let mut friends = fired_ahead(ALL_DECKS);
    assert_eq!((known(&friends, GUEST).mover(), known(&friends, GUEST).is_over()), (None, false));
    friends.go_online(HOST);
    let are_over: Vec<bool> =
        hosts_table_after(&mut friends, "D4").into_iter().map(|state| state.1).collect();
    assert_eq!(are_over, [false, false, false, false, false, false, true]);
}

#[test]
fn keep_firing_ends_with_its_game() {
    let mut friends = fired_ahead("A1");
    friends.go_online(HOST);
    friends.play(HOST, Play::Resign);
    [HOST, GUEST].into_iter().for_each(|id| friends.play(id, Play::Again));
    friends.place();
    assert_eq!(known(&friends, GUEST).turn(), Some(First));
}

#[test]
fn a_resignation_made_offline_ends_the_game_on_the_table_at_once() {
    let mut friends = Friends::in_battle();
    friends.go_offline(HOST);
    friends.play(HOST, Play::Resign);
    friends.fire(HOST, "A1");
    let game = known(&friends, HOST);
    assert_eq!((game.is_lost(), game.resigned, game.mover()), (true, Some(First), None));
    friends.reopen(HOST);
    let game = friends.recorded(GUEST);
    assert_eq!((game.referee.resigned(), spelt(game.referee.game())), (Some(First), "F1".into()));
}

#[test]
fn a_friends_name_is_cleaned_before_it_is_shown() {
    let mut friends = Friends::invited(TIC_TAC_TOE, Pace::TakeYourTime);
    friends.plan(GUEST, Action::Join(format!("\u{202e}{}\n", "x".repeat(200))));
    assert_eq!(friends.room(HOST).names()[GUEST], "x".repeat(20));
}

#[test]
fn a_phrase_is_news_only_for_a_few_shots() {
    let mut friends = Friends::in_battle();
    friends.plan(GUEST, Action::Say(Phrase::Oops));
    friends.fire(HOST, "A1 B1 C1");
    assert!(matches!(friends.room(HOST).latest_phrase(), Some((Second, Phrase::Oops, _))));
    friends.fire(HOST, "A3 B3 D4");
    assert_eq!(friends.room(HOST).latest_phrase(), None);
}
