//! Deposits, and opening them.

use crate::on_both_databases;
use crate::support::client::Client;
use crate::support::database::TestDatabase;
use crate::support::log::{Entry, Envelope, Log};
use crate::support::server::Server;

on_both_databases!(
    an_envelope_is_handed_out_only_by_writing_it_into_the_log,
    a_deposit_must_match_its_hashes,
    only_the_other_seats_deposit_opens_and_only_where_it_has_envelopes,
    a_refill_brings_its_own_envelopes_and_opens_nothing,
    envelopes_count_towards_the_room,
);

fn fleet(count: u8) -> Vec<Envelope> {
    (0..count).map(|cell| [cell; 57]).collect()
}

async fn store(client: &mut Client, log: &mut Log, entry: Entry) -> Entry {
    client.offer(&entry).await.unwrap();
    log.push(&entry.bytes);
    entry
}

async fn an_envelope_is_handed_out_only_by_writing_it_into_the_log(database: TestDatabase) {
    let relay = Server::relay(&database, "");
    let (mut host, mut guest, mut log) = relay.game().await;
    guest.subscribe(1, 2).await.unwrap();
    let deposit = log.deposit(&host.key, &fleet(100));
    store(&mut host, &mut log, deposit.clone()).await;
    let record = guest.expect_entry(&deposit).await;
    assert!(record.is_held && record.opened.is_empty());

    let shot = log.opening(&guest.key, 2, &[99, 7]);
    store(&mut guest, &mut log, shot.clone()).await;
    assert_eq!(guest.expect_entry(&shot).await.opened, [[99; 57], [7; 57]]);
    assert_eq!((guest.offer(&shot).await, guest.offer(&deposit).await), (Ok(()), Ok(())));
    assert_eq!(guest.entries_so_far().await, []);
    drop(relay);

    let relay = Server::relay(&database, "");
    let mut watcher = relay.connect().await;
    let second_shot = log.opening(&guest.key, 2, &[0]);
    watcher.offer(&second_shot).await.unwrap();
    watcher.subscribe(1, 2).await.unwrap();
    for (entry, opened) in [(deposit, &[][..]), (shot, &[[99; 57], [7; 57]]), (second_shot, &[[0; 57]])] {
        assert_eq!(watcher.expect_entry(&entry).await.opened, opened);
    }
}

async fn a_deposit_must_match_its_hashes(database: TestDatabase) {
    let relay = Server::relay(&database, "");
    let (mut host, _, log) = relay.game().await;
    let deposit = log.deposit(&host.key, &fleet(2));
    for envelopes in [fleet(1), fleet(3), vec![[1; 57], [0; 57]]] {
        assert_eq!(host.offer(&deposit.with(&envelopes)).await, Err("bad-envelopes"));
    }
    assert_eq!(host.offer(&log.next(&host.key, "phrase").with(&fleet(1))).await, Err("bad-envelopes"));
    assert_eq!(host.offer(&deposit).await, Ok(()));
}

async fn only_the_other_seats_deposit_opens_and_only_where_it_has_envelopes(database: TestDatabase) {
    let relay = Server::relay(&database, "");
    let (mut host, mut guest, mut log) = relay.game().await;
    let deposit = log.deposit(&host.key, &fleet(3));
    store(&mut host, &mut log, deposit).await;
    let own = log.opening(&host.key, 2, &[0]);
    assert_eq!(host.offer(&own).await, Err("bad-envelopes"));
    assert_eq!(host.offer(&own.with(&fleet(1))).await, Err("bad-envelopes"));
    for (deposit, places) in [(2, &[3][..]), (2, &[0, 255]), (0, &[0]), (3, &[0]), (u32::MAX, &[0])] {
        assert_eq!(guest.offer(&log.opening(&guest.key, deposit, places)).await, Err("bad-envelopes"));
    }
    let mut watcher = relay.connect().await;
    assert_eq!(watcher.offer(&log.opening(&watcher.key, 2, &[0])).await, Err("not-a-seat"));
    assert_eq!(watcher.subscribe(1, 0).await, Ok(3));
}

async fn a_refill_brings_its_own_envelopes_and_opens_nothing(database: TestDatabase) {
    let relay = Server::relay(&database, "");
    let (mut host, mut guest, mut log) = relay.game().await;
    guest.subscribe(1, 2).await.unwrap();
    let deposit = log.deposit(&host.key, &fleet(3));
    store(&mut guest, &mut log, deposit.with(&[])).await;
    assert!(!guest.expect_entry(&deposit).await.is_held);

    let shot = log.opening(&guest.key, 2, &[1, 2]);
    assert_eq!(guest.offer(&shot).await, Err("deposit-lost"));
    for wrong in [&[[1; 57]][..], &[[2; 57], [1; 57]], &[[1; 57], [9; 57]]] {
        assert_eq!(guest.offer(&shot.with(wrong)).await, Err("bad-envelopes"));
    }
    store(&mut guest, &mut log, shot.with(&[[1; 57], [2; 57]])).await;
    assert_eq!(guest.expect_entry(&shot).await.opened, [[1; 57], [2; 57]]);

    let again = log.deposit(&host.key, &fleet(3));
    store(&mut host, &mut log, again.clone()).await;
    assert!(guest.expect_entry(&again).await.is_held);
    let shot = log.opening(&guest.key, 4, &[0, 1]);
    assert_eq!(guest.offer(&shot.with(&fleet(1))).await, Err("bad-envelopes"));
    guest.offer(&shot).await.unwrap();
    assert_eq!(guest.expect_entry(&shot).await.opened, fleet(2));
}

async fn envelopes_count_towards_the_room(database: TestDatabase) {
    // The record of a deposit of 100 has 3,341 bytes, and its envelopes 5,700.
    let relay = Server::relay(&database, "--room-size 20000");
    let (mut host, mut guest, mut log) = (relay.connect().await, relay.connect().await, Log::new(1));
    let deposit = log.deposit(&host.key, &fleet(100));
    store(&mut host, &mut log, deposit).await;
    assert_eq!(host.append(&mut log, [7; 1000]).await, Err("room-full"));
    assert_eq!(guest.offer(&log.opening(&guest.key, 0, &[0; 200])).await, Err("room-full"));
}

#[tokio::test]
async fn the_largest_deposit_fits_in_a_frame_whose_limit_is_its_entrys_size() {
    let database = TestDatabase::sqlite().await;
    let relay = Server::relay(&database, "--entry-size 8292");
    let mut host = relay.connect().await;
    let deposit = Log::new(1).deposit(&host.key, &fleet(255));
    assert_eq!((deposit.bytes.len(), host.offer(&deposit).await), (8292, Ok(())));
}
