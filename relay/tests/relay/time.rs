//! Stamps, and when they are steady.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::on_both_databases;
use crate::support::client::Client;
use crate::support::database::TestDatabase;
use crate::support::log::{Log, Record};
use crate::support::server::Server;
use crate::support::until;

on_both_databases!(a_stamp_tells_the_time_and_never_goes_back, an_outage_that_nobody_moved_in_is_noticed);

const MINUTE: u64 = 60_000;

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64
}

async fn stamped(client: &mut Client, log: &mut Log) -> Record {
    let entry = client.append(log, "move").await.unwrap();
    client.expect_entry(&entry).await
}

async fn a_stamp_tells_the_time_and_never_goes_back(database: TestDatabase) {
    let started = now();
    let relay = Server::relay(&database, "");
    let (mut client, mut log) = (relay.connect().await, Log::new(1));
    client.subscribe(1, 0).await.unwrap();
    let before = now();
    let record = stamped(&mut client, &mut log).await;
    assert!((before..=now()).contains(&record.time) && !record.is_steady, "{record:?}");
    let (time, steady_from) = client.clock().await;
    assert!((started..=now() + 1).contains(&time) && (started..=before).contains(&(steady_from - MINUTE)));

    // As if the clock had since been put back by years.
    let restamp = if database.is_sqlite() {
        "UPDATE entries SET record = CAST(x'010000040000000000' || substr(record, 10) AS BLOB)"
    } else {
        "UPDATE entries SET record = '\\x010000040000000000'::bytea || substr(record, 10)"
    };
    database.execute(restamp).await;
    let record = stamped(&mut client, &mut log).await;
    assert_eq!((record.time, record.is_steady), (1 << 42, false));
}

async fn an_outage_that_nobody_moved_in_is_noticed(database: TestDatabase) {
    let relay = Server::relay(&database, "");
    let mut client = relay.connect().await;
    let (_, at_first) = client.clock().await;
    database.execute("ALTER TABLE probe RENAME TO elsewhere").await;
    until("the minute starts again", async || client.clock().await.1 > at_first).await;
    let (time, steady_from) = client.clock().await;
    assert_eq!(steady_from, time + MINUTE);
}

#[tokio::test]
async fn stamps_are_steady_after_a_minute_and_until_a_write_fails() {
    let database = TestDatabase::sqlite().await;
    let relay = Server::relay(&database, "--silence-timeout 10m");
    let (mut client, mut log) = (relay.connect().await, Log::new(1));
    client.subscribe(1, 0).await.unwrap();
    let (time, steady_from) = client.clock().await;
    tokio::time::sleep(Duration::from_millis(steady_from - time)).await;
    until("the minute is up", async || client.clock().await.0 > steady_from).await;
    assert!(stamped(&mut client, &mut log).await.is_steady);

    database.execute("ALTER TABLE entries RENAME TO elsewhere").await;
    assert_eq!(client.append(&mut log, "move").await, Err("storage-failed"));
    database.execute("ALTER TABLE elsewhere RENAME TO entries").await;
    assert!(!stamped(&mut client, &mut log).await.is_steady);
}
