//! The store that any number of relays share.

use std::num::NonZeroUsize;

use anyhow::{Context, Result, anyhow, ensure};
use async_trait::async_trait;
use deadpool_postgres::{Client, Manager, Pool};
use seabattle_wire::Position;
use tokio_postgres::config::SslMode;
use tokio_postgres::types::ToSql;
use tokio_postgres::{Config, NoTls, Row};

use super::backend::{Append, Backend, Cutoff, Page, TIMEOUT, in_time, pending, seconds};

const MIGRATIONS: &[&str] = &[include_str!("../../migrations/postgres/1.sql")];

pub fn config(url: &str) -> Result<Config> {
    let mut config: Config = url.parse().context("--database is not a PostgreSQL address")?;
    ensure!(
        config.get_ssl_mode() != SslMode::Require,
        "the relay does not speak TLS to PostgreSQL: reach it by a private network, or by a local tunnel"
    );
    // Without these, a connection to a server that has vanished stays in the pool for a quarter of an hour.
    config.connect_timeout(TIMEOUT).tcp_user_timeout(TIMEOUT * 2);
    config.application_name(env!("CARGO_PKG_NAME"));
    Ok(config)
}

/// The detail of a server's error quotes the row, which has no place in a log.
pub fn without_detail(error: tokio_postgres::Error) -> anyhow::Error {
    match error.as_db_error() {
        Some(refusal) => anyhow!("{} (SQLSTATE {})", refusal.message(), refusal.code().code()),
        None => error.into(),
    }
}

pub struct Postgres(Pool);

impl Postgres {
    pub async fn open(config: &Config, pool_size: NonZeroUsize) -> Result<Self> {
        let pool = Pool::builder(Manager::new(config.clone(), NoTls)).max_size(pool_size.get()).build()?;
        migrate(&mut in_time(async { Ok(pool.get().await?) }).await?).await?;
        Ok(Self(pool))
    }

    /// Runs one statement, which is its own transaction.
    async fn query(&self, statement: &str, values: &[&(dyn ToSql + Sync)]) -> Result<Vec<Row>> {
        let client = self.0.get().await?;
        let statement = client.prepare_cached(statement).await.map_err(without_detail)?;
        client.query(&statement, values).await.map_err(without_detail)
    }
}

async fn migrate(client: &mut Client) -> Result<()> {
    // The lock makes relays that start together take turns.
    const BEGIN: &str = "SELECT pg_advisory_xact_lock(hashtext('seabattle-relay migrations'));
        CREATE TABLE IF NOT EXISTS migrations (version bigint PRIMARY KEY)";
    let transaction = client.transaction().await?;
    transaction.batch_execute(BEGIN).await?;
    let version =
        transaction.query_one("SELECT coalesce(max(version), 0) FROM migrations", &[]).await?.get(0);
    for (migration, reached) in pending(MIGRATIONS, version)?.iter().zip(version + 1..) {
        transaction.batch_execute(migration).await?;
        transaction.execute("INSERT INTO migrations VALUES ($1)", &[&reached]).await?;
    }
    Ok(transaction.commit().await?)
}

#[async_trait]
impl Backend for Postgres {
    async fn push(&self, appends: Vec<Append>) -> Result<Vec<bool>> {
        const PUSH: &str = "SELECT push_entry(room, number, bytes, written_at, largest_room)
            FROM unnest($1::bytea[], $2::bigint[], $3::bytea[], $4::bigint[], $5::bigint[])
                AS _ (room, number, bytes, written_at, largest_room)";
        let rooms: Vec<_> = appends.iter().map(|append| &append.at.room[..]).collect();
        let numbers: Vec<_> = appends.iter().map(|append| i64::from(append.at.number)).collect();
        let entries: Vec<_> = appends.iter().map(|append| &append.entry[..]).collect();
        let times: Vec<_> = appends.iter().map(|append| seconds(append.time)).collect();
        let largest_rooms: Vec<_> = appends.iter().map(Append::largest_room).collect();
        let rows = self.query(PUSH, &[&rooms, &numbers, &entries, &times, &largest_rooms]).await?;
        Ok(rows.iter().map(|row| row.get(0)).collect())
    }

    async fn read(&self, from: Position, count: u32) -> Result<Page> {
        const READ: &str = "SELECT length, size,
                ARRAY(SELECT bytes FROM entries WHERE room = $1 AND number >= $2 AND number < $3 ORDER BY number)
            FROM rooms WHERE id = $1";
        let start = i64::from(from.number);
        let rows = self.query(READ, &[&&from.room[..], &start, &(start + i64::from(count))]).await?;
        let Some(row) = rows.first() else { return Ok(Page::default()) };
        Ok(Page { length: row.get::<_, i64>(0).try_into()?, size: row.get(1), entries: row.get(2) })
    }

    async fn expire(&self, cutoff: Cutoff, count: u32) -> Result<u64> {
        // A locked room is being written to, or deleted by another relay.
        const DELETE: &str = "DELETE FROM rooms WHERE id = ANY(ARRAY(
                SELECT id FROM rooms WHERE written_at < $1 OR (length = 1 AND written_at < $2)
                LIMIT $3 FOR UPDATE SKIP LOCKED))
            RETURNING length";
        let deleted =
            self.query(DELETE, &[&cutoff.any_room, &cutoff.single_entry, &i64::from(count)]).await?;
        Ok(deleted.len() as u64)
    }

    async fn size(&self) -> Result<i64> {
        Ok(self.query("SELECT coalesce(sum(size), 0)::bigint FROM rooms", &[]).await?[0].get(0))
    }
}
