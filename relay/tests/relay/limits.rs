//! Each limit refuses by name, and leaves the connection and the other games alone.

use tokio_tungstenite::tungstenite::Error;

use crate::support::client::{APPEND, Client, STORED, SUBSCRIBE, UNSUBSCRIBE};
use crate::support::database::TestDatabase;
use crate::support::server::Server;
use crate::support::until;

async fn relay(flags: &str) -> (Server, TestDatabase) {
    let database = TestDatabase::sqlite().await;
    (Server::relay(&database, flags), database)
}

#[tokio::test]
async fn an_entry_is_at_most_8_kb_and_a_room_1_mb() {
    let (relay, _database) = relay("").await;
    let mut client = relay.connect().await;
    assert_eq!(client.append(1, 0, [7; 8193]).await, Err("entry-too-large"));
    for number in 0..128 {
        assert_eq!(client.append(1, number, [7; 8192]).await, Ok(()));
    }
    assert_eq!(client.append(1, 128, [7]).await, Err("room-full"));
    assert_eq!(client.append(2, 0, [7]).await, Ok(()));
}

#[tokio::test]
async fn a_room_of_4096_entries_goes_up_in_one_burst_and_takes_no_more() {
    let (relay, _database) = relay("").await;
    let mut client = relay.connect().await;
    for number in 0..4096 {
        assert_eq!(client.append(1, number, [7]).await, Ok(()));
    }
    assert_eq!(relay.connect().await.append(1, 4096, [7]).await, Err("room-full"));
}

#[tokio::test]
async fn a_room_has_32_places() {
    let (relay, _database) = relay("").await;
    let mut seated = Vec::new();
    for _ in 0..32 {
        let mut client = relay.connect().await;
        client.subscribe(1, 0).await.unwrap();
        seated.push(client);
    }
    let mut late = relay.connect().await;
    assert_eq!(late.subscribe(1, 0).await, Err("room-crowded"));
    assert_eq!(seated[0].subscribe(1, 0).await, Ok(0));
    seated[0].send(UNSUBSCRIBE, 1, 0, []).await;
    seated[0].entries_so_far().await;
    assert_eq!(late.subscribe(1, 0).await, Ok(0));
}

#[tokio::test]
async fn a_connection_follows_64_rooms_and_cannot_subscribe_without_end() {
    let (relay, _database) = relay("").await;
    let mut client = relay.connect().await;
    for room in 0..64 {
        assert_eq!(client.subscribe(room, 0).await, Ok(0));
    }
    assert_eq!(client.subscribe(64, 0).await, Err("too-many-subscriptions"));
    for _ in 0..500 {
        client.send(SUBSCRIBE, 0, 0, client.pass).await;
    }
    assert_eq!(client.answer(STORED).await, Err("too-fast"));
}

#[tokio::test]
async fn a_connection_past_its_burst_must_wait() {
    let (relay, _database) = relay("--append-burst 3 --appends-per-second 1").await;
    let mut client = relay.connect().await;
    let mut answers = Vec::new();
    for _ in 0..100 {
        client.send(APPEND, 1, 0, "again").await;
    }
    for _ in 0..100 {
        answers.push(client.answer(STORED).await.map(drop));
    }
    assert_eq!(answers[..3], [Ok(()); 3]);
    assert!(answers.contains(&Err("too-fast")));
    assert_eq!(relay.connect().await.append(1, 1, "another connection").await, Ok(()));
    until("the wait is over", async || client.append(1, 2, "later").await.is_ok()).await;
}

#[tokio::test]
async fn an_address_opens_60_rooms_an_hour_whatever_it_claims_to_be() {
    let (relay, _database) = relay("").await;
    let mut client = relay.connect().await;
    for room in 0..60 {
        assert_eq!(client.append(room, 0, "create").await, Ok(()));
        assert_eq!(client.append(room, 0, "create").await, Ok(()));
    }
    let mut disguised = relay.connect_with(&[("x-forwarded-for", "192.0.2.1")]).await;
    assert_eq!(disguised.append(60, 0, "create").await, Err("too-many-rooms"));
    assert_eq!(disguised.append(59, 1, "join").await, Ok(()));
}

