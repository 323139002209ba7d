//! Several relays on one PostgreSQL.

use crate::support::client::{Client, ENTRY};
use crate::support::database::TestDatabase;
use crate::support::log::Log;
use crate::support::server::Server;
use crate::support::until;

/// A player in room 1 on each of two relays, once they have seen each other.
async fn players(relays: &[Server; 2]) -> (Client, Client) {
    let (mut host, mut friend) = (relays[0].connect().await, relays[1].connect().await);
    host.subscribe(1, 0).await.unwrap();
    friend.subscribe(1, 0).await.unwrap();
    host.expect_present(&[friend.public()]).await;
    friend.expect_present(&[host.public()]).await;
    (host, friend)
}

fn two_relays(database: &TestDatabase) -> [Server; 2] {
    [(); 2].map(|()| Server::relay(database, ""))
}

#[tokio::test]
async fn each_race_between_relays_has_one_winner_whom_both_see() {
    let database = TestDatabase::postgres().await;
    let relays = two_relays(&database);
    let (mut host, mut friend) = players(&relays).await;
    // Were it not for the hints, each round would wait for a heartbeat, and this would outlast any patience.
    let races = async {
        let mut log = Log::new(1);
        for number in 0..200 {
            let entries = [log.next(&host.key, "host"), log.next(&friend.key, "friend")];
            let winner = match tokio::join!(host.offer(&entries[0]), friend.offer(&entries[1])) {
                (Ok(()), Err("taken")) => &entries[0],
                (Err("taken"), Ok(())) => &entries[1],
                other => panic!("race {number} ended in {other:?}"),
            };
            log.push(&winner.bytes);
            assert_eq!(host.expect_entry(winner).await.time, friend.expect_entry(winner).await.time);
        }
    };
    tokio::time::timeout(2 * crate::support::PATIENCE, races).await.unwrap();
}

#[tokio::test]
async fn a_game_outlives_one_of_its_relays() {
    let database = TestDatabase::postgres().await;
    let relays = two_relays(&database);
    let (mut host, mut friend) = players(&relays).await;
    let (mut log, key) = (Log::new(1), friend.key.clone());
    let last_words = friend.append(&mut log, "last words").await.unwrap();
    let [survivor, killed] = relays;
    drop(killed);
    host.expect_entry(&last_words).await;
    host.expect_present(&[]).await;

    let mut friend = survivor.connect().await;
    friend.key = key;
    assert_eq!(friend.subscribe(1, 1).await, Ok(1));
    host.expect_entry(&friend.append(&mut log, "back").await.unwrap()).await;
}

#[tokio::test]
async fn seats_and_deposits_hold_on_every_relay() {
    let database = TestDatabase::postgres().await;
    let relays = two_relays(&database);
    let ((mut host, mut friend), mut log) = (players(&relays).await, Log::new(1));
    let deposit = log.deposit(&host.key, &[[1; 57], [2; 57]]);
    host.offer(&deposit).await.unwrap();
    log.push(&deposit.bytes);
    let shot = log.opening(&friend.key, 0, &[1]);
    friend.offer(&shot).await.unwrap();
    log.push(&shot.bytes);
    for player in [&mut host, &mut friend] {
        assert!(player.expect_entry(&deposit).await.opened.is_empty());
        assert_eq!(player.expect_entry(&shot).await.opened, [[2; 57]]);
    }
    for relay in &relays {
        assert_eq!(relay.connect().await.append(&mut log, "third").await, Err("not-a-seat"));
    }
}

#[tokio::test]
async fn an_entry_whose_hint_was_lost_still_arrives() {
    let database = TestDatabase::postgres().await;
    let relay = Server::relay(&database, "");
    let mut client = relay.connect().await;
    client.subscribe(1, 0).await.unwrap();
    for number in 0..2 {
        let room = format!("'\\x{:032x}'", 1);
        let append = format!(
            "INSERT INTO rooms VALUES ({room}, 1, 0, extract(epoch FROM now()))
                ON CONFLICT (id) DO UPDATE SET length = 2;
            INSERT INTO entries VALUES ({room}, {number}, '\\x0007')"
        );
        database.execute(&append).await;
        assert_eq!(client.next(&[ENTRY]).await.number, number);
    }
}

#[tokio::test]
async fn relays_find_each_other_again_after_losing_the_database() {
    let database = TestDatabase::postgres().await;
    let relays = two_relays(&database);
    let (mut host, mut friend) = players(&relays).await;
    let (_, steady_from) = friend.clock().await;
    database
        .execute(
            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
                WHERE datname = current_database() AND application_name = 'seabattle-relay';
            DELETE FROM relays",
        )
        .await;
    let after = Log::new(1).next(&host.key, "after");
    until("the append goes through", async || host.offer(&after).await.is_ok()).await;
    friend.expect_entry(&after).await;
    until("the minute starts again", async || friend.clock().await.1 > steady_from).await;

    let mut watcher = relays[0].connect().await;
    watcher.subscribe(1, 0).await.unwrap();
    watcher.expect_present(&[host.public(), friend.public()]).await;
    relays[0].terminate();
    friend.expect_present(&[]).await;
}
