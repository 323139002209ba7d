//! Subscribing and appending.

use crate::on_both_databases;
use crate::support::client::{ENTRY, LENGTH, PING, PONG, STORED, SUBSCRIBE, UNSUBSCRIBE};
use crate::support::database::TestDatabase;
use crate::support::log::{Log, Record};
use crate::support::server::Server;

on_both_databases!(
    a_subscriber_gets_the_backlog_and_then_each_new_entry,
    a_retry_is_safe_and_a_conflict_is_named,
    two_players_refill_a_lost_room_at_once,
);

async fn a_subscriber_gets_the_backlog_and_then_each_new_entry(database: TestDatabase) {
    let relay = Server::relay(&database, "");
    let (mut host, mut friend) = (relay.connect().await, relay.connect().await);
    let (mut first, mut second) = (Log::new(1), Log::new(2));
    let backlog = ["create", "pace", "commit"].map(|body| first.add(&host.key, body));
    for entry in &backlog {
        host.offer(entry).await.unwrap();
    }
    friend.send(SUBSCRIBE, 1, 1, []).await;
    for entry in &backlog[1..] {
        Record::of(&friend.next(&[ENTRY, LENGTH]).await, entry);
    }
    let length = friend.next(&[ENTRY, LENGTH]).await;
    assert_eq!((length.kind, length.number), (LENGTH, 3));
    assert_eq!(friend.subscribe(2, 0).await, Ok(0));

    host.append(&mut Log::new(3), "a room that nobody follows").await.unwrap();
    friend.expect_entry(&host.append(&mut second, "a second room").await.unwrap()).await;
    let own = friend.append(&mut first, "one's own").await.unwrap();
    friend.expect_entry(&own).await;

    friend.send(UNSUBSCRIBE, 1, 0, []).await;
    friend.send(PING, 7, 8, []).await;
    let pong = friend.next(&[PONG]).await;
    assert_eq!((pong.room, pong.number), (7, 8));
    host.append(&mut first, "unheard").await.unwrap();
    friend.expect_entry(&host.append(&mut second, "heard").await.unwrap()).await;
    assert_eq!(friend.entries_so_far().await, []);
}

async fn a_retry_is_safe_and_a_conflict_is_named(database: TestDatabase) {
    let relay = Server::relay(&database, "");
    let (mut client, mut log) = (relay.connect().await, Log::new(1));
    let other = log.next(&client.key, "other");
    let [first, second] = ["first", "second"].map(|body| log.add(&client.key, body));
    log.length = u32::MAX;
    client.subscribe(1, 0).await.unwrap();
    assert_eq!(client.offer(&second).await, Err("gap"));
    assert_eq!(client.offer(&first).await, Ok(()));
    assert_eq!(client.offer(&first).await, Ok(()));
    assert_eq!(client.offer(&other).await, Err("taken"));
    assert_eq!(client.append(&mut log, "far").await, Err("gap"));
    assert_eq!(client.offer(&second).await, Ok(()));
    client.expect_entry(&first).await;
    client.expect_entry(&second).await;
    assert_eq!(client.entries_so_far().await, []);
}

async fn two_players_refill_a_lost_room_at_once(database: TestDatabase) {
    const HELD: u32 = 300;
    let relay = Server::relay(&database, "");
    let (mut players, mut log) = ([relay.connect().await, relay.connect().await], Log::new(1));
    let held: Vec<_> =
        (0..HELD as usize).map(|number| log.add(&players[number / 3 % 2].key, "move")).collect();
    for player in &mut players {
        assert_eq!(player.subscribe(1, HELD).await, Ok(0));
    }
    for entry in &held {
        for player in &mut players {
            player.send_frame(entry.frame()).await;
        }
    }
    for player in &mut players {
        for entry in &held {
            assert_eq!(player.answer(STORED).await.unwrap().number, entry.number);
            player.expect_entry(entry).await;
        }
    }
    let mut watcher = relay.connect().await;
    assert_eq!(watcher.subscribe(1, 0).await, Ok(HELD));
    assert!(watcher.entries_so_far().await.iter().map(|entry| entry.number).eq(0..HELD));
}