#[tokio::test]
async fn a_trusted_proxy_speaks_for_each_address() {
    let (relay, _database) = relay("--rooms-per-hour 1 --trusted-proxy 127.0.0.1").await;
    let mut answers = Vec::new();
    for (room, address) in (0..).zip(["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"]) {
        answers
            .push(relay.connect_with(&[("x-forwarded-for", address)]).await.append(room, 0, "create").await);
    }
    assert_eq!(answers, [Ok(()), Ok(()), Err("too-many-rooms")]);
}

#[tokio::test]
async fn a_full_store_refuses_new_rooms_and_games_go_on() {
    let (first_run, database) = relay("--store-size 100").await;
    let mut client = first_run.connect().await;
    assert_eq!(client.append(1, 0, [7; 100]).await, Ok(()));
    assert_eq!(client.append(2, 0, [7]).await, Err("store-full"));
    drop(first_run);

    let relay = Server::relay(&database, "--store-size 100");
    let mut client = relay.connect().await;
    assert_eq!(client.append(2, 0, [7]).await, Err("store-full"));
    assert_eq!(client.append(1, 0, [7; 100]).await, Ok(()));
    assert_eq!(client.append(1, 1, [7; 100]).await, Ok(()));
}

#[tokio::test]
async fn a_room_that_nobody_joined_expires_first_and_frees_its_space() {
    let (relay, _database) = relay("--unjoined-expiry 2s --tidy-every 100ms --store-size 100").await;
    let mut client = relay.connect().await;
    client.append(1, 0, "create").await.unwrap();
    client.append(1, 1, "join").await.unwrap();
    client.append(2, 0, [7; 100]).await.unwrap();
    until("a room expires", async || relay.metric("relay_rooms_expired_total").await == 1.0).await;
    assert_eq!((client.subscribe(1, 0).await, client.subscribe(2, 0).await), (Ok(2), Ok(0)));
    until("there is space", async || relay.connect().await.append(3, 0, "create").await.is_ok()).await;
}

#[tokio::test]
async fn a_relay_at_its_connections_turns_away_the_next() {
    let (relay, _database) = relay("--connections 1").await;
    let first = relay.connect().await;
    let Err(Error::Http(refusal)) = Client::open(&relay.address, &[]).await else { panic!("it was let in") };
    assert_eq!(refusal.status(), 503);
    drop(first);
    until("there is a place", async || Client::open(&relay.address, &[]).await.is_ok()).await;
}

#[tokio::test]
async fn a_slow_reader_is_dropped_and_holds_nobody_up() {
    let (relay, _database) = relay("--send-timeout 500ms --room-size 1GiB --entry-size 64KiB").await;
    let (mut writer, mut sleeper) = (relay.connect().await, relay.connect().await);
    sleeper.subscribe(1, 0).await.unwrap();
    // Far more than the system's socket buffers hold.
    for number in 0..400 {
        writer.append(1, number, vec![7; 64 * 1024]).await.unwrap();
    }
    let dropped = async || relay.metric(r#"relay_disconnections_total{reason="slow-reader"}"#).await == 1.0;
    until("the sleeper is dropped", dropped).await;
    assert_eq!(relay.metric("relay_followed_rooms").await, 0.0);
}

#[tokio::test]
async fn a_silent_connection_is_dropped_and_one_that_answers_pings_is_not() {
    let (relay, _database) = relay("--silence-timeout 3s").await;
    let (mut awake, mut asleep) = (relay.connect().await, relay.connect().await);
    awake.subscribe(1, 0).await.unwrap();
    asleep.subscribe(1, 0).await.unwrap();
    awake.expect_present(&[asleep.badge()]).await;
    awake.expect_present(&[]).await;
    assert_eq!(awake.append(1, 0, "still here").await, Ok(()));
    assert_eq!(relay.metric(r#"relay_disconnections_total{reason="silent"}"#).await, 1.0);
}
