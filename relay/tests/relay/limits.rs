//! Each limit refuses by name, and leaves the connection and the other games alone.

use tokio_tungstenite::tungstenite::Error;

use crate::support::client::{Client, STORED, SUBSCRIBE, UNSUBSCRIBE};
use crate::support::database::TestDatabase;
use crate::support::log::{BARE_ENTRY, Log, STAMP};
use crate::support::server::Server;
use crate::support::until;

async fn relay(flags: &str) -> (Server, TestDatabase) {
    let database = TestDatabase::sqlite().await;
    (Server::relay(&database, flags), database)
}

#[tokio::test]
async fn an_entry_is_at_most_8_kb_and_a_seats_share_of_a_room_2_mb() {
    let (relay, _database) = relay("").await;
    let (mut client, mut log) = (relay.connect().await, Log::new(1));
    assert_eq!(client.create(1, [7; 8193 - BARE_ENTRY]).await, Err("entry-too-large"));
    for _ in 0..256 {
        client.append(&mut log, [7; 8192 - BARE_ENTRY - STAMP]).await.unwrap();
    }
    assert_eq!(client.append(&mut log, []).await, Err("room-full"));
    assert_eq!(client.create(2, [7; 8192 - BARE_ENTRY]).await, Ok(()));
}

#[tokio::test]
async fn a_room_of_8192_entries_goes_up_in_one_burst_and_takes_no_more() {
    let (relay, _database) = relay("").await;
    let (mut client, mut log) = (relay.connect().await, Log::new(1));
    let seats = [[1; 32].into(), [2; 32].into()];
    for seat in seats.iter().cycle().take(8192) {
        assert_eq!(client.offer(&log.add(seat, [7])).await, Ok(()));
    }
    for seat in &seats {
        assert_eq!(relay.connect().await.offer(&log.next(seat, [7])).await, Err("room-full"));
    }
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
        client.send(SUBSCRIBE, 0, 0, []).await;
    }
    assert_eq!(client.answer(STORED).await, Err("too-fast"));
}

#[tokio::test]
async fn a_connection_past_its_burst_must_wait() {
    let (relay, _database) = relay("--append-burst 3 --appends-per-second 1").await;
    let mut client = relay.connect().await;
    let (mut answers, mut log) = (Vec::new(), Log::new(1));
    let again = log.add(&client.key, "again");
    for _ in 0..100 {
        client.send_frame(again.frame()).await;
    }
    for _ in 0..100 {
        answers.push(client.answer(STORED).await.map(drop));
    }
    assert_eq!(answers[..3], [Ok(()); 3]);
    assert!(answers.contains(&Err("too-fast")));
    relay.connect().await.append(&mut log, "another connection").await.unwrap();
    until("the wait is over", async || client.append(&mut log, "later").await.is_ok()).await;
}

#[tokio::test]
async fn an_address_opens_60_rooms_an_hour_whatever_it_claims_to_be() {
    let (relay, _database) = relay("").await;
    let mut client = relay.connect_from(2).await;
    for room in 0..60 {
        assert_eq!(client.create(room, "create").await, Ok(()));
        assert_eq!(client.create(room, "create").await, Ok(()));
    }
    let disguise = [("x-forwarded-for", "192.0.2.1")];
    let mut disguised = Client::open_on(relay.socket_from(2).await, &disguise).await.unwrap();
    assert_eq!(disguised.create(60, "create").await, Err("too-many-rooms"));
    let mut log = Log::new(59);
    log.add(&client.key, "create");
    disguised.append(&mut log, "join").await.unwrap();
}

#[tokio::test]
async fn a_room_that_nobody_joined_can_expire_first_and_frees_its_space_but_not_its_id() {
    let (relay, _database) = relay("--unjoined-expiry 2s --tidy-every 100ms --address-store 24KiB").await;
    let (mut client, _, _) = relay.game().await;
    let mut log = Log::new(2);
    let first = client.append(&mut log, "create").await.unwrap();
    client.append(&mut log, [7; 500]).await.unwrap();
    assert_eq!(client.create(3, "create").await, Err("share-full"));
    until("a room expires", async || relay.metric("relay_rooms_expired_total").await == 1.0).await;
    assert_eq!((client.subscribe(1, 0).await, client.subscribe(2, 0).await), (Ok(2), Err("expired")));
    assert_eq!(
        (client.offer(&first).await, client.append(&mut log, "more").await),
        (Err("expired"), Err("expired"))
    );
    until("there is space", async || relay.connect().await.create(3, "create").await.is_ok()).await;
}

#[tokio::test]
async fn an_invite_waits_for_30_days() {
    let (first_run, database) = relay("").await;
    let mut host = first_run.connect().await;
    host.create(1, "create").await.unwrap();
    drop(first_run);
    for (days, expected) in [(29, Ok(1)), (2, Err("expired"))] {
        database.execute(&format!("UPDATE rooms SET written_at = written_at - {days} * 86400")).await;
        assert_eq!(Server::relay(&database, "").connect().await.subscribe(1, 0).await, expected);
    }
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
    let (relay, _database) =
        relay("--send-timeout 500ms --room-size 1GiB --entry-size 64KiB --address-traffic 1GiB").await;
    let (mut writer, mut sleeper) = (relay.connect().await, relay.connect().await);
    sleeper.subscribe(1, 0).await.unwrap();
    // Far more than the system's socket buffers hold.
    let mut log = Log::new(1);
    for _ in 0..400 {
        writer.append(&mut log, vec![7; 65_000]).await.unwrap();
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
    awake.expect_present(&[asleep.public()]).await;
    awake.expect_present(&[]).await;
    assert_eq!(awake.create(1, "still here").await, Ok(()));
    assert_eq!(relay.metric(r#"relay_disconnections_total{reason="silent"}"#).await, 1.0);
}
