//! What whoever hosts a relay sees: its start and stop, the site, health and metrics.

use std::fs;
use std::process::Command;

use crate::on_both_databases;
use crate::support::database::TestDatabase;
use crate::support::log::{BARE_ENTRY, Log, STAMP};
use crate::support::server::{RELAY, Server};

on_both_databases!(health_and_metrics_tell_the_truth, it_says_goodbye_when_told_to_stop);

async fn health_and_metrics_tell_the_truth(database: TestDatabase) {
    let relay = Server::relay(&database, "");
    assert!(relay.get("/healthz", "").await.0.contains(" 200 "));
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
        ("relay_store_bytes", (2 * (STAMP + BARE_ENTRY) + 5) as f64),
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
    let relay = Server::relay(&database, "");
    let mut client = relay.connect().await;
    client.create(1, "create").await.unwrap();
    client.subscribe(1, 0).await.unwrap();
    relay.terminate();
    assert_eq!(client.closed().await, Some(1001));
    let (status, log) = relay.finish();
    assert!(status.success() && !log.contains("WARN"), "{log}");
    if let Some(file) = database.url.strip_prefix("sqlite://") {
        assert!(!fs::exists(format!("{file}-wal")).unwrap(), "the file alone is not the whole database");
    }
}

#[tokio::test]
async fn the_site_is_compressed_and_never_stale() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(folder.path().join("private"), "private").unwrap();
    let files = [
        ("index.html", "/?lang=ru", "text/html"),
        ("seabattle.js", "/seabattle.js", "text/javascript"),
        ("seabattle_bg.wasm", "/seabattle_bg.wasm", "application/wasm"),
        ("style.css", "/style.css", "text/css"),
    ];
    let database = TestDatabase::sqlite().await;
    let relay = Server::relay(&database, &format!("--site {}", site.display()));
    for (file, path, content_type) in files {
        let content = file.repeat(1000);
        fs::write(site.join(file), &content).unwrap();
        assert_eq!(relay.get(path, "").await.1, content.as_bytes());
        let (head, body) = relay.get(path, "Accept-Encoding: gzip\r\n").await;
        let expected =
            ["content-encoding: gzip", "vary: accept-encoding", "cache-control: no-cache", "nosniff"];
        for header in expected.into_iter().chain([content_type]) {
            assert!(head.contains(header), "no {header} in {head}");
        }
        assert!(body.len() < content.len() / 10);

        let etag = head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
        let if_changed = format!("If-None-Match: {etag}\r\n");
        assert!(relay.get(path, &if_changed).await.0.contains(" 304 "));
        fs::write(site.join(file), "deployed").unwrap();
        assert_eq!(relay.get(path, &if_changed).await.1, b"deployed");
    }
    for path in ["/missing", "/../private", "/%2e%2e/private"] {
        assert!(relay.get(path, "").await.0.contains(" 404 "), "{path}");
    }
    fs::write(site.join("404.html"), "not here").unwrap();
    let (head, body) = relay.get("/index.html%23invite", "").await;
    assert!(head.contains(" 404 ") && body == b"not here", "{head}");
}

#[tokio::test]
async fn the_best_compressed_copy_that_a_browser_takes_is_served() {
    let site = tempfile::tempdir().unwrap();
    let database = TestDatabase::sqlite().await;
    let relay = Server::relay(&database, &format!("--site {}", site.path().display()));
    let copies = [("gzip, deflate, br, zstd", ".br", "br"), ("gzip, deflate", ".gz", "gzip")];
    for (file, path, content_type) in
        [("index.html", "/", "text/html"), ("a.wasm", "/a.wasm?v=1", "application/wasm")]
    {
        // Long enough to be compressed again, were the relay to do that.
        let content = |ending| format!("{file}{ending}").repeat(100);
        for ending in ["", ".br", ".gz"] {
            fs::write(site.path().join(format!("{file}{ending}")), content(ending)).unwrap();
        }
        assert_eq!(relay.get(path, "").await.1, content("").as_bytes());
        for (accepted, ending, encoding) in copies {
            let (head, body) = relay.get(path, &format!("Accept-Encoding: {accepted}\r\n")).await;
            assert_eq!(body, content(ending).as_bytes());
            for header in [&format!("content-encoding: {encoding}"), "vary: accept-encoding", content_type] {
                assert!(head.contains(header), "no {header} in {head}");
            }
        }
    }
}

#[tokio::test]
async fn only_a_page_on_this_machine_is_told_the_address_for_invites() {
    let database = TestDatabase::sqlite().await;
    assert_eq!(Server::relay(&database, "--site .").connect().await.invite_url, "");
    let relay = Server::relay(&database, "--invite-url http://game.test:8080 --trusted-proxy 127.0.0.0/8");
    assert_eq!(relay.connect().await.invite_url, "http://game.test:8080/");
    assert_eq!(relay.connect_with(&[("x-forwarded-for", "192.0.2.1")]).await.invite_url, "");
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
        ("--database rooms.db", "must start with sqlite:// or postgres://"),
        ("--database sqlite://", "needs a file"),
        ("--database sqlite://missing/rooms.db", "cannot open missing/rooms.db"),
        ("--database sqlite://notes.txt", "not a database"),
        ("--database mysql://me:hunter2@/game", "must start with"),
        ("--database postgres://me:hunter2@/game?port=x", "not a PostgreSQL address"),
        (&format!("{no_server}&sslmode=require"), "does not speak TLS"),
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
