//! Only a room's two seats write, and nobody can shut them out.

use std::time::Duration;

use crate::on_both_databases;
use crate::support::client::{Client, PRESENT, STORED, SUBSCRIBE, UNSUBSCRIBE};
use crate::support::database::TestDatabase;
use crate::support::log::Log;
use crate::support::server::Server;

on_both_databases!(
    a_watcher_cannot_write,
    nobody_writes_as_another_or_in_another_log,
    each_seat_has_half_of_the_entries,
    each_seat_has_half_of_the_size,
    the_next_number_is_kept_for_a_seat_that_lost_a_race,
    a_seat_cannot_keep_the_next_number_for_ever,
    presence_shows_proved_keys_and_then_only_the_seats,
);

async fn a_watcher_cannot_write(database: TestDatabase) {
    let relay = Server::relay(&database, "");
    let (mut host, _guest, mut log) = relay.game().await;
    let mut watcher = relay.connect().await;
    assert_eq!(watcher.subscribe(1, 0).await, Ok(2));
    assert_eq!(watcher.append(&mut log, "mine").await, Err("not-a-seat"));
    assert_eq!(watcher.refill_unsigned(1, 2, "mine").await, Err("other-log"));
    assert_eq!(host.append(&mut log, "move").await.unwrap().number, 2);
}

async fn nobody_writes_as_another_or_in_another_log(database: TestDatabase) {
    let relay = Server::relay(&database, "");
    let (mut host, mut guest, log) = relay.game().await;
    let mut as_the_host = log.next(&guest.key, "I resign");
    as_the_host.bytes[..32].copy_from_slice(&host.public());
    let mut altered = log.next(&host.key, "I offer");
    *altered.bytes.last_mut().unwrap() ^= 1;
    let mut moved = Log::new(1).next(&host.key, "create");
    moved.room = 2;
    for forged in [as_the_host, altered, moved] {
        assert_eq!(guest.offer(&forged).await, Err("bad-signature"));
    }
    let mut other = Log::new(1);
    other.push("another");
    other.push("past");
    assert_eq!(host.offer(&other.next(&host.key, "move")).await, Err("other-log"));
    assert_eq!((host.subscribe(1, 0).await, host.subscribe(2, 0).await), (Ok(2), Ok(0)));
}

async fn each_seat_has_half_of_the_entries(database: TestDatabase) {
    let relay = Server::relay(&database, "--room-entries 6");
    let (host, guest, mut log) = relay.game().await;
    for mut seat in [guest, host] {
        seat.append(&mut log, "second").await.unwrap();
        let last = seat.append(&mut log, "third").await.unwrap();
        assert_eq!(seat.append(&mut log, "fourth").await, Err("room-full"));
        assert_eq!(seat.offer(&last).await, Ok(()));
    }
}

async fn each_seat_has_half_of_the_size(database: TestDatabase) {
    let relay = Server::relay(&database, "--room-size 2000");
    let mut log = Log::new(1);
    for mut seat in [relay.connect().await, relay.connect().await] {
        // A record is 140 bytes and its body.
        seat.append(&mut log, [7; 360]).await.unwrap();
        assert_eq!(seat.append(&mut log, [7; 361]).await, Err("room-full"));
        seat.append(&mut log, [7; 360]).await.unwrap();
    }
}

/// Has `loser` lose the next number to `winner`.
async fn race(winner: &mut Client, loser: &mut Client, log: &mut Log) {
    let late = log.next(&loser.key, "move");
    winner.append(log, "phrase").await.unwrap();
    assert_eq!(loser.offer(&late).await, Err("taken"));
}

async fn the_next_number_is_kept_for_a_seat_that_lost_a_race(database: TestDatabase) {
    let relay = Server::relay(&database, "");
    let (mut host, mut guest, mut log) = relay.game().await;
    race(&mut guest, &mut host, &mut log).await;
    let mut flood = log.clone();
    for _ in 0..50 {
        guest.send_frame(flood.add(&guest.key, "phrase").frame()).await;
    }
    // The flood gets a start, as it would on a slow player's round trip.
    tokio::time::sleep(Duration::from_millis(200)).await;
    host.append(&mut log, "move").await.unwrap();
    assert_eq!(guest.answer(STORED).await, Err("taken"));
}

async fn a_seat_cannot_keep_the_next_number_for_ever(database: TestDatabase) {
    let relay = Server::relay(&database, "--appends-per-second 1000");
    let (mut host, mut guest, mut log) = relay.game().await;
    let loses_on_purpose = Log::new(1).next(&guest.key, "stale");
    race(&mut host, &mut guest, &mut log).await;
    let keep_losing = async {
        while guest.offer(&loses_on_purpose).await == Err("taken") {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::select! {
        () = keep_losing => panic!("the stale entry was not refused as taken"),
        appended = host.append(&mut log, "move") => assert_eq!(appended.unwrap().number, 3),
    }
}

async fn presence_shows_proved_keys_and_then_only_the_seats(database: TestDatabase) {
    let relay = Server::relay(&database, "");
    let (mut host, mut guest, mut watcher) =
        (relay.connect().await, relay.connect().await, relay.connect().await);
    let mut log = Log::new(1);
    host.append(&mut log, "create").await.unwrap();
    host.subscribe(1, 0).await.unwrap();
    host.expect_present(&[]).await;
    let mut nameless = relay.connect().await;
    nameless.subscribe_unproved(1).await.unwrap();
    guest.subscribe(1, 0).await.unwrap();
    watcher.subscribe(1, 0).await.unwrap();
    host.expect_present(&[guest.public(), watcher.public()]).await;
    guest.append(&mut log, "join").await.unwrap();
    host.expect_present(&[guest.public()]).await;

    // Neither watchers nor a second tab are news.
    let mut second_tab = relay.connect().await;
    second_tab.key = guest.key.clone();
    second_tab.subscribe(1, 0).await.unwrap();
    relay.connect().await.subscribe(1, 0).await.unwrap();
    drop(guest);
    second_tab.send(UNSUBSCRIBE, 1, 0, []).await;
    assert_eq!(host.next(&[PRESENT]).await.body, b"");
}

#[tokio::test]
async fn a_proof_holds_only_for_its_own_key_and_room() {
    let database = TestDatabase::sqlite().await;
    let relay = Server::relay(&database, "");
    let (host, mut guest, _) = relay.game().await;
    let as_the_host = [&host.public()[..], &guest.proof(1)[32..]].concat();
    for proof in [as_the_host, host.proof(2), vec![0; 96]] {
        guest.send(SUBSCRIBE, 1, 0, proof).await;
        assert_eq!(guest.answer(STORED).await, Err("bad-signature"));
    }
}

#[tokio::test]
async fn neither_watchers_nor_the_other_seat_can_crowd_a_seat_out() {
    let database = TestDatabase::sqlite().await;
    let relay = Server::relay(&database, "--room-connections 3");
    let (host, guest, _) = relay.game().await;
    let watcher = relay.connect().await;
    let mut inside = Vec::new();
    for (who, places) in [(watcher, 3), (guest, 4), (host, 4)] {
        for tab in 0..=places {
            let mut client = relay.connect().await;
            client.key = who.key.clone();
            assert_eq!(client.subscribe(1, 0).await, if tab < places { Ok(2) } else { Err("room-crowded") });
            inside.push(client);
        }
    }
    let mut was_a_seat = inside.swap_remove(4);
    assert_eq!(was_a_seat.subscribe_unproved(1).await, Err("room-crowded"));
}
