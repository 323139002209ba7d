//! The socket, and the rooms that a device keeps, exports and imports.

use seabattle_engine::game::Player::First;
use seabattle_wire::NO_ROOM;

use super::Friends;
use crate::online::tests::*;
use crate::online::{Action, Pace, PushTarget, Reply, Request, RoundEnd, SavedRoom};
use crate::store::{Conflict, Export, Import, Stored, name};
use crate::table::online::{Effect, Lobby, Offer, Situation};
use crate::table::play::Play;

fn exported(friends: &Friends, id: usize) -> (usize, Vec<SavedRoom>) {
    let mut export = Export::default();
    export.add_value(name::of_room(INVITE.room()), friends.saved(id).write());
    (export.online_games(), Import::read(&export.files()[0]).unwrap().values.rooms)
}

#[test]
fn a_room_is_saved_before_anything_is_sent_and_a_lost_socket_is_retried() {
    let mut lobby = Lobby::new(Vec::new(), NOON);
    assert_eq!(lobby.take_effects(), [], "no room, no socket");
    lobby.host(TIC_TAC_TOE, Pace::TakeYourTime, "");
    assert!(matches!(lobby.take_effects()[..], [Effect::Connect, Effect::Save(..)]));

    lobby.socket_closed();
    assert_eq!(
        (lobby.open_room().unwrap().situation(), lobby.take_effects()),
        (Situation::NoRelay, Vec::new())
    );
    lobby.set_clock(NOON + 1000);
    assert_eq!(lobby.take_effects(), [Effect::Connect]);
    lobby.receive(&[]);
    assert!(matches!(lobby.take_effects()[..], [Effect::Send(_)]));

    // A socket that has died in silence fails its ping.
    lobby.wake();
    assert_eq!(lobby.take_effects(), [Effect::Send(Request::Ping(0).encode(NO_ROOM))]);
    lobby.set_clock(NOON + 10_000);
    lobby.take_effects();
    assert!(lobby.open_room().unwrap().is_cut_off);
}

#[test]
fn turn_alerts_are_asked_for_once_a_socket_and_only_for_a_seat() {
    let mut friends = Friends::in_battle();
    let target = PushTarget { key: [4; 65], auth: [1; 16], endpoint: "https://push.example/1".into() };
    let asking = Effect::Send(Request::Alerts(target.clone().into()).encode(INVITE.room()));
    for (id, asks) in [(HOST, true), (WATCHER, false)] {
        let lobby = friends.lobby(id);
        lobby.receive(&Reply::PushKey([4; 65]).encode(NO_ROOM));
        lobby.set_push_target(target.clone());
        assert_eq!((lobby.push_key(), lobby.take_effects().contains(&asking)), (Some([4; 65]), asks));
        assert_eq!(lobby.take_effects(), []);
    }
    assert_eq!(
        [INVITE.room(), [9; 16]].map(|room| friends.lobby(HOST).invite_to(room)),
        [Some(INVITE), None]
    );
}

#[test]
fn a_seat_is_kept_however_long_its_player_is_away() {
    for mut friends in [Friends::invited(small_battle(), Pace::TakeYourTime), Friends::in_battle()] {
        friends.go_offline(HOST);
        friends.wait(400 * DAY);
        friends.reopen(HOST);
        assert_eq!(friends.lobby(HOST).games().len(), 1);
        friends.lobby(HOST).visit(INVITE, None);
        assert_eq!(friends.room(HOST).client.seat(), Some(First));
    }
}

#[test]
fn a_finished_room_is_shelved_only_once_its_result_was_told_and_its_link_brings_back_the_seat() {
    let mut friends = Friends::in_battle();
    friends.fire(HOST, ALL_DECKS);
    for is_told in [false, true] {
        friends.wait(31 * DAY);
        friends.reopen(HOST);
        assert_eq!((friends.lobby(HOST).is_empty(), friends.saved(HOST).is_dormant()), (is_told, is_told));
        friends.lobby(HOST).mark_seen(INVITE.room());
        friends.settle();
    }
    let filings = friends.devices[HOST].filings;
    friends.lobby(HOST).visit(INVITE, None);
    friends.settle();
    let room = friends.room(HOST);
    assert_eq!((room.client.seat(), room.situation()), (Some(First), Situation::Over(RoundEnd::Won(First))));
    assert_eq!((room.wants_attention(), friends.devices[HOST].filings), (false, filings));
}

#[test]
fn an_invite_that_was_withdrawn_or_never_made_is_forgotten() {
    let mut friends = Friends::invited(TIC_TAC_TOE, Pace::TakeYourTime);
    friends.accept(HOST, Offer::CallOff);
    assert_eq!(friends.room(GUEST).situation(), Situation::Withdrawn);
    friends.reopen(HOST);
    assert_eq!(friends.devices[HOST].stored, None);

    friends.go_offline(HOST);
    friends.lobby(HOST).host(TIC_TAC_TOE, Pace::TakeYourTime, "");
    friends.settle();
    let unmade = friends.saved(HOST);
    assert_eq!(
        [MINUTE, DAY].map(|age| Lobby::new(vec![unmade.clone()], NOON + age).is_empty()),
        [false, true]
    );
}

#[test]
fn a_private_link_gives_a_seat_only_to_a_device_that_has_none() {
    let mut friends = Friends::in_battle();
    let guests_key = friends.room(GUEST).client.key().clone();
    friends.lobby(HOST).visit(INVITE, Some(guests_key));
    friends.lobby(WATCHER).visit(INVITE, Some(key(HOST)));
    friends.settle();
    assert_eq!([HOST, WATCHER].map(|id| friends.room(id).client.seat()), [Some(First); 2]);
}

#[test]
fn an_export_carries_a_game_in_play_to_another_device_with_its_unsent_move() {
    let mut friends = Friends::in_battle();
    friends.go_offline(HOST);
    friends.fire(HOST, "A1");
    let (count, mut rooms) = exported(&friends, HOST);
    let mut stored = SavedRoom::default();
    assert_eq!((count, stored.merge(rooms.remove(0), &SavedRoom::default())), (1, Conflict(false)));

    friends.lobby(WATCHER).leave();
    friends.lobby(WATCHER).follow(&stored);
    friends.lobby(WATCHER).visit(INVITE, None);
    friends.settle();
    friends.fire(WATCHER, "B1 C1 A3 B3 F6");
    assert_eq!(friends.recorded(WATCHER).status().winner(), Some(First));
}

#[test]
fn an_import_takes_no_seat_from_a_device_and_an_export_has_no_key_to_a_finished_room() {
    let mut friends = Friends::in_battle();
    let mut stored = friends.saved(GUEST);
    assert_eq!(stored.merge(friends.saved(HOST), &SavedRoom::default()), Conflict(true));
    assert_eq!(stored, friends.saved(GUEST));

    friends.play(HOST, Play::Resign);
    assert_eq!(exported(&friends, HOST), (0, Vec::new()));
    friends.plan(HOST, Action::Rematch);
    friends.plan(GUEST, Action::Rematch);
    assert_eq!(exported(&friends, HOST).0, 1);
}
