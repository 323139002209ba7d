//! Broken frames, a killed relay and a failing database.

use futures_util::SinkExt;
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::tungstenite::Message;

use crate::on_both_databases;
use crate::support::client::{
    ALERTS, APPEND, ENTRY, Frame, PING, REFILL_UNSIGNED, RING, STORED, SUBSCRIBE, UNSUBSCRIBE,
};
use crate::support::database::TestDatabase;
use crate::support::log::{Log, noise};
use crate::support::server::Server;

on_both_databases!(
    no_frame_stops_the_relay_or_touches_another_room,
    what_was_acknowledged_survives_a_kill,
    a_failed_write_is_neither_acknowledged_nor_delivered,
);

#[tokio::test]
async fn a_malformed_frame_is_refused_and_the_connection_lives() {
    let database = TestDatabase::sqlite().await;
    let relay = Server::relay(&database, "");
    let mut client = relay.connect().await;
    let frame = |kind, body: &[u8]| Message::binary(Frame::new(kind, 1, 0, body).encode());
    let malformed = [
        Message::text("{}"),
        Message::binary(vec![]),
        Message::binary(vec![APPEND; 20]),
        frame(0, b""),
        frame(ENTRY, b"forged"),
        frame(APPEND, b""),
        frame(APPEND, &[0; 130]),
        frame(APPEND, &[0; 132]),
        frame(REFILL_UNSIGNED, b""),
        // An append and a subscription of version 1.
        frame(2, b"create"),
        frame(SUBSCRIBE, &[0; 16]),
        frame(SUBSCRIBE, &[0; 95]),
        frame(SUBSCRIBE, &[0; 97]),
        frame(ALERTS, &[0; 80]),
        frame(RING, b"?"),
        frame(UNSUBSCRIBE, b"?"),
        frame(PING, b"?"),
    ];
    for message in malformed {
        client.socket.send(message.clone()).await.unwrap();
        assert_eq!(client.answer(STORED).await, Err("bad-frame"), "{message:?}");
    }
    assert_eq!(client.subscribe(1, 0).await, Ok(0));
}

async fn no_frame_stops_the_relay_or_touches_another_room(database: TestDatabase) {
    const GAME: u128 = 1000;
    let relay = Server::relay(&database, "");
    let mut player = relay.connect().await;
    let mut log = Log::new(GAME);
    player.append(&mut log, "create").await.unwrap();
    player.subscribe(GAME, 1).await.unwrap();

    let mut vandal = relay.connect().await;
    for seed in 0..2000 {
        let [kind, room, number, length, cut] = noise(seed, 5).try_into().unwrap();
        let number = [0, 1, 2, i32::MAX as u32 + 1, u32::MAX][usize::from(number) % 5];
        let body = noise(seed, [0, 1, 96, 131, 300][usize::from(length) % 5]);
        let mut frame = Frame::new(kind % 10, u128::from(room % 4), number, body).encode();
        if cut < 21 {
            frame.truncate(cut.into());
        }
        vandal.socket.send(Message::binary(frame)).await.unwrap();
        if seed % 100 == 99 {
            vandal.entries_so_far().await;
        }
    }

    let claims_an_exabyte = [0x82, 0xff, 0x10, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4].to_vec();
    let unmasked = [0x82, 1, 0].to_vec();
    let not_utf8 = [0x81, 0x81, 0, 0, 0, 0, 0xff].to_vec();
    for bytes in [claims_an_exabyte, unmasked, not_utf8] {
        let mut vandal = relay.connect().await;
        vandal.socket.get_mut().write_all(&bytes).await.unwrap();
        assert_eq!(vandal.closed().await, Some(1008));
    }
    for seed in 0..50 {
        relay.connect().await.socket.get_mut().write_all(&noise(seed, 200)).await.unwrap();
    }

    let entry = player.append(&mut log, "commit").await.unwrap();
    player.expect_entry(&entry).await;
    assert_eq!(player.subscribe(GAME, 2).await, Ok(2));
    relay.terminate();
    let (status, log) = relay.finish();
    assert!(status.success() && !log.contains("panic") && !log.contains("ERROR"), "{log}");
}

async fn what_was_acknowledged_survives_a_kill(database: TestDatabase) {
    let (mut acknowledged, mut log) = (0, Log::new(1));
    let entries: Vec<_> = (0..300).map(|number| log.add(&[1; 32].into(), noise(number, 100))).collect();
    for _ in 0..3 {
        let relay = Server::relay(&database, "");
        let mut client = relay.connect().await;
        let length = client.subscribe(1, 0).await.unwrap();
        assert!(length >= acknowledged);
        let (stored, rest) = entries.split_at(length as usize);
        for entry in stored {
            client.expect_entry(entry).await;
        }
        for entry in &rest[..100] {
            client.send_frame(entry.frame()).await;
        }
        // The relay is dropped, and so killed, with the rest in flight.
        for _ in 0..20 {
            acknowledged = client.answer(STORED).await.unwrap().number + 1;
        }
    }
}

async fn a_failed_write_is_neither_acknowledged_nor_delivered(database: TestDatabase) {
    const ROOM: u128 = 0xfeed_face_feed_face_feed_face_feed_face;
    let (fail, mend) = if database.is_sqlite() {
        (
            "CREATE TRIGGER broken BEFORE INSERT ON entries BEGIN SELECT raise(FAIL, 'broken'); END",
            "DROP TRIGGER broken",
        )
    } else {
        (
            "ALTER TABLE entries ADD CONSTRAINT broken CHECK (false) NOT VALID",
            "ALTER TABLE entries DROP CONSTRAINT broken",
        )
    };
    let relay = Server::relay(&database, "--rooms-per-hour 2 --log-level trace");
    let mut client = relay.connect().await;
    let mut room = Log::new(ROOM);
    client.append(&mut room, "create").await.unwrap();
    let secret = room.next(&client.key, "secret");
    client.subscribe(ROOM, 1).await.unwrap();

    database.execute(fail).await;
    assert_eq!(client.offer(&secret).await, Err("storage-failed"));
    assert_eq!(client.create(2, "create").await, Err("storage-failed"));
    assert_eq!(client.subscribe(ROOM, 1).await, Ok(1));
    assert_eq!(client.entries_so_far().await, []);
    assert!(!relay.is_healthy().await);

    database.execute(mend).await;
    assert_eq!(client.offer(&secret).await, Ok(()));
    assert!(relay.is_healthy().await);
    client.expect_entry(&secret).await;
    assert_eq!(client.create(2, "create").await, Ok(()), "the failed try used up the address's quota");

    relay.terminate();
    let (_, log) = relay.finish();
    assert!(log.contains("the database failed") && log.contains("broken"), "{log}");
    // The entry and the room, as text, in hexadecimal and as a list of bytes.
    for private in ["secret", "736563", "115, 101", "feedface", "254, 237"] {
        assert!(!log.contains(private), "{private} is in {log}");
    }
}
