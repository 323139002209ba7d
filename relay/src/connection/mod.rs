//! One WebSocket: its requests in order, and the news of the rooms that it follows.

mod socket;
mod subscription;

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use bytes::Bytes;
use seabattle_wire::{NO_ROOM, Position, PublicKey, PushTarget, Refusal, Reply, Request, RoomId, SeatProof};
use tokio::time::{MissedTickBehavior, interval_at};
use tokio_stream::wrappers::WatchStream;
use tokio_stream::{StreamExt, StreamMap};
use tracing::debug;

use self::socket::{End, Failure, Socket};
use self::subscription::Subscription;
use crate::bucket::TokenBucket;
use crate::hub::{ConnectionId, NO_KEY, RoomState};
use crate::relay::Relay;
use crate::store::{Offer, Recipient, SeatId};

const PINGS_PER_SILENCE: u32 = 3;
/// A subscription can cost a whole room's worth of reading, so it has a rate too.
const SUBSCRIBES_PER_SECOND: u32 = 10;
/// How long a connection is not read after a frame that was over its traffic, since refusals are traffic too.
const FLOOD_PAUSE: Duration = Duration::from_secs(1);

pub struct Connection {
    relay: Arc<Relay>,
    id: ConnectionId,
    address: IpAddr,
    /// The page's origin, or nothing.
    site: String,
    socket: Socket,
    subscriptions: HashMap<RoomId, Subscription>,
    news: StreamMap<RoomId, WatchStream<RoomState>>,
    appends: TokenBucket,
    subscribes: TokenBucket,
}

