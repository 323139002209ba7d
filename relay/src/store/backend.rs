//! What the store asks of either database.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use async_trait::async_trait;
use bytes::Bytes;
use seabattle_wire::{Position, PublicKey, Record, RoomId};

use super::room::{Opener, Room};

/// How long a request waits for the database before it is refused.
pub const TIMEOUT: Duration = Duration::from_secs(5);

/// A record that has been admitted, and what it changes in its room.
#[derive(Clone, Default)]
pub(super) struct Write {
    pub at: Position,
    pub record: Bytes,
    /// A deposit's envelopes.
    pub sealed: Option<Vec<u8>>,
    /// Empty for an unsigned record.
    pub author: Vec<u8>,
    pub seats: Vec<u8>,
    /// Whether the room now has a guest.
    pub joins: bool,
    pub opener: Option<Opener>,
    /// In milliseconds since 1970.
    pub time: u64,
}

impl Write {
    pub fn size(&self) -> u64 {
        (self.record.len() + self.sealed.as_ref().map_or(0, Vec::len)) as u64
    }
}

/// Part of a log, and its room at the same moment.
pub struct Page {
    pub room: Room,
    pub records: Vec<Record>,
}

/// All that bears on an append, at one moment.
pub(super) struct Surroundings {
    pub room: Room,
    /// By the database's clock, in milliseconds since 1970.
    pub now: u64,
    pub previous: Option<Record>,
    /// The record that has the append's number.
    pub held: Option<Record>,
    /// The record that it opens, and that record's envelopes.
    pub deposit: Option<Record>,
    pub sealed: Option<Vec<u8>>,
}

/// Rooms last written before these times, in seconds since 1970, have expired.
#[derive(Clone, Copy)]
pub(super) struct Cutoff {
    pub any_room: i64,
    pub unjoined: i64,
}

pub(super) enum Value {
    Bytes(Vec<u8>),
    Number(i64),
}

impl From<&[u8]> for Value {
    fn from(bytes: &[u8]) -> Self {
        Self::Bytes(bytes.into())
    }
}

#[async_trait]
pub(super) trait Backend: Send + Sync {
    /// In one transaction and in order, stores each record whose number is next and is not kept for the other seat.
    /// Says which it stored.
    async fn push(&self, writes: Vec<Write>) -> Result<Vec<bool>>;
    async fn read(&self, from: Position, count: u32) -> Result<Page>;
    async fn look_around(&self, at: Position, deposit: Option<u32>) -> Result<Surroundings>;
    /// Replaces at most `count` rooms with tombstones, and says how many.
    async fn expire(&self, cutoff: Cutoff, count: u32) -> Result<u64>;
    /// What the rooms of `opener` take on disk, or else all of them.
    async fn size(&self, opener: Option<Opener>) -> Result<u64>;
    /// Where the database is, in words for the log.
    fn location(&self) -> String;
    /// In milliseconds since 1970.
    async fn now(&self) -> Result<u64>;
    /// Those of the room's connections to relays other than `relay`.
    async fn keys_elsewhere(&self, room: RoomId, relay: i64) -> Result<Vec<PublicKey>>;
    /// Runs a statement that both databases take, and gives its first row, whose columns must be bytes. What it
    /// writes may be lost in a power cut.
    async fn execute(&self, statement: &'static str, values: Vec<Value>) -> Result<Option<Vec<Vec<u8>>>>;
}

pub(super) fn decode(record: Vec<u8>) -> Result<Record> {
    Record::decode(&record).context("a stored record is damaged")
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
