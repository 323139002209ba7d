//! Subscribing, appending and presence.

use crate::on_both_databases;
use crate::support::client::{APPEND, ENTRY, Frame, LENGTH, PING, PONG, STORED, SUBSCRIBE, UNSUBSCRIBE};
use crate::support::database::TestDatabase;
use crate::support::server::Server;

on_both_databases!(
    a_subscriber_gets_the_backlog_and_then_each_new_entry,
    a_retry_is_safe_and_a_conflict_is_named,
    two_players_refill_a_lost_room_at_once,
    presence_shows_the_others_badges,
);

async fn a_subscriber_gets_the_backlog_and_then_each_new_entry(database: TestDatabase) {
    let relay = Server::relay(&database, "");
    let (mut host, mut friend) = (relay.connect().await, relay.connect().await);
    for (number, entry) in (0..).zip(["create", "join", "commit"]) {
        host.append(1, number, entry).await.unwrap();
    }
    friend.send(SUBSCRIBE, 1, 1, friend.pass).await;
    for expected in [(ENTRY, 1, "join"), (ENTRY, 2, "commit"), (LENGTH, 3, "")] {
        let (kind, number, body) = expected;
        assert_eq!(friend.next(&[ENTRY, LENGTH]).await, Frame::new(kind, 1, number, body));
    }
    assert_eq!(friend.subscribe(2, 0).await, Ok(0));

    host.append(3, 0, "a room that nobody follows").await.unwrap();
    host.append(2, 0, "a second room").await.unwrap();
    friend.expect_entry(2, 0, "a second room").await;
    friend.append(1, 3, "one's own").await.unwrap();
    friend.expect_entry(1, 3, "one's own").await;

    friend.send(UNSUBSCRIBE, 1, 0, []).await;
    friend.send(PING, 7, 8, []).await;
    assert_eq!(friend.next(&[PONG]).await, Frame::new(PONG, 7, 8, []));
    host.append(1, 4, "unheard").await.unwrap();
    host.append(2, 1, "heard").await.unwrap();
    friend.expect_entry(2, 1, "heard").await;
    assert_eq!(friend.entries_so_far().await, []);
}

async fn a_retry_is_safe_and_a_conflict_is_named(database: TestDatabase) {
    let relay = Server::relay(&database, "");
    let mut client = relay.connect().await;
    client.subscribe(1, 0).await.unwrap();
    assert_eq!(client.append(1, 1, "early").await, Err("gap"));
    assert_eq!(client.append(1, 0, "first").await, Ok(()));
    assert_eq!(client.append(1, 0, "first").await, Ok(()));
    assert_eq!(client.append(1, 0, "other").await, Err("taken"));
    assert_eq!(client.append(1, u32::MAX, "far").await, Err("gap"));
    assert_eq!(client.append(1, 1, "second").await, Ok(()));
    client.expect_entry(1, 0, "first").await;
    client.expect_entry(1, 1, "second").await;
    assert_eq!(client.entries_so_far().await, []);
}

async fn two_players_refill_a_lost_room_at_once(database: TestDatabase) {
    const HELD: u32 = 300;
    let relay = Server::relay(&database, "");
    let mut players = [relay.connect().await, relay.connect().await];
    for player in &mut players {
        assert_eq!(player.subscribe(1, HELD).await, Ok(0));
    }
    for number in 0..HELD {
        for player in &mut players {
            player.send(APPEND, 1, number, number.to_string()).await;
        }
    }
    for player in &mut players {
        for number in 0..HELD {
            assert_eq!(player.answer(STORED).await.unwrap().number, number);
            player.expect_entry(1, number, number.to_string()).await;
        }
    }
    let mut watcher = relay.connect().await;
    assert_eq!(watcher.subscribe(1, 0).await, Ok(HELD));
    assert!(watcher.entries_so_far().await.iter().map(|entry| entry.number).eq(0..HELD));
}

async fn presence_shows_the_others_badges(database: TestDatabase) {
    let relay = Server::relay(&database, "");
    let (mut host, mut second_tab) = (relay.connect().await, relay.connect().await);
    let mut friend = relay.connect().await;
    host.subscribe(1, 0).await.unwrap();
    host.expect_present(&[]).await;

    second_tab.pass = host.pass;
    second_tab.subscribe(1, 0).await.unwrap();
    friend.subscribe(1, 0).await.unwrap();
    host.expect_present(&[host.badge(), friend.badge()]).await;

    // A badge that was seen is no use as a pass.
    friend.pass = host.badge().try_into().unwrap();
    friend.subscribe(1, 0).await.unwrap();
    assert_ne!(friend.badge(), host.badge());
    host.expect_present(&[host.badge(), friend.badge()]).await;

    drop(second_tab);
    host.expect_present(&[friend.badge()]).await;
    friend.send(UNSUBSCRIBE, 1, 0, []).await;
    host.expect_present(&[]).await;
}
