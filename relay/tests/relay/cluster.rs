//! Several relays on one PostgreSQL.

use crate::support::client::{Client, ENTRY};
use crate::support::database::TestDatabase;
use crate::support::server::Server;
use crate::support::until;

/// A player in room 1 on each of two relays, once they have seen each other.
async fn players(relays: &[Server; 2]) -> (Client, Client) {
    let (mut host, mut friend) = (relays[0].connect().await, relays[1].connect().await);
    host.subscribe(1, 0).await.unwrap();
    friend.subscribe(1, 0).await.unwrap();
    host.expect_present(&[friend.badge()]).await;
    friend.expect_present(&[host.badge()]).await;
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
        for number in 0..200 {
            let winner =
                match tokio::join!(host.append(1, number, "host"), friend.append(1, number, "friend")) {
                    (Ok(()), Err("taken")) => "host",
                    (Err("taken"), Ok(())) => "friend",
                    other => panic!("race {number} ended in {other:?}"),
                };
            host.expect_entry(1, number, winner).await;
            friend.expect_entry(1, number, winner).await;
        }
    };
    tokio::time::timeout(2 * crate::support::PATIENCE, races).await.unwrap();
}

#[tokio::test]
async fn a_game_outlives_one_of_its_relays() {
    let database = TestDatabase::postgres().await;
    let relays = two_relays(&database);
    let (mut host, mut friend) = players(&relays).await;
    friend.append(1, 0, "last words").await.unwrap();
    let [survivor, killed] = relays;
    drop(killed);
    host.expect_entry(1, 0, "last words").await;
    host.expect_present(&[]).await;

    let mut friend = survivor.connect().await;
    assert_eq!(friend.subscribe(1, 1).await, Ok(1));
    friend.append(1, 1, "back").await.unwrap();
    host.expect_entry(1, 1, "back").await;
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
            INSERT INTO entries VALUES ({room}, {number}, 'unannounced')"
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
    database
        .execute(
            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
                WHERE datname = current_database() AND application_name = 'seabattle-relay';
            DELETE FROM relays",
        )
        .await;
    until("the append goes through", async || host.append(1, 0, "after").await.is_ok()).await;
    friend.expect_entry(1, 0, "after").await;

    let mut watcher = relays[0].connect().await;
    watcher.subscribe(1, 0).await.unwrap();
    watcher.expect_present(&[host.badge(), friend.badge()]).await;
    relays[0].terminate();
    friend.expect_present(&[]).await;
}
