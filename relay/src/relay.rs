//! What every connection shares, and the limits on what may be stored.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ring::hmac;
use seabattle_wire::{Position, Refusal, RoomId};
use tokio::sync::watch;
use tracing::{error, info};

use crate::hub::Hub;
use crate::metrics::Metrics;
use crate::options::Options;
use crate::push::{Pusher, VapidKey};
use crate::quota::{Quotas, household};
use crate::store::{Append, Appended, Capacity, Offer, Opener, Page, Room, Store};
use crate::uptime::PROBE_EVERY;

/// For how long a failed append counts against the relay's health, if none follows it. A relay that a load balancer has
/// set aside gets no more.
const FAILURE_LIFE: Duration = Duration::from_secs(60);

pub struct Relay {
    pub options: Options,
    pub invite_url: Option<String>,
    pub hub: Arc<Hub>,
    pub metrics: Metrics,
    pub store: Store,
    pub pusher: Pusher,
    pub quotas: Quotas,
    opener_key: hmac::Key,
    /// When the latest append failed, if it did.
    append_failed_at: Mutex<Option<Instant>>,
    shutting_down: watch::Sender<bool>,
}

impl Relay {
    pub async fn new(
        options: Options,
        store: Store,
        hub: Arc<Hub>,
        invite_url: Option<String>,
    ) -> Result<Self> {
        let secret =
            store.push_key(&VapidKey::generate()?).await.context("cannot keep a key for turn alerts")?;
        Ok(Self {
            pusher: Pusher::new(VapidKey::from_pkcs8(&secret)?, options.push_origin.clone())?,
            opener_key: hmac::Key::new(hmac::HMAC_SHA256, &secret),
            quotas: Quotas::new(options.limits.clone()),
            metrics: Metrics::new(),
            append_failed_at: Mutex::default(),
            shutting_down: watch::Sender::new(false),
            options,
            invite_url,
            hub,
            store,
        })
    }

    pub async fn read(&self, from: Position, count: u32) -> Result<Page, Refusal> {
        let page = self.stored(self.store.read(from, count).await)?;
        if page.room.is_expired { Err(Refusal::Expired) } else { Ok(page) }
    }

    pub async fn room(&self, room: RoomId) -> Result<Room, Refusal> {
        Ok(self.read(Position { room, number: 0 }, 0).await?.room)
    }

    /// Succeeds once the entry is in the store, and only then tells the room.
    pub async fn append(
        &self,
        sender: IpAddr,
        at: Position,
        offer: Offer,
        is_refill: bool,
    ) -> Result<(), Refusal> {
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
        let append = Append { at, offer, capacity, is_refill, opener: self.opener(sender) };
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
        let allowance = self.quotas.of(sender);
        if !allowance.rooms.take(1) {
            return Err(Refusal::TooManyRooms);
        }
        let written = self.write(append).await;
        if written.as_ref().is_ok_and(|appended| appended.is_new) {
            self.metrics.rooms_opened.inc();
        } else {
            allowance.rooms.give(1);
        }
        written
    }

    async fn write(&self, append: &Append) -> Result<Appended, Refusal> {
        let started = Instant::now();
        let outcome = self.store.append(append).await;
        self.metrics.append_seconds.observe(started.elapsed().as_secs_f64());
        if outcome.is_err() {
            *self.append_failed_at() = Some(Instant::now());
        }
        let appended = self.stored(outcome)??;
        if appended.is_new {
            *self.append_failed_at() = None;
            self.metrics.entries_stored.inc();
        }
        Ok(appended)
    }

    /// Too short to tell whose address it was, and keyed so that nobody can pick an address with another's share.
    fn opener(&self, address: IpAddr) -> Opener {
        let tag = hmac::sign(&self.opener_key, household(address).to_string().as_bytes());
        Opener::from_be_bytes([tag.as_ref()[0], tag.as_ref()[1]])
    }

    fn append_failed_at(&self) -> MutexGuard<'_, Option<Instant>> {
        self.append_failed_at.lock().expect("nothing panics under this lock")
    }

    /// Whether the database can be read and written just now, and has not lately failed an append.
    pub async fn is_healthy(&self) -> bool {
        let can_read = self.stored(self.store.read(Position::default(), 1).await).is_ok();
        can_read
            && self.probe().await
            && self.append_failed_at().is_none_or(|then| then.elapsed() > FAILURE_LIFE)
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

    pub async fn probe(&self) -> bool {
        self.stored(self.store.probe().await).is_ok()
    }

    pub async fn keep_tidy(self: Arc<Self>) {
        loop {
            tokio::time::sleep(self.options.limits.tidy_every).await;
            self.tidy().await;
        }
    }

    /// Deletes what has expired.
    pub async fn tidy(&self) {
        let limits = &self.options.limits;
        self.quotas.forget_idle();
        // A full disk refuses even a deletion, and the rooms can still be read.
        match self.store.expire(limits.expiry, limits.unjoined_expiry.unwrap_or(limits.expiry)).await {
            Ok(0) => {}
            Ok(rooms) => {
                info!(rooms, "deleted expired rooms");
                self.metrics.rooms_expired.inc_by(rooms);
            }
            Err(cause) => error!("cannot delete expired rooms: {cause:#}"),
        }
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
