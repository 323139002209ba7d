//! One WebSocket: its requests in order, and the news of the rooms that it follows.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use bytes::Bytes;
use seabattle_wire::{Badge, NO_ROOM, Position, Refusal, Reply, Request, RoomId, badge_of};
use tokio::time::{MissedTickBehavior, interval_at, timeout};
use tokio_stream::wrappers::WatchStream;
use tokio_stream::{StreamExt, StreamMap};
use tracing::debug;

use crate::hub::{ConnectionId, Place, RoomState};
use crate::quota::TokenBucket;
use crate::relay::Relay;

/// How many entries are read from the store, and so held in memory, at once.
const PAGE_LENGTH: u32 = 64;
const PINGS_PER_SILENCE: u32 = 3;
/// A subscription can cost a whole room's worth of reading, so it has a rate too.
const SUBSCRIBES_PER_SECOND: NonZeroU32 = NonZeroU32::new(10).unwrap();

/// Why a connection ends.
#[derive(Clone, Copy)]
enum End {
    Left,
    Silent,
    SlowReader,
    Unreadable,
    StorageFailed,
    Shutdown,
}

impl End {
    fn name(self) -> &'static str {
        match self {
            End::Left => "left",
            End::Silent => "silent",
            End::SlowReader => "slow-reader",
            End::Unreadable => "broken",
            End::StorageFailed => "storage-failed",
            End::Shutdown => "shutdown",
        }
    }

    /// What to say, if there is anyone to hear it.
    fn farewell(self) -> Option<CloseFrame> {
        let (code, reason) = match self {
            End::Left | End::Silent | End::SlowReader => return None,
            End::Unreadable => (close_code::POLICY, "a frame was malformed, or far over --entry-size"),
            End::StorageFailed => (close_code::AGAIN, "the database failed; try again later"),
            End::Shutdown => (close_code::AWAY, "the relay is stopping"),
        };
        Some(CloseFrame { code, reason: reason.into() })
    }
}

/// Why a request came to nothing.
enum Failure {
    Refused(Refusal),
    Ended(End),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Failure::Refused(refusal)
    }
}

impl From<End> for Failure {
    fn from(end: End) -> Self {
        Failure::Ended(end)
    }
}

struct Socket {
    inner: WebSocket,
    send_timeout: Duration,
}

impl Socket {
    async fn reply(&mut self, room: RoomId, reply: Reply) -> Result<(), End> {
        self.send(Message::Binary(reply.encode(room).into())).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        let sent = timeout(self.send_timeout, self.inner.send(message)).await;
        sent.map_err(|_| End::SlowReader)?.map_err(|_| End::Left)
    }
}

/// A room that the connection follows, and how much of it has been sent.
struct Subscription {
    place: Place,
    next: Position,
    announcements_seen: u64,
    badges_sent: Option<Vec<Badge>>,
}

impl Subscription {
    /// Sends the rest of the log from the store, and gives its length.
    async fn catch_up(&mut self, relay: &Relay, socket: &mut Socket) -> Result<u32, Failure> {
        loop {
            let page = relay.read(self.next, PAGE_LENGTH).await?;
            for entry in &page.entries {
                self.send_next(entry, socket).await?;
            }
            if page.entries.is_empty() || self.next.number >= page.length {
                return Ok(page.length);
            }
        }
    }

    async fn send_next(&mut self, entry: &[u8], socket: &mut Socket) -> Result<(), End> {
        socket.reply(self.next.room, Reply::Entry { number: self.next.number, entry: entry.into() }).await?;
        self.next.number += 1;
        Ok(())
    }

    async fn send_badges(&mut self, badges: Vec<Badge>, socket: &mut Socket) -> Result<(), End> {
        if self.badges_sent.as_ref() != Some(&badges) {
            socket.reply(self.next.room, Reply::Present(badges.clone())).await?;
            self.badges_sent = Some(badges);
        }
        Ok(())
    }
}

pub struct Connection {
    relay: Arc<Relay>,
    id: ConnectionId,
    address: IpAddr,
    socket: Socket,
    subscriptions: HashMap<RoomId, Subscription>,
    news: StreamMap<RoomId, WatchStream<RoomState>>,
    appends: TokenBucket,
    subscribes: TokenBucket,
}

