//! What every connection shares, and the limits on what may be stored.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result};
use seabattle_wire::{Position, Refusal, RoomId};
use tokio::sync::watch;
use tracing::{error, info};

use crate::hub::Hub;
use crate::metrics::Metrics;
use crate::options::Options;
use crate::push::Pusher;
use crate::quota::RoomQuota;
use crate::store::{Append, Appended, Capacity, Offer, Page, Room, Store};
use crate::uptime::PROBE_EVERY;

pub struct Relay {
    pub options: Options,
    pub invite_url: Option<String>,
    pub hub: Arc<Hub>,
    pub metrics: Metrics,
    pub store: Store,
    pub pusher: Pusher,
    room_quota: RoomQuota,
    shutting_down: watch::Sender<bool>,
}

impl Relay {
    pub fn new(
        options: Options,
        store: Store,
        hub: Arc<Hub>,
        pusher: Pusher,
        invite_url: Option<String>,
    ) -> Self {
        Self {
            room_quota: RoomQuota::new(options.limits.rooms_per_hour),
            metrics: Metrics::new(),
            shutting_down: watch::Sender::new(false),
            options,
            invite_url,
            hub,
            store,
            pusher,
        }
    }

    pub async fn read(&self, from: Position, count: u32) -> Result<Page, Refusal> {
        let page = self.stored(self.store.read(from, count).await)?;
        if page.room.is_expired { Err(Refusal::Expired) } else { Ok(page) }
    }

    pub async fn room(&self, room: RoomId) -> Result<Room, Refusal> {
        Ok(self.read(Position { room, number: 0 }, 0).await?.room)
    }

    /// Succeeds once the entry is in the store, and only then tells the room.
    pub async fn append(&self, sender: IpAddr, at: Position, offer: Offer) -> Result<(), Refusal> {
        let limits = &self.options.limits;
        let size = match &offer {
            Offer::Unsigned(bytes) => bytes.len(),
            Offer::Signed { entry, .. } => entry.encode().len(),
        };
        if size as u64 > limits.entry_size.as_u64() {
            return Err(Refusal::EntryTooLarge);
        }
        if matches!(&offer, Offer::Signed { entry, .. } if !entry.is_signed(at)) {
            return Err(Refusal::BadSignature);
        }
        let capacity = Capacity { entries: limits.room_entries.get(), bytes: limits.room_size.as_u64() };
        let append = Append { at, offer, capacity };
        let appended = if at.number == 0 && self.room(at.room).await?.length == 0 {
            self.open_room(sender, &append).await?
        } else {
            self.write(&append).await?
        };
        // A repeat is announced too: its first try may have been stored by a relay that then died.
        self.hub.announce(at.room, at.number, appended.record);
        Ok(())
    }

    async fn open_room(&self, sender: IpAddr, append: &Append) -> Result<Appended, Refusal> {
        if self.metrics.store_bytes.get() as u64 >= self.options.limits.store_size.as_u64() {
            return Err(Refusal::StoreFull);
        }
        if !self.room_quota.take(sender, Instant::now()) {
            return Err(Refusal::TooManyRooms);
        }
        let written = self.write(append).await;
        if written.as_ref().is_ok_and(|appended| appended.added > 0) {
            self.metrics.rooms_opened.inc();
        } else {
            self.room_quota.give_back(sender);
        }
        written
    }

    async fn write(&self, append: &Append) -> Result<Appended, Refusal> {
        let started = Instant::now();
        let outcome = self.store.append(append).await;
        self.metrics.append_seconds.observe(started.elapsed().as_secs_f64());
        let appended = self.stored(outcome)??;
        if appended.added > 0 {
            self.metrics.entries_stored.inc();
            self.metrics.store_bytes.inc_by(appended.added as i64);
        }
        Ok(appended)
    }

    /// Every answer of the store passes through here, so that a failure is logged and no claim can rest on it.
    pub fn stored<T>(&self, outcome: Result<T>) -> Result<T, Refusal> {
        outcome.map_err(|cause| {
            error!("the database failed: {cause:#}");
            self.store.uptime.interrupt();
            Refusal::StorageFailed
        })
    }

    pub async fn keep_probing(self: Arc<Self>) {
        loop {
            tokio::time::sleep(PROBE_EVERY).await;
            self.probe().await;
        }
    }

    pub async fn probe(&self) {
        let _ = self.stored(self.store.probe().await);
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
        match self.store.expire(limits.expiry, limits.unjoined_expiry.unwrap_or(limits.expiry)).await {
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
