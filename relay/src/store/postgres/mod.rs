//! The store that any number of relays share.

mod address;
mod certificate;

use std::num::NonZeroUsize;

use anyhow::{Result, anyhow};
use async_trait::async_trait;
use deadpool_postgres::{Client, Manager, Pool};
use scopeguard::ScopeGuard;
use seabattle_wire::{Position, PublicKey, RoomId};
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

pub use self::address::PostgresAddress;
use super::backend::{Backend, Cutoff, Page, Surroundings, Value, Write, decode, in_time, pending};
use super::room::{Opener, Room, Seat};
use super::space::COST_OF_ROOMS;

const MIGRATIONS: &[&str] =
    &[include_str!("../../../migrations/postgres/1.sql"), include_str!("../../../migrations/postgres/2.sql")];

/// The detail of a server's error quotes the row, which has no place in a log.
pub fn without_detail(error: tokio_postgres::Error) -> anyhow::Error {
    match error.as_db_error() {
        Some(refusal) => anyhow!("{} (SQLSTATE {})", refusal.message(), refusal.code().code()),
        None => error.into(),
    }
}

pub struct Postgres {
    pool: Pool,
    location: String,
}

impl Postgres {
    pub async fn open(address: &PostgresAddress, pool_size: NonZeroUsize) -> Result<Self> {
        let manager = Manager::new(address.config.clone(), address.tls.clone());
        let pool = Pool::builder(manager).max_size(pool_size.get()).build()?;
        migrate(&mut in_time(async { Ok(pool.get().await?) }).await?).await?;
        Ok(Self { pool, location: address.location() })
    }

