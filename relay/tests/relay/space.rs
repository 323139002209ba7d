//! The ceiling on the store, and each address's share of it.

use std::fs;

use crate::on_both_databases;
use crate::support::client::Client;
use crate::support::database::TestDatabase;
use crate::support::game::play_through;
use crate::support::log::{Log, noise};
use crate::support::server::Server;

on_both_databases!(
    the_disk_stays_under_the_ceiling_whatever_the_size_of_the_entries,
    a_store_that_is_full_for_new_rooms_takes_moves_and_refills,
    an_address_fills_only_its_share_and_a_restart_gives_it_no_more,
);

/// What the empty tables and an idle journal take.
const EMPTY: u64 = 384 * 1024;

/// Opens rooms from `first` on and writes `length` entries to each, until it is refused. Gives the rooms and the refusal.
async fn fill(client: &mut Client, first: u128, length: u32, size: usize) -> (Vec<Log>, &'static str) {
    let mut logs = Vec::new();
    for room in first.. {
        let mut log = Log::new(room);
        while log.length < length {
            let body = noise(log.length, size);
            match client.append(&mut log, body).await {
                Ok(_) => {}
                Err(refusal) if log.length == 0 => return (logs, refusal),
                Err(_) => break,
            }
        }
        logs.push(log);
    }
    unreachable!()
}

async fn size_on_disk(database: &TestDatabase) -> u64 {
    if database.is_sqlite() {
        let size = |ending| fs::metadata(format!("{}{ending}", database.file())).unwrap().len();
        return size("") + size("-wal") + size("-shm");
    }
    const SQL: &str =
        "SELECT sum(pg_total_relation_size(relid))::text::bytea, ''::bytea FROM pg_stat_user_tables";
    String::from_utf8(database.pairs(SQL).await.remove(0).0).unwrap().parse().unwrap()
}

async fn the_disk_stays_under_the_ceiling_whatever_the_size_of_the_entries(kind: TestDatabase) {
    // The smallest entries have the most overhead, and those just over half a page waste the most.
    for (ceiling, size) in [(64 << 10, 8000), (1 << 20, 0), (4 << 20, 1950), (4 << 20, 8000)] {
        let database =
            if kind.is_sqlite() { TestDatabase::sqlite().await } else { TestDatabase::postgres().await };
        let relay = Server::relay(&database, &format!("--store-size {ceiling} --address-store 1GiB"));
        let mut client = relay.connect().await;
        let (mut logs, refusal) = fill(&mut client, 1, (ceiling / 40 / (size + 200)) as u32 + 1, size).await;
        assert_eq!(refusal, "store-full");
        for log in &mut logs {
            let refusal = loop {
                if let Err(refusal) = client.append(log, noise(log.length, size)).await {
                    break refusal;
                }
            };
            assert_eq!(refusal, "store-full");
        }
        let on_disk = size_on_disk(&database).await;
        assert!(
            (ceiling as u64 / 2..ceiling as u64 + EMPTY).contains(&on_disk),
            "{on_disk} of {ceiling}, by {size}"
        );
        assert!(relay.is_healthy().await);
    }
}

async fn a_store_that_is_full_for_new_rooms_takes_moves_and_refills(database: TestDatabase) {
    let relay = Server::relay(&database, "--store-size 4MiB");
    play_through(&relay, 10, async {
        let mut refusal = "";
        for machine in 20..30 {
            refusal =
                fill(&mut relay.connect_from(machine).await, u128::from(machine) << 8, 10, 8000).await.1;
        }
        assert_eq!(refusal, "store-full");
        let (mut player, mut lost) = (relay.connect_from(40).await, Log::new(1));
        let entries: Vec<_> = (0..100).map(|_| lost.add(&player.key, [7; 64])).collect();
        assert_eq!(player.offer(&entries[0]).await, Err("store-full"));
        for entry in &entries {
            assert_eq!(player.refill(entry).await, Ok(()));
        }
    })
    .await;
}

async fn an_address_fills_only_its_share_and_a_restart_gives_it_no_more(database: TestDatabase) {
    const FLAGS: &str = "--store-size 64MiB";
    let relay = Server::relay(&database, FLAGS);
    // The first player has the greedy one's address.
    play_through(&relay, 2, async {
        let mut greedy = relay.connect_from(2).await;
        assert_eq!(fill(&mut greedy, 1, 250, 8000).await.1, "share-full");
        assert!(relay.metric("relay_store_bytes").await < f64::from(4 << 20));
    })
    .await;
    drop(relay);
    let relay = Server::relay(&database, FLAGS);
    assert_eq!(relay.connect_from(2).await.create(100, "create").await, Err("share-full"));
    assert_eq!(relay.connect_from(4).await.create(100, "create").await, Ok(()));
}
