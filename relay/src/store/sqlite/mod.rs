//! The store of a single relay: one file.

mod file;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};
use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params, params_from_iter, types};
use seabattle_wire::{Position, PublicKey, RoomId};
use tokio::sync::Mutex;

use self::file::{DatabaseFile, Identity};
pub use self::file::{back_up, restore};
use super::backend::{Backend, Cutoff, Page, Surroundings, Value, Write, decode, pending};
use super::room::{Opener, Room, Seat};
use super::space::COST_OF_ROOMS;
use crate::uptime::system_time;

const MIGRATIONS: &[&str] =
    &[include_str!("../../../migrations/sqlite/1.sql"), include_str!("../../../migrations/sqlite/2.sql")];

const PAGE_SIZE: u64 = 4096;
/// The tables take about this with no room in them, and it does not count against the ceiling.
const EMPTY_PAGES: u64 = 16;
/// SQLite's own default.
const MOST_JOURNAL_PAGES: u64 = 1000;

pub struct Sqlite {
    /// In WAL mode a read need not wait for a commit to reach the disk.
    reader: SharedConnection,
    writer: SharedConnection,
    journal_limit: u64,
    opened: Identity,
    /// It comes last, so that the connections have closed before another relay can claim it.
    file: DatabaseFile,
}

impl Sqlite {
    /// Its files will take no more than `ceiling` bytes, besides what they take when empty.
    pub fn open(path: &Path, ceiling: u64) -> Result<Self> {
        let file = DatabaseFile::claim(path)?;
        let mut writer = Connection::open(&file.path)?;
        writer.execute_batch("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON")?;
        migrate(&mut writer)?;

        let pages = ceiling / PAGE_SIZE;
        let journal_pages = (pages / 64).clamp(1, MOST_JOURNAL_PAGES);
        let (most_pages, journal_limit) =
            (2 * EMPTY_PAGES + pages - pages / 16, 2 * journal_pages * PAGE_SIZE);
        writer.execute_batch(&format!(
            "PRAGMA max_page_count = {}; PRAGMA wal_autocheckpoint = {journal_pages};
            PRAGMA journal_size_limit = {journal_limit}",
            most_pages.min(u32::MAX.into())
        ))?;
        let reader = SharedConnection::new(Connection::open(&file.path)?);
        Ok(Self {
            reader,
            writer: SharedConnection::new(writer),
            journal_limit,
            opened: file.identity(),
            file,
        })
    }

    async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        // Reads with no gap between them would keep the journal from ever starting again.
        if self.file.journal_size() > self.journal_limit {
            let _no_reads = self.reader.0.lock().await;
            self.writer.run(|connection| Ok(connection.execute_batch("PRAGMA wal_checkpoint")?)).await?;
        }
        let outcome = self.writer.run(work).await?;
        self.check_files()?;
        Ok(outcome)
    }

    /// SQLite goes on using a file that has lost its name.
    fn check_files(&self) -> Result<()> {
        ensure!(self.file.identity() == self.opened, "its files were deleted or replaced: restart the relay");
        Ok(())
    }
}

fn migrate(connection: &mut Connection) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    for migration in pending(MIGRATIONS, version)? {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
    }
    Ok(transaction.commit()?)
}

fn commit(connection: &mut Connection, writes: &[Write]) -> Result<Vec<bool>> {
    // FULL syncs the commit, so that what was acknowledged survives a power cut.
    connection.pragma_update(None, "synchronous", "FULL")?;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let pushed = writes.iter().map(|write| push(&transaction, write)).collect::<Result<_>>()?;
    transaction.commit()?;
    Ok(pushed)
}

fn push(connection: &Connection, write: &Write) -> Result<bool> {
    let Position { room, number } = write.at;
    let claim_number = if number == 0 {
        "INSERT INTO rooms VALUES (?1, ?2 + 1, ?3, ?4 / 1000, ?5, ?6, ?7, 0, ?8) ON CONFLICT DO NOTHING"
    } else {
        "UPDATE rooms SET length = length + 1, size = size + ?3, written_at = ?4 / 1000, seats = ?5,
            is_joined = is_joined OR ?6, last_author = ?7, kept_until = 0
         WHERE id = ?1 AND length = ?2 AND opener IS ?8 AND (last_author <> ?7 OR kept_until <= ?4)"
    };
    let (size, time) = (write.size() as i64, write.time as i64);
    let values = params![room, number, size, time, write.seats, write.joins, write.author, write.opener];
    let claimed = connection.prepare_cached(claim_number)?.execute(values)? == 1;
    if claimed {
        let mut insert = connection.prepare_cached("INSERT INTO entries VALUES (?1, ?2, ?3, ?4)")?;
        insert.execute(params![room, number, &write.record[..], write.sealed])?;
    }
    Ok(claimed)
}

fn room(snapshot: &Connection, id: RoomId) -> Result<Room> {
    let found = snapshot
        .prepare_cached("SELECT length, size, seats, opener FROM rooms WHERE id = ?1")?
        .query_row([id], |row| <(u32, i64, Vec<u8>, Option<Opener>)>::try_from(row))
        .optional()?;
    let Some((length, size, seats, opener)) = found else {
        let is_expired = snapshot.prepare_cached("SELECT 1 FROM tombstones WHERE room = ?1")?.exists([id])?;
        return Ok(Room { is_expired, ..Room::default() });
    };
    Ok(Room { length, is_expired: false, opener, size: size.try_into()?, seats: Seat::decode_all(&seats) })
}

