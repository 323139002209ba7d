//! Rooms and databases from earlier relays.

use std::process::Command;

use crate::on_both_databases;
use crate::support::client::{ENTRY, Frame, RING};
use crate::support::database::TestDatabase;
use crate::support::log::Log;
use crate::support::push_service::PushService;
use crate::support::server::Server;

on_both_databases!(
    every_entry_that_dea8e66_stored_is_handed_out_whole,
    a_room_of_version_1_goes_on_with_signed_entries,
    tables_of_version_2_open,
    unsigned_entries_are_put_back_only_at_the_start
);

const ROOM: u128 = u128::from_be_bytes([1; 16]);

async fn every_entry_that_dea8e66_stored_is_handed_out_whole(database: TestDatabase) {
    const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/browser/release/dea8e66/online");
    if let Some(file) = database.url.strip_prefix("sqlite://") {
        std::fs::copy(format!("{SAMPLES}/sqlite.db"), file).unwrap();
    } else {
        let restore =
            [&database.url, "--set", "ON_ERROR_STOP=1", "--file", &format!("{SAMPLES}/postgres.sql")];
        assert!(Command::new("psql").args(restore).output().unwrap().status.success());
    }
    let stored = database.pairs("SELECT room, bytes FROM entries ORDER BY room, number").await;
    assert!(stored.len() > 100);
    let relay = Server::relay(&database, "--expiry 100years");
    let mut client = relay.connect().await;
    for entries in stored.chunk_by(|one, next| one.0 == next.0) {
        let mut log = Log::new(u128::from_be_bytes(entries[0].0[..].try_into().unwrap()));
        assert_eq!(client.subscribe(log.room, 0).await, Ok(entries.len() as u32));
        for (_, bytes) in entries {
            assert_eq!(
                client.next(&[ENTRY]).await,
                Frame::new(ENTRY, log.room, log.length, [&[0], &bytes[..]].concat())
            );
            log.push(bytes);
        }
        let signed = client.append(&mut log, "commit").await.unwrap();
        client.expect_entry(&signed).await;
    }
}

/// The samples hold a room with a deposit, an opening and a guest who takes alerts, and a tombstone.
async fn tables_of_version_2_open(database: TestDatabase) {
    let dumps = [include_str!("../samples/postgres-2.sql"), include_str!("../samples/sqlite-2.sql")];
    database.execute(dumps[usize::from(database.is_sqlite())]).await;
    let mut service = PushService::start().await;
    let bytes = if database.is_sqlite() { "BLOB" } else { "bytea" };
    database
        .execute(&format!("UPDATE alerts SET endpoint = CAST('{}/guest' AS {bytes})", service.origin))
        .await;
    let (_, key) = database.pairs("SELECT pkcs8, pkcs8 FROM push_key").await.remove(0);
    let relay = Server::relay(&database, &format!("--expiry 100years {}", service.flag()));
    let (mut host, guest, mut log) = (relay.connect().await, [2; 32].into(), Log::new(1));
    host.key = [1; 32].into();
    assert!(key.ends_with(&host.push_key));
    assert_eq!((host.subscribe(1, 0).await, host.subscribe(2, 0).await), (Ok(2), Err("expired")));

    let deposit = log.deposit(&host.key, &[[1; 57], [2; 57]]);
    log.push(&deposit.bytes);
    assert!(host.expect_entry(&deposit).await.is_held);
    for (place, envelope) in [(0, [1; 57]), (1, [2; 57])] {
        let shot = log.opening(&guest, 0, &[place]);
        host.offer(&shot).await.unwrap();
        log.push(&shot.bytes);
        assert_eq!(host.expect_entry(&shot).await.opened, [envelope]);
    }
    assert_eq!(relay.connect().await.append(&mut log, "third").await, Err("not-a-seat"));
    host.tell(RING, 1, 2, []).await.unwrap();
    assert_eq!(service.next().await.device, "guest");
}

async fn a_room_of_version_1_goes_on_with_signed_entries(database: TestDatabase) {
    let dumps = [include_str!("../samples/postgres-1.sql"), include_str!("../samples/sqlite-1.sql")];
    database.execute(dumps[usize::from(database.is_sqlite())]).await;
    let relay = Server::relay(&database, "--expiry 100years --unjoined-expiry 1ms");
    let (mut host, mut guest, mut log) = (relay.connect().await, relay.connect().await, Log::new(ROOM));
    assert_eq!(host.subscribe(ROOM, 0).await, Ok(2));
    for (number, entry) in [(0, "create"), (1, "join")] {
        assert_eq!(host.next(&[ENTRY]).await, Frame::new(ENTRY, ROOM, number, format!("\0{entry}")));
        log.push(entry);
    }
    for entry in [guest.append(&mut log, "commit").await, host.append(&mut log, "commit").await] {
        host.expect_entry(&entry.unwrap()).await;
    }
    assert_eq!(relay.connect().await.append(&mut log, "third").await, Err("not-a-seat"));
}

async fn unsigned_entries_are_put_back_only_at_the_start(database: TestDatabase) {
    let relay = Server::relay(&database, "--room-entries 2");
    let (mut host, mut log) = (relay.connect().await, Log::new(1));
    host.subscribe(1, 0).await.unwrap();
    assert_eq!(host.refill_unsigned(1, 0, [7; 8193]).await, Err("entry-too-large"));
    for (number, entry) in [(0, "create"), (1, "join")] {
        assert_eq!(host.refill_unsigned(1, number, entry).await, Ok(()));
        assert_eq!(host.next(&[ENTRY]).await, Frame::new(ENTRY, 1, number, format!("\0{entry}")));
        log.push(entry);
    }
    assert_eq!(host.refill_unsigned(1, 2, "more").await, Err("room-full"));
    host.append(&mut log, "a seat has its half on top of those").await.unwrap();
    assert_eq!(host.refill_unsigned(1, 1, "join").await, Ok(()));
    assert_eq!(host.refill_unsigned(1, 1, "other").await, Err("taken"));
    assert_eq!(host.refill_unsigned(1, 3, "late").await, Err("other-log"));
}
