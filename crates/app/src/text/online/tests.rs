use super::*;
use crate::online::tests::*;
use crate::online::{Action, Pace};
use crate::store::{Entry, Slot, SlotName, Summary};
use crate::table::online::Offer;
use crate::table::online::tests::{Friends, cheated};
use crate::table::play::{Input, Play, RemoteGame};
use crate::table::review::ReviewTable;
use crate::table::sea::SeaTable;
use crate::text::tests::words;
use crate::text::{record, review, sea_page};

/// The status line: the room's words, or else the table's.
fn said(friends: &Friends, id: usize) -> String {
    let (words, room) = (words("en"), friends.room(id));
    let mut table = SeaTable::new(SlotName::Remote, Slot::default());
    table.act(Input::Remote(RemoteGame::of(room).into()));
    status(&words, room).unwrap_or_else(|| sea_page::status(&words, &table)).replace('\u{a0}', " ")
}

fn about_friend(friends: &Friends, id: usize) -> String {
    presence(&words("en"), friends.room(id))
}

fn listed(friends: &Friends, id: usize) -> String {
    announcement(&words("en"), friends.room(id))
}

/// How the game ended, as the room, the list, the record and the review tell it.
fn results(friends: &Friends, id: usize) -> [String; 4] {
    let (words, game) = (words("en"), friends.recorded(id).clone());
    let summary = Summary::of(&Entry::new(game.clone(), NOON, 0));
    let facts = review::facts(&words, &ReviewTable::new(game, false, None));
    [
        said(friends, id),
        listed(friends, id),
        record::outcome(&words, &summary),
        facts.split(" · ").next().unwrap().into(),
    ]
}

#[test]
fn nothing_is_said_to_be_sent_while_the_relay_is_out_of_reach() {
    let mut friends = Friends::in_battle();
    friends.go_offline(HOST);
    friends.fire(HOST, "A1");
    assert_eq!(said(&friends, HOST), "No connection. Your move is saved, and goes when it is back.");
    assert_eq!(listed(&friends, HOST), "Boris: your move is not sent yet");
    assert_eq!(about_friend(&friends, HOST), "No connection. Trying again…");

    friends.play(HOST, Play::Resign);
    assert_eq!(said(&friends, HOST), "You resigned. Your friend will know when the connection is back.");
    assert_eq!(listed(&friends, HOST), "Boris: you lost");
    friends.go_online(HOST);

    friends.go_offline(HOST);
    friends.play(HOST, Play::Again);
    assert_eq!(said(&friends, HOST), "No connection. Your friend will know when it is back.");
    friends.go_online(HOST);
    assert_eq!(said(&friends, HOST), "Boris has your offer of a rematch. Waiting for an answer…");
}

#[test]
fn a_friend_is_said_to_be_placing_only_while_they_are_there_and_have_not_placed() {
    let mut friends = Friends::joined(small_battle(), Pace::TakeYourTime);
    friends.play(HOST, Play::HandIn(fleet()));
    assert_eq!(
        [said(&friends, HOST), about_friend(&friends, HOST)],
        ["Boris is placing ships…", "Boris is here"]
    );
    friends.go_offline(GUEST);
    assert_eq!(said(&friends, HOST), "Boris has not placed ships yet. You can come back later.");
    assert_eq!(about_friend(&friends, HOST), "Boris is away");

    friends.play(GUEST, Play::HandIn(fleet()));
    assert_eq!(said(&friends, GUEST), "No connection. Your ships are saved, and go when it is back.");
    assert_eq!(listed(&friends, GUEST), "Anna: your move is not sent yet");
    friends.go_offline(HOST);
    friends.go_online(GUEST);
    friends.go_offline(GUEST);
    assert_eq!(said(&friends, HOST), "No connection. Trying again…");
    friends.go_online(HOST);
    assert_eq!(said(&friends, HOST), "Your friend is away. Keep firing, or come back later.");
}

#[test]
fn a_player_who_has_sunk_all_ahead_is_told_that_the_friend_has_yet_to_try() {
    let mut friends = Friends::in_battle();
    friends.go_offline(HOST);
    friends.accept(GUEST, Offer::KeepFiring);
    friends.fire(GUEST, ALL_DECKS);
    assert_eq!(said(&friends, GUEST), "You sank them all in 7 shots! Now Anna tries to do better.");
    friends.go_online(HOST);
    assert_eq!(
        [said(&friends, HOST), listed(&friends, HOST)],
        ["Boris missed at F1. Your turn.", "Boris is waiting for your move"]
    );
}