impl Connection {
    pub fn new(relay: Arc<Relay>, socket: WebSocket, address: IpAddr) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let limits = &relay.options.limits;
        let bucket = |burst, rate| TokenBucket::new(burst, rate, Duration::from_secs(1), Instant::now());
        Self {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            address,
            socket: Socket { inner: socket, send_timeout: limits.send_timeout },
            subscriptions: HashMap::new(),
            news: StreamMap::new(),
            appends: bucket(limits.append_burst, limits.appends_per_second),
            subscribes: bucket(
                limits.subscriptions.saturating_add(SUBSCRIBES_PER_SECOND.get()),
                SUBSCRIBES_PER_SECOND,
            ),
            relay,
        }
    }

    pub async fn run(mut self) {
        let _holds_up_shutdown = self.relay.watch_shutdown();
        self.relay.metrics.connections.inc();
        let Err(end) = self.converse().await;
        self.subscriptions.clear();
        debug!(reason = end.name(), "a connection ended");
        self.relay.metrics.disconnections.count(end.name());
        self.relay.metrics.connections.dec();
        if let Some(farewell) = end.farewell() {
            // There is nothing more to do for a peer that cannot hear it.
            let _ = self.socket.send(Message::Close(Some(farewell))).await;
        }
    }

    async fn converse(&mut self) -> Result<std::convert::Infallible, End> {
        // Only a page on this machine needs the address, and strangers have no business with a private one.
        let invite_url = self.relay.invite_url.as_deref().filter(|_| self.address.is_loopback());
        self.socket.reply(NO_ROOM, Reply::Hello(invite_url.unwrap_or_default().into())).await?;

        let mut shutdown = std::pin::pin!(self.relay.shutdown_begun());
        let period = self.relay.options.limits.silence_timeout / PINGS_PER_SILENCE;
        let mut pings = interval_at((Instant::now() + period).into(), period);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut silent_periods = 0;
        loop {
            tokio::select! {
                () = &mut shutdown => return Err(End::Shutdown),
                message = self.socket.inner.recv() => {
                    silent_periods = 0;
                    self.receive(message.ok_or(End::Left)?.map_err(|_| End::Unreadable)?).await?;
                }
                Some((room, state)) = self.news.next() => match self.deliver(room, state).await {
                    Ok(()) => {}
                    Err(Failure::Ended(end)) => return Err(end),
                    // There is no request to refuse. The client catches up when it reconnects.
                    Err(Failure::Refused(_)) => return Err(End::StorageFailed),
                },
                _ = pings.tick() => {
                    silent_periods += 1;
                    if silent_periods >= PINGS_PER_SILENCE {
                        return Err(End::Silent);
                    }
                    self.socket.send(Message::Ping(Bytes::new())).await?;
                }
            }
        }
    }

    async fn receive(&mut self, message: Message) -> Result<(), End> {
        let frame = match message {
            Message::Binary(frame) => frame,
            // It is refused, as an empty frame is.
            Message::Text(_) => Bytes::new(),
            // The WebSocket library answers these itself.
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return Ok(()),
        };
        match self.answer(&frame).await {
            Ok(()) => Ok(()),
            Err(Failure::Ended(end)) => Err(end),
            Err(Failure::Refused(refusal)) => {
                let (name, _) = refusal.describe();
                self.relay.metrics.refusals.count(name);
                let Position { room, number } = Position::of_frame(&frame).unwrap_or_default();
                self.socket.reply(room, Reply::Refused { number, refusal }).await
            }
        }
    }

    async fn answer(&mut self, frame: &[u8]) -> Result<(), Failure> {
        let (room, request) = Request::decode(frame).ok_or(Refusal::BadFrame)?;
        match request {
            Request::Subscribe { from, pass } => {
                self.subscribe(Position { room, number: from }, badge_of(pass)).await?
            }
            Request::Unsubscribe => drop(self.unsubscribe(&room)),
            Request::Ping(number) => self.socket.reply(room, Reply::Pong(number)).await?,
            Request::Append { number, entry } => {
                if !self.appends.take(Instant::now()) {
                    return Err(Refusal::TooFast.into());
                }
                self.relay.append(self.address, Position { room, number }, entry.into()).await?;
                self.socket.reply(room, Reply::Stored(number)).await?;
            }
        }
        Ok(())
    }

    async fn subscribe(&mut self, from: Position, badge: Badge) -> Result<(), Failure> {
        if !self.subscribes.take(Instant::now()) {
            return Err(Refusal::TooFast.into());
        }
        // The place is taken before the store is read, so that no entry falls between the two.
        let place = self.take_place(from.room, badge)?;
        let watch = place.watch();
        let announcements_seen = watch.borrow().announcements;
        let mut subscription = Subscription { place, next: from, announcements_seen, badges_sent: None };
        let length = subscription.catch_up(&self.relay, &mut self.socket).await?;
        subscription.next.number = length;
        self.socket.reply(from.room, Reply::Length(length)).await?;
        let badges = watch.borrow().badges_seen_by(self.id);
        subscription.send_badges(badges, &mut self.socket).await?;
        self.subscriptions.insert(from.room, subscription);
        self.news.insert(from.room, WatchStream::from_changes(watch));
        Ok(())
    }

    fn take_place(&mut self, room: RoomId, badge: Badge) -> Result<Place, Refusal> {
        if let Some(earlier) = self.unsubscribe(&room) {
            earlier.place.change_badge(badge);
            return Ok(earlier.place);
        }
        let limits = &self.relay.options.limits;
        if self.subscriptions.len() >= limits.subscriptions.get() as usize {
            return Err(Refusal::TooManySubscriptions);
        }
        self.relay.hub.enter(room, self.id, badge, limits.room_connections.get())
    }

    fn unsubscribe(&mut self, room: &RoomId) -> Option<Subscription> {
        self.news.remove(room);
        self.subscriptions.remove(room)
    }

    async fn deliver(&mut self, room: RoomId, state: RoomState) -> Result<(), Failure> {
        let Some(subscription) = self.subscriptions.get_mut(&room) else { return Ok(()) };
        let announced = state.announcements - subscription.announcements_seen;
        subscription.announcements_seen = state.announcements;
        let unsent = state.length.saturating_sub(subscription.next.number);
        match (announced, unsent, &state.last_entry) {
            (0, _, _) | (1, 0, _) => {}
            (1, 1, Some(entry)) => subscription.send_next(entry, &mut self.socket).await?,
            _ => drop(subscription.catch_up(&self.relay, &mut self.socket).await?),
        }
        Ok(subscription.send_badges(state.badges_seen_by(self.id), &mut self.socket).await?)
    }
}
