//! The store of a single relay: one file.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use async_trait::async_trait;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use seabattle_wire::Position;
use tokio::sync::Mutex;

use super::backend::{Append, Backend, Cutoff, Page, pending, seconds};

const MIGRATIONS: &[&str] = &[include_str!("../../migrations/sqlite/1.sql")];

pub struct Sqlite {
    writer: SharedConnection,
    /// In WAL mode a read need not wait for a commit to reach the disk.
    reader: SharedConnection,
}

impl Sqlite {
    pub fn open(path: &Path) -> Result<Self> {
        let mut writer = Connection::open(path)?;
        // FULL syncs at every commit, so that what was acknowledged survives a power cut.
        writer.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
        )?;
        migrate(&mut writer)?;
        let reader = Connection::open(path)?;
        Ok(Self { writer: SharedConnection::new(writer), reader: SharedConnection::new(reader) })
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

fn commit(connection: &mut Connection, appends: &[Append]) -> rusqlite::Result<Vec<bool>> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let pushed = appends.iter().map(|append| push(&transaction, append)).collect::<Result<_, _>>()?;
    transaction.commit()?;
    Ok(pushed)
}

fn push(connection: &Connection, append: &Append) -> rusqlite::Result<bool> {
    let Position { room, number } = append.at;
    let claim_number = if number == 0 {
        "INSERT INTO rooms SELECT ?1, ?2 + 1, ?3, ?4 WHERE ?5 >= 0 ON CONFLICT DO NOTHING"
    } else {
        "UPDATE rooms SET length = length + 1, size = size + ?3, written_at = ?4
         WHERE id = ?1 AND length = ?2 AND size <= ?5"
    };
    let size = append.entry.len() as i64;
    let values = params![room, number, size, seconds(append.time), append.largest_room()];
    let claimed = connection.prepare_cached(claim_number)?.execute(values)? == 1;
    if claimed {
        let mut insert = connection.prepare_cached("INSERT INTO entries VALUES (?1, ?2, ?3)")?;
        insert.execute(params![room, number, &append.entry[..]])?;
    }
    Ok(claimed)
}

fn read(connection: &mut Connection, from: Position, count: u32) -> rusqlite::Result<Page> {
    let snapshot = connection.transaction()?;
    let (length, size) = snapshot
        .prepare_cached("SELECT length, size FROM rooms WHERE id = ?1")?
        .query_row([from.room], |row| row.try_into())
        .optional()?
        .unwrap_or_default();
    let entries = snapshot
        .prepare_cached(
            "SELECT bytes FROM entries WHERE room = ?1 AND number >= ?2 ORDER BY number LIMIT ?3",
        )?
        .query_map(params![from.room, from.number, count], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    Ok(Page { entries, length, size })
}

#[async_trait]
impl Backend for Sqlite {
    async fn push(&self, appends: Vec<Append>) -> Result<Vec<bool>> {
        self.writer.run(move |connection| commit(connection, &appends)).await
    }

    async fn read(&self, from: Position, count: u32) -> Result<Page> {
        self.reader.run(move |connection| read(connection, from, count)).await
    }

    async fn expire(&self, cutoff: Cutoff, count: u32) -> Result<u64> {
        const DELETE: &str = "DELETE FROM rooms WHERE id IN
            (SELECT id FROM rooms WHERE written_at < ?1 OR (length = 1 AND written_at < ?2) LIMIT ?3)";
        let values = (cutoff.any_room, cutoff.single_entry, count);
        Ok(self.writer.run(move |connection| connection.execute(DELETE, values)).await? as u64)
    }

    async fn size(&self) -> Result<i64> {
        const SUM: &str = "SELECT coalesce(sum(size), 0) FROM rooms";
        self.reader.run(|connection| connection.query_row(SUM, [], |row| row.get(0))).await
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
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let mut connection = self.0.clone().lock_owned().await;
        Ok(tokio::task::spawn_blocking(move || work(&mut connection)).await??)
    }
}
