//! The rooms' logs, in either database.
//!
//! A backend has four operations, and what an append means is decided here, once, for both.

mod backend;
mod postgres;
mod sqlite;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, anyhow, bail};
use seabattle_wire::{Position, Refusal};
use tokio::sync::{mpsc, oneshot};

pub use self::backend::{Append, Capacity, Page, in_time};
use self::backend::{Backend, Cutoff, seconds};
use self::postgres::Postgres;
pub use self::postgres::without_detail;
use self::sqlite::Sqlite;

/// The most appends that share a commit.
const GROUP_SIZE: usize = 256;
/// Expired rooms are deleted this many at a time, so that appends get their turn in between.
const EXPIRY_BATCH: u32 = 100;

pub enum Database {
    Sqlite(PathBuf),
    Postgres(Box<tokio_postgres::Config>),
}

impl FromStr for Database {
    type Err = anyhow::Error;

    /// No error repeats the address, which may hold a password.
    fn from_str(url: &str) -> Result<Self> {
        match url.trim().split_once("://") {
            Some(("sqlite", "" | ":memory:")) => bail!("--database needs a file, as in sqlite://rooms.db"),
            Some(("sqlite", path)) => Ok(Self::Sqlite(path.into())),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(postgres::config(url.trim())?.into())),
            _ => bail!("--database must start with sqlite:// or postgres://"),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Appended {
    New,
    /// The same bytes had that number already.
    Repeat,
}

type Push = (Append, oneshot::Sender<Result<bool>>);

pub struct Store {
    backend: Arc<dyn Backend>,
    pushes: mpsc::Sender<Push>,
}

impl Store {
    /// Makes or upgrades the tables as needed.
    pub async fn open(database: &Database, pool_size: NonZeroUsize) -> Result<Self> {
        let backend: Arc<dyn Backend> = match database {
            Database::Sqlite(path) => {
                Arc::new(Sqlite::open(path).with_context(|| format!("cannot open {}", path.display()))?)
            }
            Database::Postgres(config) => Arc::new(
                Postgres::open(config, pool_size).await.context("cannot open the PostgreSQL database")?,
            ),
        };
        let (pushes, queue) = mpsc::channel(GROUP_SIZE);
        tokio::spawn(commit_in_groups(backend.clone(), queue));
        Ok(Self { backend, pushes })
    }

    /// After the outer error the entry may or may not be stored. Appending it again settles that.
    pub async fn append(&self, append: Append) -> Result<Result<Appended, Refusal>> {
        in_time(async {
            while !self.push(append.clone()).await? {
                let page = self.backend.read(append.at, 1).await?;
                return Ok(match page.entries.first() {
                    Some(held) if *held == append.entry => Ok(Appended::Repeat),
                    Some(_) => Err(Refusal::Taken),
                    None if page.length != append.at.number => Err(Refusal::Gap),
                    None if page.size > append.largest_room() => Err(Refusal::RoomFull),
                    // There was a gap, and somebody has just filled it.
                    None => continue,
                });
            }
            Ok(Ok(Appended::New))
        })
        .await
    }

    async fn push(&self, append: Append) -> Result<bool> {
        let (caller, outcome) = oneshot::channel();
        self.pushes.send((append, caller)).await?;
        outcome.await?
    }

    pub async fn read(&self, from: Position, count: u32) -> Result<Page> {
        in_time(self.backend.read(from, count)).await
    }

    /// Deletes the rooms idle for longer than `expiry`, or than `unjoined_expiry` with only one entry.
    pub async fn expire(&self, now: SystemTime, expiry: Duration, unjoined_expiry: Duration) -> Result<u64> {
        let cutoff = Cutoff { any_room: seconds(now - expiry), single_entry: seconds(now - unjoined_expiry) };
        let mut total = 0;
        loop {
            let deleted = self.backend.expire(cutoff, EXPIRY_BATCH).await?;
            total += deleted;
            if deleted < EXPIRY_BATCH.into() {
                return Ok(total);
            }
        }
    }

    /// The bytes in all entries.
    pub async fn size(&self) -> Result<i64> {
        self.backend.size().await
    }
}

/// Group commit: the appends that arrive during one commit share the next, so a slow disk or a distant database
/// delays them and does not limit their rate.
async fn commit_in_groups(backend: Arc<dyn Backend>, mut queue: mpsc::Receiver<Push>) {
    let mut group = Vec::new();
    while queue.recv_many(&mut group, GROUP_SIZE).await > 0 {
        // Every relay locks rooms in the same order, so no two can deadlock.
        group.sort_by_key(|(append, _)| append.at.room);
        let (appends, callers): (Vec<_>, Vec<_>) = group.drain(..).unzip();
        let outcome = in_time(backend.push(appends)).await;
        for (index, caller) in callers.into_iter().enumerate() {
            let pushed = outcome.as_ref().map(|pushed| pushed[index]).map_err(|cause| anyhow!("{cause:#}"));
            // The caller may have run out of time.
            let _ = caller.send(pushed);
        }
    }
}
