//! What whoever hosts a relay sees: its start and stop, health and metrics.

use std::fs;
use std::process::Command;

use crate::on_both_databases;
use crate::support::database::TestDatabase;
use crate::support::log::Log;
use crate::support::server::{RELAY, Server};

on_both_databases!(health_and_metrics_tell_the_truth, it_says_goodbye_when_told_to_stop);

async fn health_and_metrics_tell_the_truth(database: TestDatabase) {
    let relay = Server::relay(&database, "");
    assert!(relay.is_healthy().await);
    assert!(relay.get("/metrics", "").await.0.contains(" 404 "));
    let mut client = relay.connect().await;
    client.subscribe(1, 0).await.unwrap();
    let mut log = Log::new(1);
    let (first, other) = (log.add(&client.key, "abc"), log.next(&client.key, "other"));
    for entry in [&first, &first, &log.next(&client.key, "de"), &other] {
        let _ = client.offer(entry).await;
    }
    let expected = [
        ("relay_connections", 1.0),
        ("relay_followed_rooms", 1.0),
        ("relay_rooms_opened_total", 1.0),
        ("relay_entries_stored_total", 2.0),
        ("relay_append_seconds_count", 4.0),
        (r#"relay_refusals_total{reason="taken"}"#, 1.0),
    ];
    for (name, value) in expected {
        assert_eq!(relay.metric(name).await, value, "{name}");
    }
    database.execute("ALTER TABLE rooms RENAME TO elsewhere").await;
    assert!(relay.get("/healthz", "").await.0.contains(" 503 "));
}

async fn it_says_goodbye_when_told_to_stop(database: TestDatabase) {
    for (room, signal) in (1..).zip(["TERM", "INT", "HUP"]) {
        let relay = Server::relay(&database, "");
        let mut client = relay.connect().await;
        client.create(room, "create").await.unwrap();
        client.subscribe(room, 0).await.unwrap();
        relay.signal(signal);
        assert_eq!(client.closed().await, Some(1001));
        let (status, log) = relay.finish();
        assert!(status.success() && !log.contains("WARN"), "{log}");
        if database.is_sqlite() {
            assert!(log.contains(&format!("the rooms are in {}", database.file())), "{log}");
            assert!(
                !fs::exists(format!("{}-wal", database.file())).unwrap(),
                "the file alone is not the whole database"
            );
        } else {
            assert!(log.contains("the rooms are in the PostgreSQL database test_"), "{log}");
        }
    }
}

#[tokio::test]
async fn a_bad_start_names_its_cause_and_no_password() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.txt"), "not a database, and long enough to be known for it").unwrap();
    let database = TestDatabase::sqlite().await;
    let other = Server::relay(&database, "");
    let no_server = format!("--database postgres://me:hunter2@/game?host={}", folder.path().display());
    let cases = [
        ("--site missing", "is not a folder"),
        ("--site .", "is not a folder with the built site"),
        ("--database rooms.db", "must start with sqlite:// or postgres://"),
        ("--database sqlite://", "needs a file"),
        ("--database sqlite://missing/rooms.db", "cannot open missing/rooms.db"),
        ("--database sqlite://notes.txt", "not a database"),
        ("--database mysql://me:hunter2@/game", "must start with"),
        ("--database postgres://me:hunter2@/game?port=x", "not a PostgreSQL address"),
        (&format!("{no_server}&sslmode=yes"), "sslmode must be"),
        (&format!("{no_server}&sslmode=verify-ca"), "needs a file in sslrootcert"),
        (&format!("{no_server}&sslmode=require&sslrootcert=system"), "needs sslmode=verify-full"),
        (
            "--database postgres://me:hunter2@localhost/game?sslmode=require&sslrootcert=notes.txt",
            "no certificate",
        ),
        ("--allow-origin example.com", "expected an origin"),
        (&no_server, "cannot open the PostgreSQL database"),
        (&format!("--listen {}", other.address), "cannot listen on"),
        ("--expiry 0s", "from 1ms to 100years"),
        ("--trusted-proxy proxy", "expected an IP address"),
        ("--push-origin push.test", "expected an origin"),
        ("--invite-url game.test", "starts with http://"),
    ];
    for (flags, cause) in cases {
        let mut command = Command::new(RELAY);
        command.current_dir(&folder).args(flags.split(' '));
        if !flags.starts_with("--listen") {
            command.args(["--listen", "127.0.0.1:0"]);
        }
        let output = command.output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && said.contains(cause) && !said.contains("hunter2"),
            "{flags}: {said}"
        );
    }
}