fn read(connection: &mut Connection, from: Position, count: u32) -> Result<Page> {
    let snapshot = connection.transaction()?;
    let records = snapshot
        .prepare_cached(
            "SELECT record FROM entries WHERE room = ?1 AND number >= ?2 ORDER BY number LIMIT ?3",
        )?
        .query_and_then(params![from.room, from.number, count], |row| decode(row.get(0)?))?
        .collect::<Result<_>>()?;
    Ok(Page { room: room(&snapshot, from.room)?, records })
}

fn look_around(connection: &mut Connection, at: Position, deposit: Option<u32>) -> Result<Surroundings> {
    let snapshot = connection.transaction()?;
    let mut select =
        snapshot.prepare_cached("SELECT record, sealed FROM entries WHERE room = ?1 AND number = ?2")?;
    let mut entry = |number: Option<u32>| -> Result<_> {
        let found = select.query_row(params![at.room, number], |row| row.try_into()).optional()?;
        let (record, sealed) = found.unwrap_or((None, None));
        Ok((record.map(decode).transpose()?, sealed))
    };
    let (previous, held) = (entry(at.number.checked_sub(1))?.0, entry(Some(at.number))?.0);
    let (deposit, sealed) = entry(deposit)?;
    Ok(Surroundings { room: room(&snapshot, at.room)?, now: system_time(), previous, held, deposit, sealed })
}

fn expire(connection: &mut Connection, cutoff: Cutoff, count: u32) -> Result<u64> {
    const DELETE: &str = "DELETE FROM rooms WHERE id IN
            (SELECT id FROM rooms WHERE written_at < ?1 OR (NOT is_joined AND written_at < ?2) LIMIT ?3)
        RETURNING id";
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let deleted: Vec<RoomId> = transaction
        .prepare(DELETE)?
        .query_map((cutoff.any_room, cutoff.unjoined, count), |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    for room in &deleted {
        transaction.execute("INSERT INTO tombstones VALUES (?1)", [room])?;
    }
    transaction.commit()?;
    Ok(deleted.len() as u64)
}

fn size(connection: &Connection, opener: Option<Opener>) -> Result<u64> {
    const PAGES_IN_USE: &str =
        "SELECT page_count - freelist_count FROM pragma_page_count, pragma_freelist_count";
    let number = |row: &rusqlite::Row| row.get(0).map(i64::cast_unsigned);
    Ok(match opener {
        Some(opener) => connection
            .prepare_cached(&format!("SELECT {COST_OF_ROOMS} FROM rooms WHERE opener = ?1"))?
            .query_row([opener], number)?,
        None => connection.query_row(PAGES_IN_USE, [], number)?.saturating_sub(EMPTY_PAGES) * PAGE_SIZE,
    })
}

fn execute(connection: &mut Connection, statement: &str, values: Vec<Value>) -> Result<Option<Vec<Vec<u8>>>> {
    // Moves would have to wait for these syncs.
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    let values = values.into_iter().map(|value| match value {
        Value::Bytes(bytes) => types::Value::Blob(bytes),
        Value::Number(number) => types::Value::Integer(number),
    });
    // SQLite would number `$2` by where it first appears.
    let mut statement = connection.prepare_cached(&statement.replace('$', "?"))?;
    let columns = statement.column_count();
    let rows =
        statement.query_map(params_from_iter(values), |row| (0..columns).map(|at| row.get(at)).collect())?;
    // The commit comes after the last row, and may fail.
    Ok(rows.collect::<Result<Vec<_>, _>>()?.into_iter().next())
}

#[async_trait]
impl Backend for Sqlite {
    async fn push(&self, writes: Vec<Write>) -> Result<Vec<bool>> {
        self.write(move |connection| commit(connection, &writes)).await
    }

    async fn read(&self, from: Position, count: u32) -> Result<Page> {
        self.reader.run(move |connection| read(connection, from, count)).await
    }

    async fn look_around(&self, at: Position, deposit: Option<u32>) -> Result<Surroundings> {
        // A repeat is acknowledged with no write.
        self.check_files()?;
        self.reader.run(move |connection| look_around(connection, at, deposit)).await
    }

    async fn expire(&self, cutoff: Cutoff, count: u32) -> Result<u64> {
        self.write(move |connection| expire(connection, cutoff, count)).await
    }

    async fn size(&self, opener: Option<Opener>) -> Result<u64> {
        self.reader.run(move |connection| size(connection, opener)).await
    }

    fn location(&self) -> String {
        self.file.path.display().to_string()
    }

    async fn now(&self) -> Result<u64> {
        Ok(system_time())
    }

    async fn keys_elsewhere(&self, _: RoomId, _: i64) -> Result<Vec<PublicKey>> {
        Ok(Vec::new())
    }

    async fn execute(&self, statement: &'static str, values: Vec<Value>) -> Result<Option<Vec<Vec<u8>>>> {
        self.write(move |connection| execute(connection, statement, values)).await
    }
}

/// A connection that tasks use in turn, on a thread that may block.
#[derive(Clone)]
struct SharedConnection(Arc<Mutex<Connection>>);

impl SharedConnection {
    fn new(connection: Connection) -> Self {
        Self(Arc::new(Mutex::new(connection)))
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let mut connection = self.0.clone().lock_owned().await;
        tokio::task::spawn_blocking(move || work(&mut connection)).await?
    }
}
