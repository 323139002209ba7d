//! What every connection shares, and the limits on what may be stored.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Instant, SystemTime};

use anyhow::{Context, Result};
use bytes::Bytes;
use seabattle_wire::{Position, Refusal};
use tokio::sync::watch;
use tracing::{error, info};

use crate::hub::Hub;
use crate::metrics::Metrics;
use crate::options::Options;
use crate::quota::RoomQuota;
use crate::store::{Append, Appended, Capacity, Page, Store};

pub struct Relay {
    pub options: Options,
    pub invite_url: Option<String>,
    pub hub: Arc<Hub>,
    pub metrics: Metrics,
    store: Store,
    room_quota: RoomQuota,
    shutting_down: watch::Sender<bool>,
}

impl Relay {
    pub fn new(options: Options, store: Store, hub: Arc<Hub>, invite_url: Option<String>) -> Self {
        Self {
            room_quota: RoomQuota::new(options.limits.rooms_per_hour),
            metrics: Metrics::new(),
            shutting_down: watch::Sender::new(false),
            options,
            invite_url,
            hub,
            store,
        }
    }

    pub async fn read(&self, from: Position, count: u32) -> Result<Page, Refusal> {
        self.store.read(from, count).await.map_err(storage_failed)
    }

    /// Succeeds once the entry is in the store, and only then tells the room.
    pub async fn append(&self, author: IpAddr, at: Position, entry: Bytes) -> Result<(), Refusal> {
        if entry.len() as u64 > self.options.limits.entry_size.as_u64() {
            return Err(Refusal::EntryTooLarge);
        }
        if at.number == 0 && self.read(at, 0).await?.length == 0 {
            self.open_room(author, at, &entry).await?;
        } else {
            self.write(at, &entry).await?;
        }
        // A repeat is announced too: its first try may have been stored by a relay that then died.
        self.hub.announce(at.room, at.number, entry);
        Ok(())
    }

    async fn open_room(&self, author: IpAddr, at: Position, entry: &Bytes) -> Result<(), Refusal> {
        if self.metrics.store_bytes.get() as u64 >= self.options.limits.store_size.as_u64() {
            return Err(Refusal::StoreFull);
        }
        if !self.room_quota.take(author, Instant::now()) {
            return Err(Refusal::TooManyRooms);
        }
        let written = self.write(at, entry).await;
        if written == Ok(Appended::New) {
            self.metrics.rooms_opened.inc();
        } else {
            self.room_quota.give_back(author);
        }
        written.map(drop)
    }

    async fn write(&self, at: Position, entry: &Bytes) -> Result<Appended, Refusal> {
        let limits = &self.options.limits;
        let capacity = Capacity { entries: limits.room_entries.get(), bytes: limits.room_size.as_u64() };
        let append = Append { at, entry: entry.clone(), time: SystemTime::now(), capacity };
        let started = Instant::now();
        let outcome = self.store.append(append).await;
        self.metrics.append_seconds.observe(started.elapsed().as_secs_f64());
        let appended = outcome.map_err(storage_failed)??;
        if appended == Appended::New {
            self.metrics.entries_stored.inc();
            self.metrics.store_bytes.inc_by(entry.len() as i64);
        }
        Ok(appended)
    }

    pub async fn keep_tidy(self: Arc<Self>) {
        loop {
            tokio::time::sleep(self.options.limits.tidy_every).await;
            if let Err(cause) = self.tidy().await {
                error!("{cause:#}");
            }
        }
    }

    /// Deletes what has expired, and measures the store, which other relays may be filling too.
    pub async fn tidy(&self) -> Result<()> {
        let limits = &self.options.limits;
        self.room_quota.forget_idle(Instant::now());
        // A full disk refuses even a deletion, and the rooms can still be read.
        match self.store.expire(SystemTime::now(), limits.expiry, limits.unjoined_expiry).await {
            Ok(0) => {}
            Ok(rooms) => {
                info!(rooms, "deleted expired rooms");
                self.metrics.rooms_expired.inc_by(rooms);
            }
            Err(cause) => error!("cannot delete expired rooms: {cause:#}"),
        }
        self.metrics.store_bytes.set(self.store.size().await.context("cannot measure the store")?);
        Ok(())
    }

    /// `shut_down` waits for each of these to be dropped.
    pub fn watch_shutdown(&self) -> watch::Receiver<bool> {
        self.shutting_down.subscribe()
    }

    pub fn shutdown_begun(&self) -> impl Future<Output = ()> + use<> {
        let mut shutdown = self.watch_shutdown();
        async move { drop(shutdown.wait_for(|&begun| begun).await) }
    }

    /// Has every connection finish its request and close.
    pub async fn shut_down(&self) {
        self.shutting_down.send_replace(true);
        self.shutting_down.closed().await;
    }
}

fn storage_failed(cause: anyhow::Error) -> Refusal {
    error!("the database failed: {cause:#}");
    Refusal::StorageFailed
}