#[test]
fn a_timed_game_says_whom_it_waits_for_and_counts_down() {
    let mut friends = Friends::placed(Pace::Timed);
    let clock = |friends: &Friends, id| clock(&words("en"), friends.room(id));
    friends.go_offline(GUEST);
    assert_eq!(said(&friends, HOST), "A timed game starts when you are both here.");
    assert_eq!(said(&friends, GUEST), "No connection. Trying again…");
    friends.go_online(GUEST);
    assert_eq!(said(&friends, HOST), "A minute for each move. Press Ready to start.");
    friends.accept(HOST, Offer::Ready);
    assert_eq!(
        (said(&friends, HOST), clock(&friends, HOST)),
        ("You are ready. Waiting for Boris…".into(), None)
    );

    friends.accept(GUEST, Offer::Ready);
    friends.wait(MINUTE - 1);
    assert_eq!([HOST, GUEST].map(|id| clock(&friends, id).unwrap()), ["Their time: 0:01", "Your time: 0:01"]);
    friends.wait(1);
    assert_eq!(said(&friends, HOST), "Boris is out of time. Claim the win, or wait on.");
}

#[test]
fn a_slow_clock_counts_days_and_then_hours() {
    let mut friends = Friends::in_battle();
    for (wait, left) in [(0, "3 days"), (DAY, "2 days"), (DAY, "24 hours"), (DAY - 5 * MINUTE, "5:00")] {
        friends.wait(wait);
        assert_eq!(
            clock(&words("en"), friends.room(HOST)).unwrap().replace('\u{a0}', " "),
            format!("Your time: {left}")
        );
    }
}

#[test]
fn a_game_that_ended_while_the_player_was_away_is_announced_once() {
    let mut friends = Friends::in_battle();
    friends.go_offline(GUEST);
    friends.fire(HOST, ALL_DECKS);
    friends.reopen(GUEST);
    let lobby = friends.lobby(GUEST);
    assert!(lobby.games()[0].wants_attention());
    assert_eq!(announcement(&words("en"), lobby.games()[0]), "Anna: you lost");
    lobby.mark_seen(INVITE.room());
    friends.settle();
    friends.reopen(GUEST);
    assert!(!friends.lobby(GUEST).games()[0].wants_attention());
}

#[test]
fn the_title_says_your_turn_only_of_a_turn() {
    let mut friends = Friends::in_battle();
    let title = |friends: &Friends| title(&words("en"), friends.room(HOST));
    assert_eq!(title(&friends), "Your turn");
    friends.play(GUEST, Play::Resign);
    assert_eq!(title(&friends), "Game over");
    friends.play(GUEST, Play::Again);
    assert_eq!([title(&friends), about_friend(&friends, HOST)], ["Rematch?", "Boris wants a rematch!"]);
    friends.accept(HOST, Offer::DeclineRematch);
    assert_eq!(about_friend(&friends, GUEST), "Anna said no to a rematch");
}

#[test]
fn the_room_the_list_the_record_and_the_review_tell_one_result() {
    let mut sunk = Friends::in_battle();
    sunk.fire(HOST, ALL_DECKS);
    assert_eq!(results(&sunk, HOST)[1..], ["Boris: you won", "Won", "You won"]);
    assert_eq!(results(&sunk, GUEST)[1..], ["Anna: you lost", "Lost", "Anna won"]);
    assert!(said(&sunk, HOST).starts_with("You win") && said(&sunk, GUEST).starts_with("Anna wins"));

    let mut resigned = Friends::in_battle();
    resigned.play(GUEST, Play::Resign);
    assert_eq!(results(&resigned, HOST)[1..], ["Boris: you won", "Won", "You won by resignation"]);
    assert_eq!(results(&resigned, GUEST)[1..], ["Anna: you lost", "Gave up", "You resigned. Anna won"]);

    let mut late = Friends::in_battle();
    late.wait(3 * DAY);
    late.accept(GUEST, Offer::Claim);
    assert_eq!(
        results(&late, GUEST),
        ["You win: Anna ran out of time.", "Anna: you won", "Won", "You won on time"]
    );
    assert_eq!(
        results(&late, HOST),
        ["Your time ran out, so you lose.", "Boris: you lost", "Lost", "Boris won on time"]
    );
    assert_eq!(said(&late, WATCHER), "Anna ran out of time, and loses.");
}

#[test]
fn a_cheat_is_named_with_its_cause() {
    let causes =
        ["they looked at squares out of turn", "what they sent is no fleet", "their fleet breaks the rules"];
    for (friends, cause) in cheated().iter().zip(causes) {
        let verdict = format!("Boris cheated and loses: {cause}.");
        assert_eq!(results(friends, HOST), [&verdict, "Boris: you won", "Won", "You won by forfeit"]);
    }
}

#[test]
fn a_game_that_is_called_off_has_no_winner_anywhere() {
    let mut friends = Friends::placed(Pace::TakeYourTime);
    friends.plan(GUEST, Action::CallOff);
    assert_eq!(
        [said(&friends, HOST), listed(&friends, HOST)],
        ["Boris called the game off. Nobody wins.", "Boris: called off"]
    );
    assert_eq!(said(&friends, GUEST), "You called the game off. Nobody wins.");
}

#[test]
fn a_fleet_that_the_relay_lost_is_said_to_wait_for_its_owner() {
    let mut friends = Friends::in_battle();
    friends.relay.restart(0);
    [GUEST, WATCHER, HOST].into_iter().for_each(|id| friends.go_offline(id));
    friends.go_online(HOST);
    assert_eq!(said(&friends, HOST), "The game goes on once Boris has opened it again.");
}
