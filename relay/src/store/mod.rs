//! The rooms' logs, in either database.
//!
//! What an append means is decided here, once, for both: the store reads what bears on it, judges it, and has the
//! backend write it if the log has not grown meanwhile.

mod admission;
mod alerts;
mod backend;
mod postgres;
mod room;
mod space;
mod sqlite;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use bytes::Bytes;
use seabattle_wire::{Position, Refusal};
use tokio::sync::{mpsc, oneshot};

pub use self::admission::{Append, Capacity, Offer};
pub use self::alerts::{Recipient, SeatId};
use self::backend::{Backend, Cutoff, Surroundings, Value, Write};
pub use self::backend::{Page, in_time};
use self::postgres::Postgres;
pub use self::postgres::{PostgresAddress, without_detail};
pub use self::room::{Opener, Room};
use self::space::{Need, Space};
use self::sqlite::Sqlite;
pub use self::sqlite::{back_up, restore};
use crate::options::Options;
use crate::uptime::Uptime;

/// The most appends that share a commit.
const GROUP_SIZE: usize = 256;
/// Expired rooms are deleted this many at a time, so that appends get their turn in between.
const EXPIRY_BATCH: u32 = 100;
/// A batch may be hundreds of megabytes, but a link that has gone silent must not stop expiry for good.
const EXPIRY_TIMEOUT: Duration = Duration::from_secs(120);
/// How long the next number is kept for a seat that has lost a race, in milliseconds.
const KEPT_FOR: u64 = 2000;
/// How often the other seat's append looks again meanwhile.
const WAIT_STEP: Duration = Duration::from_millis(50);

pub enum Database {
    Sqlite(PathBuf),
    Postgres(Box<PostgresAddress>),
}

impl FromStr for Database {
    type Err = anyhow::Error;

    /// No error repeats the address, which may hold a password.
    fn from_str(url: &str) -> Result<Self> {
        match url.trim().split_once("://") {
            Some(("sqlite", "" | ":memory:")) => bail!("--database needs a file, as in sqlite://rooms.db"),
            Some(("sqlite", path)) => Ok(Self::Sqlite(path.into())),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(Box::new(url.trim().parse()?))),
            _ => bail!("--database must start with sqlite:// or postgres://"),
        }
    }
}

pub struct Appended {
    /// As it is stored.
    pub record: Bytes,
    /// It is not if the same entry had that number already.
    pub is_new: bool,
}

type Push = (Write, oneshot::Sender<Result<bool>>);

pub struct Store {
    /// Tells this relay from the others on the database.
    pub relay: i64,
    pub uptime: Arc<Uptime>,
    backend: Arc<dyn Backend>,
    space: Space,
    pushes: mpsc::Sender<Push>,
}

impl Store {
    /// Makes or upgrades the tables as needed.
    pub async fn open(database: &Database, options: &Options) -> Result<Self> {
        let backend: Arc<dyn Backend> = match database {
            Database::Sqlite(path) => Arc::new(
                Sqlite::open(path, options.limits.store_size.as_u64())
                    .with_context(|| format!("cannot open {}", path.display()))?,
            ),
            Database::Postgres(address) => Arc::new(
                Postgres::open(address, options.database_connections)
                    .await
                    .with_context(|| address.failure())?,
            ),
        };
        let (pushes, queue) = mpsc::channel(GROUP_SIZE);
        tokio::spawn(commit_in_groups(backend.clone(), queue));
        Ok(Self {
            relay: getrandom::u64()?.cast_signed(),
            uptime: Arc::default(),
            backend,
            space: Space::new(&options.limits),
            pushes,
        })
    }

    pub fn location(&self) -> String {
        self.backend.location()
    }

    /// After the outer error the entry may or may not be stored. Appending it again settles that.
    pub async fn append(&self, append: &Append) -> Result<Result<Appended, Refusal>> {
        in_time(self.append_when_free(append)).await
    }

