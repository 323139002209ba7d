//! The storage suite. Every test runs on both databases.

#[path = "../../tests/relay/support/database.rs"]
mod database;

use futures_util::future::join_all;

use self::database::TestDatabase;
use super::*;
use crate::on_both_databases;

on_both_databases!(
    a_log_takes_only_its_next_number,
    a_page_is_a_slice_of_one_log,
    a_room_holds_no_more_than_its_capacity,
    of_many_writers_one_wins,
    relays_that_write_to_the_same_rooms_do_not_deadlock,
    rooms_expire_by_their_last_entry,
    relays_may_start_together,
    tables_of_version_1_open,
    tables_from_a_later_relay_are_left_alone,
);

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const ROOMY: Capacity = Capacity { entries: u32::MAX, bytes: u64::MAX };

async fn open(database: &TestDatabase) -> Result<Store> {
    Store::open(&database.url.parse()?, 8.try_into()?).await
}

fn at(room: u8, number: u32) -> Position {
    Position { room: [room; 16], number }
}

fn entry(room: u8, number: u32, text: &str) -> Append {
    Append { at: at(room, number), entry: text.to_owned().into(), time: SystemTime::now(), capacity: ROOMY }
}

async fn append(store: &Store, append: Append) -> Result<Appended, Refusal> {
    store.append(append).await.unwrap()
}

/// The log's length, and the entries joined by spaces.
async fn page(store: &Store, from: Position, count: u32) -> (u32, String) {
    let page = store.read(from, count).await.unwrap();
    (page.length, String::from_utf8(page.entries.join(&b' ')).unwrap())
}

async fn a_log_takes_only_its_next_number(database: TestDatabase) {
    let store = open(&database).await.unwrap();
    let steps = [
        (1, "b", Err(Refusal::Gap)),
        (0, "a", Ok(Appended::New)),
        (0, "a", Ok(Appended::Repeat)),
        (0, "x", Err(Refusal::Taken)),
        (2, "c", Err(Refusal::Gap)),
        (u32::MAX, "z", Err(Refusal::Gap)),
        (1, "b", Ok(Appended::New)),
        (1, "a", Err(Refusal::Taken)),
        (0, "a", Ok(Appended::Repeat)),
    ];
    for (number, text, expected) in steps {
        assert_eq!(append(&store, entry(1, number, text)).await, expected, "{text} at {number}");
    }
    let reopened = open(&database).await.unwrap();
    assert_eq!(page(&reopened, at(1, 0), 10).await, (2, "a b".into()));
    assert_eq!(reopened.size().await.unwrap(), 2);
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
    let capacity = Capacity { entries: 2, bytes: 5 };
    let steps = [
        (1, 0, "123456", Err(Refusal::RoomFull)),
        (1, 0, "1234", Ok(Appended::New)),
        (1, 1, "56", Err(Refusal::RoomFull)),
        (1, 1, "5", Ok(Appended::New)),
        (1, 1, "5", Ok(Appended::Repeat)),
        (2, 0, "1", Ok(Appended::New)),
        (2, 1, "2", Ok(Appended::New)),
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
        let winner = outcomes.iter().position(|outcome| *outcome == Ok(Appended::New)).unwrap();
        assert_eq!(
            outcomes.iter().filter(|outcome| **outcome == Err(Refusal::Taken)).count(),
            writers.len() - 1
        );
        assert_eq!(page(&store, at(1, number), 9).await, (number + 1, writers[winner].into()));
    }
}

async fn relays_that_write_to_the_same_rooms_do_not_deadlock(database: TestDatabase) {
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
    let now = SystemTime::now();
    // Each entry's age in days, and whether the room is kept.
    let rooms: [(&[u32], bool); 4] = [(&[6], true), (&[8], false), (&[90, 29], true), (&[90, 31], false)];
    let more_than_a_batch = std::iter::repeat_n(rooms[1], EXPIRY_BATCH as usize);
    for (room, (ages, _)) in (0..).zip(rooms.into_iter().chain(more_than_a_batch)) {
        for (number, age) in (0..).zip(ages) {
            append(&store, Append { time: now - DAY * *age, ..entry(room, number, "x") }).await.unwrap();
        }
    }
    assert_eq!(store.expire(now, DAY * 30, DAY * 7).await.unwrap(), u64::from(2 + EXPIRY_BATCH));
    for (room, (_, kept)) in (0..).zip(rooms) {
        assert_eq!(page(&store, at(room, 0), 0).await.0 > 0, kept, "room {room}");
    }
    assert_eq!(store.size().await.unwrap(), 3);

    assert_eq!(append(&store, entry(3, 0, "anew")).await, Ok(Appended::New));
    assert_eq!(page(&store, at(3, 0), 9).await, (1, "anew".into()));
}

async fn relays_may_start_together(database: TestDatabase) {
    for store in join_all([(); 4].map(|()| open(&database))).await {
        assert_eq!(store.unwrap().size().await.unwrap(), 0);
    }
}

async fn tables_of_version_1_open(database: TestDatabase) {
    let dump = match database.url.parse().unwrap() {
        Database::Sqlite(_) => include_str!("../../tests/samples/sqlite-1.sql"),
        Database::Postgres(_) => include_str!("../../tests/samples/postgres-1.sql"),
    };
    database.execute(dump).await;
    let store = open(&database).await.unwrap();
    assert_eq!(append(&store, entry(1, 2, "commit")).await, Ok(Appended::New));
    assert_eq!(page(&store, at(1, 0), 9).await, (3, "create join commit".into()));
}

async fn tables_from_a_later_relay_are_left_alone(database: TestDatabase) {
    open(&database).await.unwrap();
    let upgrade = match database.url.parse().unwrap() {
        Database::Sqlite(_) => "PRAGMA user_version = 99",
        Database::Postgres(_) => "INSERT INTO migrations VALUES (99)",
    };
    database.execute(upgrade).await;
    let refusal = format!("{:#}", open(&database).await.err().unwrap());
    assert!(refusal.contains("version 99") && refusal.contains("update the relay"), "{refusal}");
}
