//! The way to PostgreSQL: TLS, and links that go silent.

use std::env;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use tokio::io::{AsyncReadExt, AsyncWriteExt, copy_bidirectional};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use crate::support::database::TestDatabase;
use crate::support::server::{Server, run};

/// A new database, by way of the server's port. Its certificate names `localhost` and `db.test`.
struct OverTcp {
    database: TestDatabase,
    name: String,
    port: String,
    password: String,
    authority: String,
    other_authority: String,
}

impl OverTcp {
    async fn new() -> Self {
        let folder =
            env::var("SEABATTLE_POSTGRES_TLS").expect("this needs scripts/with-postgres and its own server");
        let read = |file| std::fs::read_to_string(format!("{folder}/{file}")).unwrap().trim().to_owned();
        let database = TestDatabase::postgres().await;
        Self {
            name: database.url.rsplit('/').next().unwrap().into(),
            port: read("port"),
            password: read("password"),
            authority: format!("{folder}/authority.crt"),
            other_authority: format!("{folder}/other.crt"),
            database,
        }
    }

    /// Whatever the host's name, it is reached on loopback.
    fn url(&self, host: &str, port: &str, parameters: &str) -> String {
        format!(
            "postgres://relay:{}@{host}:{port}/{}?hostaddr=127.0.0.1&{parameters}",
            self.password, self.name
        )
    }

    async fn relay(&self, environment: &str, url: String) -> Server {
        let mut through = TestDatabase::sqlite().await;
        through.url = url;
        Server::relay_under(environment, &through, "")
    }

    /// Of each connection that a relay has.
    async fn encryption(&self) -> Vec<bool> {
        const SQL: &str =
            "SELECT ssl::text::bytea, ''::bytea FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
            WHERE datname = current_database() AND application_name = 'seabattle-relay'";
        self.database.pairs(SQL).await.into_iter().map(|(is_encrypted, _)| is_encrypted == b"true").collect()
    }
}

async fn refusal(url: String) -> String {
    let start = move || run(&["--listen", "127.0.0.1:0", "--database", &url]);
    tokio::task::spawn_blocking(start).await.unwrap().unwrap_err()
}

#[tokio::test]
async fn every_connection_is_encrypted_unless_plaintext_is_asked_for() {
    let cases = [
        ("true", "localhost", "", true),
        ("true", "db.test", "sslrootcert=CA", true),
        ("true", "db.test", "sslmode=verify-full&sslrootcert=CA", true),
        ("true", "other.test", "sslmode=verify-ca&sslrootcert=CA", true),
        ("true", "other.test", "sslmode=require", true),
        ("export PGSSLMODE=require", "other.test", "", true),
        ("export PGSSLROOTCERT=CA", "db.test", "", true),
        ("export SSL_CERT_FILE=CA", "db.test", "sslrootcert=system", true),
        ("export PGSSLMODE=require", "db.test", "sslmode=disable", false),
    ];
    for (environment, host, parameters, is_encrypted) in cases {
        let server = OverTcp::new().await;
        let [environment, parameters] =
            [environment, parameters].map(|text| text.replace("CA", &server.authority));
        let relay = server.relay(&environment, server.url(host, &server.port, &parameters)).await;
        relay.game().await;
        let found = server.encryption().await;
        assert!(
            !found.is_empty() && found.iter().all(|&it| it == is_encrypted),
            "{environment} {parameters}"
        );
        assert!(!relay.log().contains(&server.password));
    }
}

#[tokio::test]
async fn a_certificate_that_does_not_hold_is_refused() {
    let server = OverTcp::new().await;
    let (authority, other) = (&server.authority, &server.other_authority);
    let cases = [
        ("db.test", String::new(), "UnknownIssuer"),
        ("other.test", format!("sslrootcert={authority}"), "not valid for name"),
        ("db.test", format!("sslmode=verify-ca&sslrootcert={other}"), "UnknownIssuer"),
        ("db.test", format!("sslmode=require&sslrootcert={other}"), "UnknownIssuer"),
    ];
    for (host, parameters, cause) in cases {
        let refusal = refusal(server.url(host, &server.port, &parameters)).await;
        assert!(refusal.contains(cause) && !refusal.contains(&server.password), "{parameters}: {refusal}");
    }
}

#[tokio::test]
async fn a_distant_server_that_offers_no_tls_is_told_nothing() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!(
        "postgres://me:secret@db.test:{}/game?hostaddr=127.0.0.1",
        listener.local_addr().unwrap().port()
    );
    let server = async {
        let (mut socket, _) = listener.accept().await.unwrap();
        socket.read_exact(&mut [0; 8]).await.unwrap();
        socket.write_all(b"N").await.unwrap();
        socket.read(&mut [0; 1]).await.unwrap()
    };
    let (refusal, heard) = tokio::join!(refusal(url), server);
    assert!(heard == 0 && refusal.contains("sslmode=disable"), "{refusal}");
}

#[tokio::test(flavor = "multi_thread")]
async fn when_the_old_links_go_silent_the_next_try_takes_a_new_one() {
    let server = OverTcp::new().await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = server.url("localhost", &listener.local_addr().unwrap().port().to_string(), "");
    let (silence, links) = (watch::Sender::new(()), Arc::new(AtomicUsize::new(0)));
    let (signal, count, real) = (silence.clone(), links.clone(), format!("127.0.0.1:{}", server.port));
    tokio::spawn(async move {
        loop {
            let (mut near, mut far) =
                (listener.accept().await.unwrap().0, TcpStream::connect(&real).await.unwrap());
            let mut silenced = signal.subscribe();
            count.fetch_add(1, Ordering::SeqCst);
            tokio::spawn(async move {
                tokio::select! {
                    _ = copy_bidirectional(&mut near, &mut far) => {}
                    _ = silenced.changed() => std::future::pending().await,
                }
            });
        }
    });
    let relay = server.relay("true", url).await;
    let (mut host, _, mut log) = relay.game().await;
    while links.load(Ordering::SeqCst) < 5 {
        futures_util::future::join_all((0..16).map(|_| relay.is_healthy())).await;
    }

    silence.send_replace(());
    let entry = log.add(&host.key, "move");
    assert_eq!(host.offer(&entry).await, Err("storage-failed"));
    assert_eq!(host.offer(&entry).await, Ok(()));
    for _ in 0..20 {
        host.append(&mut log, "move").await.unwrap();
    }
}