impl Connection {
    pub fn new(relay: Arc<Relay>, socket: WebSocket, address: IpAddr, site: String) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let limits = &relay.options.limits;
        let bucket =
            |burst: u32, rate: u32| TokenBucket::full(burst.into(), rate.into(), Duration::from_secs(1));
        Self {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            address,
            site,
            socket: Socket::new(socket, limits.send_timeout, relay.quotas.of(address)),
            subscriptions: HashMap::new(),
            news: StreamMap::new(),
            appends: bucket(limits.append_burst.get(), limits.appends_per_second.get()),
            subscribes: bucket(
                limits.subscriptions.get().saturating_add(SUBSCRIBES_PER_SECOND),
                SUBSCRIBES_PER_SECOND,
            ),
            relay,
        }
    }

    pub async fn run(mut self) {
        let _holds_up_shutdown = self.relay.watch_shutdown();
        self.relay.metrics.connections.inc();
        let Err(end) = self.converse().await;
        let unconfirmed: Vec<_> =
            self.subscriptions.drain().filter_map(|(_, left)| left.unconfirmed()).collect();
        // It passed for connected until now, so it was not rung about what it never received.
        if let End::Silent = end {
            for (seat, from) in unconfirmed {
                let _ = self.relay.ring_if_away(seat, from).await;
            }
        }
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
        self.socket.reply(NO_ROOM, Reply::PushKey(self.relay.pusher.public_key())).await?;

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
                    self.subscriptions.values_mut().for_each(Subscription::confirm);
                    self.receive(message.ok_or(End::Left)?.map_err(|_| End::Unreadable)?).await?;
                }
                Some((room, state)) = self.news.next() => match self.deliver(room, state).await {
                    Ok(()) => {}
                    Err(Failure::Ended(end)) => return Err(end),
                    // There is no request to refuse. The client catches up when it reconnects.
                    Err(Failure::Refused(Refusal::TooMuchTraffic)) => return Err(End::TooMuchTraffic),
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
        let (is_binary, is_text) =
            (matches!(message, Message::Binary(_)), matches!(message, Message::Text(_)));
        let data = message.into_data();
        let (frame, rationed) = (if is_binary { &data[..] } else { &[] }, self.socket.ration(data.len()));
        let outcome = match rationed {
            Err(refusal) => Err(refusal.into()),
            // Text is refused, as an empty frame is.
            Ok(()) if is_binary || is_text => self.answer(frame).await,
            // The WebSocket library answers the rest itself.
            Ok(()) => Ok(()),
        };
        match outcome {
            Ok(()) => {}
            Err(Failure::Ended(end)) => return Err(end),
            Err(Failure::Refused(refusal)) => {
                let (name, _) = refusal.describe();
                self.relay.metrics.refusals.count(name);
                let Position { room, number } = Position::of_frame(frame).unwrap_or_default();
                self.socket.reply(room, Reply::Refused { number, refusal }).await?;
            }
        }
        if rationed.is_err() {
            tokio::time::sleep(FLOOD_PAUSE).await;
        }
        Ok(())
    }

    async fn answer(&mut self, frame: &[u8]) -> Result<(), Failure> {
        let (room, request) = Request::decode(frame).ok_or(Refusal::BadFrame)?;
        let at = |number| Position { room, number };
        match request {
            Request::Subscribe { from, proof } => self.subscribe(at(from), proof).await?,
            Request::Unsubscribe => drop(self.unsubscribe(&room)),
            Request::Ping(number) => {
                self.socket.reply(room, Reply::Pong(number, self.relay.store.uptime.clock())).await?;
            }
            // Each of the rest writes to the store.
            _ if !self.appends.take(1) => return Err(Refusal::TooFast.into()),
            Request::Append { number, entry, envelopes, is_refill } => {
                self.append(at(number), Offer::Signed { entry, envelopes }, is_refill).await?;
            }
            Request::RefillUnsigned { number, entry } => {
                self.append(at(number), Offer::Unsigned(entry), true).await?
            }
            Request::Alerts(target) => self.take_alerts(room, *target).await?,
            Request::Ring(number) => self.relay.ring(self.proved_seat(room)?, number).await?,
        }
        Ok(())
    }

    async fn append(&mut self, at: Position, offer: Offer, is_refill: bool) -> Result<(), Failure> {
        self.relay.append(self.address, at, offer, is_refill).await?;
        self.socket.reply(at.room, Reply::Stored(at.number)).await?;
        if let Some(target) = self.subscriptions.get_mut(&at.room).and_then(|it| it.waiting_target.take()) {
            // The append has had its answer.
            let _ = self.take_alerts(at.room, *target).await;
        }
        Ok(())
    }

    async fn take_alerts(&mut self, room: RoomId, target: PushTarget) -> Result<(), Refusal> {
        let recipient = Recipient { target, site: self.site.clone() };
        let is_kept = self.relay.take_alerts(self.proved_seat(room)?, &recipient).await?;
        if let Some(subscription) = self.subscriptions.get_mut(&room) {
            subscription.waiting_target = (!is_kept).then(|| recipient.target.into());
        }
        Ok(())
    }

    fn proved_seat(&self, room: RoomId) -> Result<SeatId, Refusal> {
        self.subscriptions.get(&room).and_then(Subscription::proved).ok_or(Refusal::NotASeat)
    }

    async fn subscribe(&mut self, from: Position, proof: Option<SeatProof>) -> Result<(), Failure> {
        if !self.subscribes.take(1) {
            return Err(Refusal::TooFast.into());
        }
        if proof.is_some_and(|proof| !proof.holds(from.room)) {
            return Err(Refusal::BadSignature.into());
        }
        // The place is taken before the log is read, so that no entry falls between the two.
        let mut subscription = self.take_place(from.room, proof.map_or(NO_KEY, |proof| proof.key)).await?;
        let news = subscription.start(from.number, &self.relay, &mut self.socket).await?;
        if let Some(seat) = subscription.seat() {
            self.relay.welcome_back(seat).await;
        }
        self.subscriptions.insert(from.room, subscription);
        self.news.insert(from.room, WatchStream::from_changes(news));
        Ok(())
    }

    async fn take_place(&mut self, room: RoomId, key: PublicKey) -> Result<Subscription, Refusal> {
        // Under the same key it stays in its place, since the others would notice it leave.
        if let Some(earlier) = self.unsubscribe(&room).filter(|earlier| earlier.key() == key) {
            return Ok(earlier);
        }
        let limits = &self.relay.options.limits;
        if self.subscriptions.len() >= limits.subscriptions.get() as usize {
            return Err(Refusal::TooManySubscriptions);
        }
        let enter =
            |is_seat| self.relay.hub.enter(room, self.id, key, is_seat, limits.room_connections.get());
        let place = match enter(false) {
            Ok(place) => place,
            Err(_) => enter(self.relay.room(room).await?.seat_keys().contains(&key))?,
        };
        Ok(Subscription::new(place, room, self.id))
    }

    fn unsubscribe(&mut self, room: &RoomId) -> Option<Subscription> {
        self.news.remove(room);
        self.subscriptions.remove(room)
    }

    async fn deliver(&mut self, room: RoomId, state: RoomState) -> Result<(), Failure> {
        let Some(subscription) = self.subscriptions.get_mut(&room) else { return Ok(()) };
        subscription.deliver(state, &self.relay, &mut self.socket).await
    }
}
