//! The built relay as a process, and a client written from `docs/hosting.md` alone.

pub mod client;
pub mod database;
pub mod game;
pub mod log;
pub mod push_service;
pub mod server;

use std::time::Duration;

/// Long enough for a busy machine. Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Waits for a state that nothing announces.
pub async fn until(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let wait = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(PATIENCE, wait).await.unwrap_or_else(|_| panic!("never true: {what}"));
}
