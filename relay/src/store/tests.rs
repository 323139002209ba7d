//! The storage suite. All that one relay does is tested on both databases.

#[path = "../../tests/relay/support/database.rs"]
mod database;

use clap::Parser;
use ed25519_dalek::SigningKey;
use futures_util::future::join_all;
use seabattle_wire::{Demand, Entry, Record};

use self::database::TestDatabase;
use super::*;
use crate::on_both_databases;

on_both_databases!(
    a_log_takes_only_its_next_number,
    a_page_is_a_slice_of_one_log,
    a_room_holds_no_more_than_its_capacity,
    of_many_writers_one_wins,
    rooms_expire_by_their_last_entry,
    tables_of_version_1_open,
    tables_from_a_later_relay_are_left_alone,
);

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const ROOMY: Capacity = Capacity { entries: u32::MAX, bytes: u64::MAX };

async fn open(database: &TestDatabase) -> Result<Store> {
    Store::open(&database.url.parse()?, &Options::parse_from(["relay"])).await
}

/// A store that was dropped holds its file until its task has ended.
async fn reopen(database: &TestDatabase) -> Store {
    tokio::task::yield_now().await;
    open(database).await.unwrap()
}

fn at(room: u8, number: u32) -> Position {
    Position { room: [room; 16], number }
}

/// Unsigned, so that it can follow any other.
fn entry(room: u8, number: u32, text: &str) -> Append {
    Append {
        at: at(room, number),
        offer: Offer::Unsigned(text.into()),
        capacity: ROOMY,
        is_refill: false,
        opener: 1,
    }
}

/// The next entry of a room, by the key that `author` makes.
async fn signed(store: &Store, room: u8, author: u8, demand: Demand) -> Append {
    let records = store.read(at(room, 0), u32::MAX).await.unwrap().records;
    let (at, previous) =
        (at(room, records.len() as u32), records.last().map(Record::hash).unwrap_or_default());
    let entry =
        Entry::sign(&SigningKey::from_bytes(&[author; 32]), at, previous, demand, b"signed".into()).into();
    Append {
        at,
        offer: Offer::Signed { entry, envelopes: Vec::new() },
        capacity: ROOMY,
        is_refill: false,
        opener: 1,
    }
}

#[derive(Debug, PartialEq)]
enum Outcome {
    New,
    Repeat,
}

async fn append(store: &Store, append: Append) -> Result<Outcome, Refusal> {
    Ok(if store.append(&append).await.unwrap()?.is_new { Outcome::New } else { Outcome::Repeat })
}

/// The log's length, and the entries' bodies joined by spaces.
async fn page(store: &Store, from: Position, count: u32) -> (u32, String) {
    let page = store.read(from, count).await.unwrap();
    let bodies = page.records.into_iter().map(|record| match record {
        Record::Unsigned(bytes) => bytes,
        Record::Signed { entry, .. } => entry.body,
    });
    (page.room.length, String::from_utf8(Vec::from_iter(bodies).join(&b' ')).unwrap())
}

async fn a_log_takes_only_its_next_number(database: TestDatabase) {
    let store = open(&database).await.unwrap();
    let steps = [
        (1, "b", Err(Refusal::Gap)),
        (0, "a", Ok(Outcome::New)),
        (0, "a", Ok(Outcome::Repeat)),
        (0, "x", Err(Refusal::Taken)),
        (2, "c", Err(Refusal::Gap)),
        (u32::MAX, "z", Err(Refusal::Gap)),
        (1, "b", Ok(Outcome::New)),
        (1, "a", Err(Refusal::Taken)),
        (0, "a", Ok(Outcome::Repeat)),
    ];
    for (number, text, expected) in steps {
        assert_eq!(append(&store, entry(1, number, text)).await, expected, "{text} at {number}");
    }
    drop(store);
    let reopened = reopen(&database).await;
    assert_eq!(page(&reopened, at(1, 0), 10).await, (2, "a b".into()));
}

async fn a_page_is_a_slice_of_one_log(database: TestDatabase) {
    let store = open(&database).await.unwrap();
    for (number, text) in (0..).zip(["a", "\0", "c", "d"]) {
        append(&store, entry(1, number, text)).await.unwrap();
        append(&store, entry(2, number, "other")).await.unwrap();
    }
    assert_eq!(page(&store, at(1, 1), 2).await, (4, "\0 c".into()));
    assert_eq!(page(&store, at(1, 3), 9).await, (4, "d".into()));
    assert_eq!(page(&store, at(1, 0), 0).await, (4, "".into()));
    assert_eq!(page(&store, at(1, u32::MAX), 9).await, (4, "".into()));
    assert_eq!(page(&store, at(3, 0), 9).await, (0, "".into()));
}

async fn a_room_holds_no_more_than_its_capacity(database: TestDatabase) {
    let store = open(&database).await.unwrap();
    // Each record has a byte of its own.
    let capacity = Capacity { entries: 2, bytes: 7 };
    let steps = [
        (1, 0, "1234567", Err(Refusal::RoomFull)),
        (1, 0, "1234", Ok(Outcome::New)),
        (1, 1, "56", Err(Refusal::RoomFull)),
        (1, 1, "5", Ok(Outcome::New)),
        (1, 1, "5", Ok(Outcome::Repeat)),
        (2, 0, "1", Ok(Outcome::New)),
        (2, 1, "2", Ok(Outcome::New)),
        (2, 2, "3", Err(Refusal::RoomFull)),
    ];
    for (room, number, text, expected) in steps {
        assert_eq!(
            append(&store, Append { capacity, ..entry(room, number, text) }).await,
            expected,
            "{text}"
        );
    }
}

