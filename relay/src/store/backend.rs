//! What the store asks of either database.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, ensure};
use async_trait::async_trait;
use bytes::Bytes;
use seabattle_wire::Position;

/// How long a request waits for the database before it is refused.
pub const TIMEOUT: Duration = Duration::from_secs(5);

/// The most that a room holds.
#[derive(Clone, Copy)]
pub struct Capacity {
    pub entries: u32,
    pub bytes: u64,
}

#[derive(Clone)]
pub struct Append {
    pub at: Position,
    pub entry: Bytes,
    pub time: SystemTime,
    pub capacity: Capacity,
}

impl Append {
    /// The largest that the room may be for this entry still to fit. It is negative if no room would do.
    pub(super) fn largest_room(&self) -> i64 {
        if self.at.number >= self.capacity.entries {
            return -1;
        }
        i64::try_from(self.capacity.bytes).unwrap_or(i64::MAX) - self.entry.len() as i64
    }
}

/// Part of a log, and the whole log's measures at the same moment. A room that does not exist is empty.
#[derive(Default)]
pub struct Page {
    pub entries: Vec<Vec<u8>>,
    pub length: u32,
    pub(super) size: i64,
}

/// Rooms last written before these times, in seconds since 1970, have expired.
#[derive(Clone, Copy)]
pub(super) struct Cutoff {
    pub(super) any_room: i64,
    pub(super) single_entry: i64,
}

#[async_trait]
pub(super) trait Backend: Send + Sync {
    /// In one transaction and in order, stores each entry whose number is next and which fits. Says which did.
    async fn push(&self, appends: Vec<Append>) -> Result<Vec<bool>>;
    async fn read(&self, from: Position, count: u32) -> Result<Page>;
    /// Deletes at most `count` rooms, and says how many.
    async fn expire(&self, cutoff: Cutoff, count: u32) -> Result<u64>;
    async fn size(&self) -> Result<i64>;
}

pub(super) fn seconds(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64
}

/// The migrations that a database at `version` still needs. A released one is never edited.
pub(super) fn pending<'a>(migrations: &'a [&'a str], version: i64) -> Result<&'a [&'a str]> {
    let known = migrations.len() as i64;
    ensure!(
        (0..=known).contains(&version),
        "its tables are of version {version}, and this relay knows only up to {known}: update the relay"
    );
    Ok(&migrations[version as usize..])
}

pub async fn in_time<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(TIMEOUT, work).await.ok().with_context(|| format!("no answer in {TIMEOUT:?}"))?
}