    async fn append_when_free(&self, append: &Append) -> Result<Result<Appended, Refusal>> {
        let mut tried_before = false;
        loop {
            let found = self.backend.look_around(append.at, append.deposit()).await?;
            match &found.held {
                _ if found.room.is_expired => return Ok(Err(Refusal::Expired)),
                Some(held) if append.repeats(held) => {
                    return Ok(Ok(Appended { record: held.encode().into(), is_new: false }));
                }
                Some(_) => return self.keep_next_number(append, &found).await.map(|()| Err(Refusal::Taken)),
                None => {}
            }
            let write = match append.admit(&found, self.uptime.clock_at(found.now)) {
                Ok(write) => write,
                Err(refusal) => return Ok(Err(refusal)),
            };
            let need = Need::of(&found.room, append.is_refill);
            let _reserved = match self.space.reserve(&*self.backend, &write, need).await? {
                Ok(reserved) => reserved,
                Err(refusal) => return Ok(Err(refusal)),
            };
            let appended = Appended { record: write.record.clone(), is_new: true };
            if self.push(write).await? {
                return Ok(Ok(appended));
            }
            // The first time, most likely a race was lost. After that, the number is being kept for the other seat.
            if std::mem::replace(&mut tried_before, true) {
                tokio::time::sleep(WAIT_STEP).await;
            }
        }
    }

    /// Gives a seat that lost a race the next try, so that the other's flood cannot starve it. It works only
    /// straight after an entry of the other seat, and once, or losing on purpose would starve that one.
    async fn keep_next_number(&self, append: &Append, found: &Surroundings) -> Result<()> {
        const KEEP: &str =
            "UPDATE rooms SET kept_until = $3 WHERE id = $1 AND last_author <> $2 AND kept_until = 0";
        if let Some(entry) = append.entry().filter(|entry| found.room.seat_keys().contains(&entry.author)) {
            let until = Value::Number((found.now + KEPT_FOR).try_into()?);
            self.execute(KEEP, vec![append.at.room[..].into(), entry.author[..].into(), until]).await?;
        }
        Ok(())
    }

    async fn push(&self, write: Write) -> Result<bool> {
        let (caller, outcome) = oneshot::channel();
        self.pushes.send((write, caller)).await?;
        outcome.await?
    }

    async fn execute(&self, statement: &'static str, values: Vec<Value>) -> Result<Option<Vec<Vec<u8>>>> {
        in_time(self.backend.execute(statement, values)).await
    }

    /// Reads the database's clock and tries a write, so that an outage is noticed even if nobody moves during it.
    pub async fn probe(&self) -> Result<()> {
        const WRITE: &str = "INSERT INTO probe VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET written_at = $1";
        let now = in_time(self.backend.now()).await?;
        self.uptime.set_time(now);
        self.execute(WRITE, vec![Value::Number(now.try_into()?)]).await?;
        self.uptime.probe_succeeded(now);
        Ok(())
    }

    pub async fn read(&self, from: Position, count: u32) -> Result<Page> {
        in_time(self.backend.read(from, count)).await
    }

    /// Deletes the rooms idle for longer than `expiry`, or than `unjoined_expiry` without a guest.
    pub async fn expire(&self, expiry: Duration, unjoined_expiry: Duration) -> Result<u64> {
        let now = i64::try_from(in_time(self.backend.now()).await?)?;
        let ago = |time: Duration| (now - time.as_millis() as i64) / 1000;
        let cutoff = Cutoff { any_room: ago(expiry), unjoined: ago(unjoined_expiry) };
        let mut total = 0;
        loop {
            let deleted =
                tokio::time::timeout(EXPIRY_TIMEOUT, self.backend.expire(cutoff, EXPIRY_BATCH)).await??;
            total += deleted;
            self.space.measure_afresh();
            if deleted < EXPIRY_BATCH.into() {
                return Ok(total);
            }
        }
    }

    /// What the rooms take on disk.
    pub async fn size(&self) -> Result<u64> {
        in_time(self.backend.size(None)).await
    }
}

/// Group commit: the appends that arrive during one commit share the next, so a slow disk or a distant database
/// delays them and does not limit their rate.
async fn commit_in_groups(backend: Arc<dyn Backend>, mut queue: mpsc::Receiver<Push>) {
    let mut group = Vec::new();
    while queue.recv_many(&mut group, GROUP_SIZE).await > 0 {
        // Every relay locks rooms in the same order, so no two can deadlock.
        group.sort_by_key(|(write, _)| write.at.room);
        let (writes, callers): (Vec<_>, Vec<_>) = group.drain(..).unzip();
        let outcome = in_time(backend.push(writes)).await;
        for (index, caller) in callers.into_iter().enumerate() {
            let pushed = outcome.as_ref().map(|pushed| pushed[index]).map_err(|cause| anyhow!("{cause:#}"));
            // The caller may have run out of time.
            let _ = caller.send(pushed);
        }
    }
}
