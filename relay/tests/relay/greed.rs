//! One client takes all that it can from a relay with default limits and little memory, while two players finish a game.

use futures_util::SinkExt;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_tungstenite::tungstenite::Message;

use crate::support::database::TestDatabase;
use crate::support::game::play_through;
use crate::support::log::Log;
use crate::support::server::{Server, get, site};
use crate::support::{PATIENCE, until};

/// In kilobytes. Each thread's stack and heap count in full, so there are few of those.
const MEMORY_CAP: &str = "export MALLOC_ARENA_MAX=1 TOKIO_WORKER_THREADS=2 && ulimit -v 100000";
const GREEDY: u8 = 2;
const PLAYERS: u8 = 10;
const HOST: &str = "Host: localhost\r\n";

async fn relay(flags: &str) -> (Server, TestDatabase) {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let database = TestDatabase::sqlite().await;
    (Server::relay_under(MEMORY_CAP, &database, flags), database)
}

#[tokio::test]
async fn a_socket_that_pings_and_never_reads_is_dropped() {
    let (relay, _database) = relay("").await;
    play_through(&relay, PLAYERS, async {
        let mut greedy = relay.connect_from(GREEDY).await;
        let flood = async { while greedy.socket.feed(Message::Ping(vec![7; 125].into())).await.is_ok() {} };
        tokio::time::timeout(PATIENCE, flood).await.expect("it was never dropped");
    })
    .await;
}

#[tokio::test]
async fn silent_and_half_sent_requests_and_unread_answers_are_dropped() {
    let site = site(&[("large", &[7; 2_000_000])]);
    let (relay, _database) = relay(&format!("--site {}", site.path().display())).await;
    let starts = [
        "",
        "GET / HTTP/1.1\r\nHost: loc",
        "POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\nhalf",
        "GET /large HTTP/1.1\r\n\r\n",
    ];
    play_through(&relay, PLAYERS, async {
        let mut sockets = Vec::new();
        for start in starts {
            sockets.push(relay.socket_from(GREEDY).await);
            sockets.last_mut().unwrap().write_all(start.as_bytes()).await.unwrap();
        }
        let mut unread = sockets.pop().unwrap();
        for mut socket in sockets {
            let _ = tokio::time::timeout(PATIENCE, socket.read_to_end(&mut Vec::new()))
                .await
                .expect("it stayed open");
        }
        until("the last is dropped too", async || unread.write(b"\r\n").await.is_err()).await;
    })
    .await;
}

#[tokio::test]
async fn every_connection_counts_and_the_files_never_run_out() {
    let database = TestDatabase::sqlite().await;
    let relay = Server::relay_under("ulimit -n 256", &database, "");
    play_through(&relay, PLAYERS, async {
        let mut sockets = Vec::new();
        for machine in (20..24).cycle().take(190) {
            sockets.push(relay.socket_from(machine).await);
        }
        let (status, reason) = relay.denial(30, HOST).await.unwrap();
        assert!(status == 503 && reason.contains("--connections"), "{reason}");
        drop(sockets);
        until("there is a place", async || relay.denial(30, HOST).await.is_none()).await;
    })
    .await;
    let log = relay.log();
    assert!(log.matches("limit on open files").count() == 1 && !log.contains("ERROR"), "{log}");
}

#[tokio::test]
async fn an_address_has_512_connections_directly_or_through_a_proxy() {
    let (relay, _database) = relay("").await;
    play_through(&relay, PLAYERS, async {
        let mut clients = Vec::new();
        for _ in 0..512 {
            clients.push(relay.connect_from(GREEDY).await);
            clients.push(relay.connect_with(&[("x-forwarded-for", "192.0.2.1")]).await);
        }
        let forwarded = |address| format!("{HOST}X-Forwarded-For: {address}\r\n");
        for (machine, headers) in [(GREEDY, HOST.into()), (1, forwarded("192.0.2.1"))] {
            let (status, reason) = relay.denial(machine, &headers).await.unwrap();
            assert!(status == 429 && reason.contains("--address-connections"), "{reason}");
        }
        assert_eq!(
            (relay.denial(3, HOST).await, relay.denial(1, &forwarded("192.0.2.2")).await),
            (None, None)
        );
    })
    .await;
}

#[tokio::test]
async fn replays_are_rationed_however_often_the_client_connects_and_its_neighbour_plays_on() {
    let (relay, _database) = relay("").await;
    let (mut writer, mut log) = (relay.connect_from(20).await, Log::new(1));
    for _ in 0..250 {
        writer.append(&mut log, [7; 8000]).await.unwrap();
    }
    play_through(&relay, GREEDY, async {
        let mut whole = 0;
        while relay.connect_from(GREEDY).await.subscribe(1, 0).await == Ok(250) {
            whole += 1;
        }
        assert!((8..12).contains(&whole), "{whole} replays of 2 MB");
        for _ in 0..20 {
            assert_eq!(relay.connect_from(GREEDY).await.subscribe(1, 0).await, Err("too-much-traffic"));
        }
        assert_eq!(relay.connect_from(21).await.subscribe(1, 0).await, Ok(250));
    })
    .await;
}

#[tokio::test]
async fn downloads_are_rationed() {
    let site = site(&[("large", &[7; 400_000])]);
    let (relay, _database) =
        relay(&format!("--site {} --address-downloads 1MB", site.path().display())).await;
    let mut statuses = Vec::new();
    for machine in [GREEDY, GREEDY, GREEDY, PLAYERS] {
        statuses.push(get(relay.socket_from(machine).await, "/large", "").await.0[9..12].to_owned());
    }
    assert_eq!(statuses, ["200", "200", "429", "200"]);
}