    /// Runs one statement, which is its own transaction.
    async fn query(&self, statement: &str, values: &[&(dyn ToSql + Sync)]) -> Result<Vec<Row>> {
        // A query that is dropped has run out of time. If its link has gone silent, the idle ones may have too.
        let client = scopeguard::guard(self.pool.get().await?, |unanswered| {
            drop(Client::take(unanswered));
            self.pool.retain(|_, _| false);
        });
        let rows = async { client.query(&client.prepare_cached(statement).await?, values).await }.await;
        drop(ScopeGuard::into_inner(client));
        rows.map_err(without_detail)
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

/// From a row's first five columns, of which the first four are null if there is no such room.
fn room_of(row: &Row) -> Result<Room> {
    let number = |column| row.get::<_, Option<i64>>(column).unwrap_or_default();
    Ok(Room {
        length: number(0).try_into()?,
        size: number(1).try_into()?,
        seats: Seat::decode_all(row.get::<_, Option<_>>(2).unwrap_or_default()),
        opener: row.get::<_, Option<i32>>(3).map(Opener::try_from).transpose()?,
        is_expired: row.get(4),
    })
}

#[async_trait]
impl Backend for Postgres {
    async fn push(&self, writes: Vec<Write>) -> Result<Vec<bool>> {
        const PUSH: &str =
            "SELECT push_record(room, number, bytes, sealed, author, seats, joins, stamp, opener)
            FROM unnest($1::bytea[], $2::bigint[], $3::bytea[], $4::bytea[], $5::bytea[], $6::bytea[],
                $7::boolean[], $8::bigint[], $9::integer[])
                AS _ (room, number, bytes, sealed, author, seats, joins, stamp, opener)";
        fn column<'a, T>(writes: &'a [Write], field: fn(&'a Write) -> T) -> Vec<T> {
            writes.iter().map(field).collect()
        }
        let columns: [&(dyn ToSql + Sync); _] = [
            &column(&writes, |write| &write.at.room[..]),
            &column(&writes, |write| i64::from(write.at.number)),
            &column(&writes, |write| &write.record[..]),
            &column(&writes, |write| &write.sealed),
            &column(&writes, |write| &write.author),
            &column(&writes, |write| &write.seats),
            &column(&writes, |write| write.joins),
            &column(&writes, |write| write.time as i64),
            &column(&writes, |write| write.opener.map(i32::from)),
        ];
        Ok(self.query(PUSH, &columns).await?.iter().map(|row| row.get(0)).collect())
    }

    async fn read(&self, from: Position, count: u32) -> Result<Page> {
        const READ: &str = "SELECT length, size, seats, opener, EXISTS (SELECT FROM tombstones WHERE room = $1),
                ARRAY(SELECT record FROM entries WHERE room = $1 AND number >= $2 AND number < $3 ORDER BY number)
            FROM (SELECT) AS _ LEFT JOIN rooms ON id = $1";
        let start = i64::from(from.number);
        let row = &self.query(READ, &[&&from.room[..], &start, &(start + i64::from(count))]).await?[0];
        let records = row.get::<_, Vec<_>>(5).into_iter().map(decode).collect::<Result<_>>()?;
        Ok(Page { room: room_of(row)?, records })
    }

    async fn look_around(&self, at: Position, deposit: Option<u32>) -> Result<Surroundings> {
        const LOOK: &str =
            "SELECT length, size, seats, opener, EXISTS (SELECT FROM tombstones WHERE room = $1),
                floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint,
                (SELECT record FROM entries WHERE room = $1 AND number = $2::bigint - 1),
                (SELECT record FROM entries WHERE room = $1 AND number = $2),
                deposit.record, deposit.sealed
            FROM (SELECT) AS _ LEFT JOIN rooms ON id = $1
                LEFT JOIN entries AS deposit ON deposit.room = $1 AND deposit.number = $3";
        let row =
            &self.query(LOOK, &[&&at.room[..], &i64::from(at.number), &deposit.map(i64::from)]).await?[0];
        let record = |column| row.get::<_, Option<_>>(column).map(decode).transpose();
        Ok(Surroundings {
            room: room_of(row)?,
            now: row.get::<_, i64>(5).try_into()?,
            previous: record(6)?,
            held: record(7)?,
            deposit: record(8)?,
            sealed: row.get(9),
        })
    }

    async fn expire(&self, cutoff: Cutoff, count: u32) -> Result<u64> {
        // A locked room is being written to, or deleted by another relay.
        const EXPIRE: &str = "WITH deleted AS (DELETE FROM rooms WHERE id = ANY(ARRAY(
                    SELECT id FROM rooms WHERE written_at < $1 OR (NOT is_joined AND written_at < $2)
                    LIMIT $3 FOR UPDATE SKIP LOCKED))
                RETURNING id)
            INSERT INTO tombstones SELECT id FROM deleted RETURNING true";
        Ok(self.query(EXPIRE, &[&cutoff.any_room, &cutoff.unjoined, &i64::from(count)]).await?.len() as u64)
    }

    async fn now(&self) -> Result<u64> {
        const NOW: &str = "SELECT floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint";
        Ok(self.query(NOW, &[]).await?[0].get::<_, i64>(0).try_into()?)
    }

    async fn keys_elsewhere(&self, room: RoomId, relay: i64) -> Result<Vec<PublicKey>> {
        let rows = self
            .query("SELECT keys FROM presence WHERE room = $1 AND relay <> $2", &[&&room[..], &relay])
            .await?;
        Ok(rows.iter().flat_map(|row| row.get::<_, &[u8]>(0).as_chunks().0).copied().collect())
    }

    async fn execute(&self, statement: &'static str, values: Vec<Value>) -> Result<Option<Vec<Vec<u8>>>> {
        let values = values.iter().map(|value| match value {
            Value::Bytes(bytes) => bytes as &(dyn ToSql + Sync),
            Value::Number(number) => number,
        });
        let rows = self.query(statement, &Vec::from_iter(values)).await?;
        Ok(rows.first().map(|row| (0..row.len()).map(|column| row.get(column)).collect()))
    }

    /// A table's own size would not do, since it does not fall when rows are deleted.
    async fn size(&self, opener: Option<Opener>) -> Result<u64> {
        let rows = match opener.map(i32::from) {
            Some(opener) => {
                self.query(&format!("SELECT {COST_OF_ROOMS} FROM rooms WHERE opener = $1"), &[&opener]).await
            }
            None => {
                self.query(
                    &format!("SELECT {COST_OF_ROOMS} + pg_total_relation_size('tombstones') FROM rooms"),
                    &[],
                )
                .await
            }
        };
        Ok(rows?[0].get::<_, i64>(0).try_into()?)
    }

    fn location(&self) -> String {
        self.location.clone()
    }
}