async fn of_many_writers_one_wins(database: TestDatabase) {
    let store = open(&database).await.unwrap();
    let writers = ["a", "b", "c", "d", "e", "f"];
    for number in 0..50 {
        let outcomes = join_all(writers.map(|writer| append(&store, entry(1, number, writer)))).await;
        let winner = outcomes.iter().position(|outcome| *outcome == Ok(Outcome::New)).unwrap();
        assert_eq!(
            outcomes.iter().filter(|outcome| **outcome == Err(Refusal::Taken)).count(),
            writers.len() - 1
        );
        assert_eq!(page(&store, at(1, number), 9).await, (number + 1, writers[winner].into()));
    }
}

#[tokio::test]
async fn relays_that_write_to_the_same_rooms_do_not_deadlock() {
    let database = TestDatabase::postgres().await;
    let stores = [open(&database).await.unwrap(), open(&database).await.unwrap()];
    for number in 0..20 {
        let upwards = (0..100).map(|room| append(&stores[0], entry(room, number, "a")));
        let downwards = (0..100).rev().map(|room| append(&stores[1], entry(room, number, "b")));
        let (upwards, downwards) = tokio::join!(join_all(upwards), join_all(downwards));
        for outcomes in upwards.into_iter().zip(downwards.into_iter().rev()) {
            assert!(
                matches!(outcomes, (Ok(_), Err(Refusal::Taken)) | (Err(Refusal::Taken), Ok(_))),
                "{outcomes:?}"
            );
        }
    }
}

async fn rooms_expire_by_their_last_entry(database: TestDatabase) {
    let store = open(&database).await.unwrap();
    // Each room's authors, its age in days, and whether it is kept. Author 0 does not sign.
    let rooms: [(&[u8], u32, bool); 6] = [
        (&[1], 6, true),
        (&[1, 1], 8, false),
        (&[0], 8, false),
        (&[1, 2], 29, true),
        (&[0, 0, 1], 29, true),
        (&[1, 2], 31, false),
    ];
    let more_than_a_batch = std::iter::repeat_n(rooms[2], EXPIRY_BATCH as usize);
    let mut backdate = String::new();
    for (room, (authors, age, _)) in (0..).zip(rooms.into_iter().chain(more_than_a_batch)) {
        for (number, &author) in (0..).zip(authors) {
            let next = if author == 0 {
                entry(room, number, "x")
            } else {
                signed(&store, room, author, Demand::Nothing).await
            };
            append(&store, next).await.unwrap();
        }
        let (quote, id) = (if database.is_sqlite() { "x'" } else { "'\\x" }, hex::encode([room; 16]));
        backdate +=
            &format!("UPDATE rooms SET written_at = written_at - {age} * 86400 WHERE id = {quote}{id}';");
    }
    database.execute(&backdate).await;
    append(&store, signed(&store, 3, 1, Demand::Nothing).await).await.unwrap();
    assert_eq!(store.expire(DAY * 30, DAY * 7).await.unwrap(), u64::from(3 + EXPIRY_BATCH));
    for (room, (_, _, kept)) in (0..).zip(rooms) {
        let found = store.read(at(room, 0), 9).await.unwrap();
        assert_eq!((found.records.is_empty(), found.room.is_expired), (!kept, !kept), "room {room}");
    }
    assert_eq!(append(&store, entry(5, 0, "anew")).await, Err(Refusal::Expired));

    assert_eq!(store.expire(DAY, DAY).await.unwrap(), 2);
    assert_eq!(page(&store, at(3, 0), 0).await.0, 3, "its last entry is new");
}

#[tokio::test]
async fn relays_may_start_together() {
    let database = TestDatabase::postgres().await;
    for store in join_all([(); 4].map(|()| open(&database))).await {
        assert_eq!(page(&store.unwrap(), at(1, 0), 9).await.0, 0);
    }
}

async fn tables_of_version_1_open(database: TestDatabase) {
    let dumps = [
        include_str!("../../tests/samples/postgres-1.sql"),
        include_str!("../../tests/samples/sqlite-1.sql"),
    ];
    database.execute(dumps[usize::from(database.is_sqlite())]).await;
    let store = open(&database).await.unwrap();
    assert_eq!(append(&store, signed(&store, 1, 1, Demand::Nothing).await).await, Ok(Outcome::New));
    assert_eq!(page(&store, at(1, 0), 9).await, (3, "create join signed".into()));
}

async fn tables_from_a_later_relay_are_left_alone(database: TestDatabase) {
    open(&database).await.unwrap();
    tokio::task::yield_now().await;
    let upgrade = match database.url.parse().unwrap() {
        Database::Sqlite(_) => "PRAGMA user_version = 99",
        Database::Postgres(_) => "INSERT INTO migrations VALUES (99)",
    };
    database.execute(upgrade).await;
    let refusal = format!("{:#}", open(&database).await.err().unwrap());
    assert!(refusal.contains("version 99") && refusal.contains("update the relay"), "{refusal}");
}
