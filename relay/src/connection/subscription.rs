//! A room that a connection follows, and how much of it has been sent.

use seabattle_wire::{Position, PublicKey, PushTarget, Record, Reply, RoomId};
use tokio::sync::watch;

use super::socket::{End, Failure, Socket};
use crate::hub::{ConnectionId, NO_KEY, Place, RoomState};
use crate::relay::Relay;
use crate::store::SeatId;

/// How many entries are read from the store, and so held in memory, at once.
const PAGE_LENGTH: u32 = 64;

pub struct Subscription {
    /// Where to ring this connection's key, once it has taken a seat.
    pub waiting_target: Option<Box<PushTarget>>,
    place: Place,
    connection: ConnectionId,
    next: Position,
    /// How many entries had been sent when the client was last heard from.
    confirmed: u32,
    seats: Vec<PublicKey>,
    announcements_seen: u64,
    present_sent: Option<Vec<PublicKey>>,
}

impl Subscription {
    pub fn new(place: Place, room: RoomId, connection: ConnectionId) -> Self {
        Self {
            waiting_target: None,
            place,
            connection,
            next: Position { room, number: 0 },
            confirmed: 0,
            seats: Vec::new(),
            announcements_seen: 0,
            present_sent: None,
        }
    }

    pub fn key(&self) -> PublicKey {
        self.place.key
    }

    /// The seat that the connection has proved, or would hold if its key had one.
    pub fn proved(&self) -> Option<SeatId> {
        (self.key() != NO_KEY).then(|| SeatId { room: self.next.room, key: self.key() })
    }

    pub fn seat(&self) -> Option<SeatId> {
        self.proved().filter(|seat| self.seats.contains(&seat.key))
    }

    pub fn confirm(&mut self) {
        self.confirmed = self.next.number;
    }

    /// For a seat, the first entry that it may not have received.
    pub fn unconfirmed(&self) -> Option<(SeatId, u32)> {
        Some((self.seat()?, self.confirmed))
    }

    /// Sends what the room holds from entry `from` on. What it gives wakes at each later change.
    pub async fn start(
        &mut self,
        from: u32,
        relay: &Relay,
        socket: &mut Socket,
    ) -> Result<watch::Receiver<RoomState>, Failure> {
        let news = self.place.watch();
        (self.next.number, self.announcements_seen, self.present_sent) =
            (from, news.borrow().announcements, None);
        self.next.number = self.catch_up(relay, socket).await?;
        self.confirm();
        socket.reply(self.next.room, Reply::Length(self.next.number)).await?;
        let keys = news.borrow().keys_seen_by(self.connection);
        self.send_present(keys, socket).await?;
        Ok(news)
    }

    pub async fn deliver(
        &mut self,
        state: RoomState,
        relay: &Relay,
        socket: &mut Socket,
    ) -> Result<(), Failure> {
        let announced = state.announcements - self.announcements_seen;
        self.announcements_seen = state.announcements;
        let unsent = state.length.saturating_sub(self.next.number);
        match (announced, unsent, state.last_record.as_deref().and_then(Record::decode)) {
            (0, _, _) | (1, 0, _) => {}
            (1, 1, Some(record)) => self.send_next(record, socket).await?,
            _ => drop(self.catch_up(relay, socket).await?),
        }
        Ok(self.send_present(state.keys_seen_by(self.connection), socket).await?)
    }

    /// Sends the rest of the log from the store, and gives its length.
    async fn catch_up(&mut self, relay: &Relay, socket: &mut Socket) -> Result<u32, Failure> {
        loop {
            let page = relay.read(self.next, PAGE_LENGTH).await?;
            self.seats = page.room.seat_keys();
            let is_empty = page.records.is_empty();
            for record in page.records {
                self.send_next(record, socket).await?;
            }
            if is_empty || self.next.number >= page.room.length {
                return Ok(page.room.length);
            }
        }
    }

    async fn send_next(&mut self, record: Record, socket: &mut Socket) -> Result<(), Failure> {
        if let Record::Signed { entry, .. } = &record
            && !self.seats.contains(&entry.author)
        {
            self.seats.push(entry.author);
        }
        socket.reply_rationed(self.next.room, Reply::Entry { number: self.next.number, record }).await?;
        self.next.number += 1;
        Ok(())
    }

    /// Once both seats are taken no other key matters, so watchers come and go without a frame.
    async fn send_present(&mut self, mut keys: Vec<PublicKey>, socket: &mut Socket) -> Result<(), End> {
        keys.retain(|key| if self.seats.len() < 2 { *key != NO_KEY } else { self.seats.contains(key) });
        keys.sort_unstable();
        keys.dedup();
        if self.present_sent.as_ref() != Some(&keys) {
            socket.reply(self.next.room, Reply::Present(keys.clone())).await?;
            self.present_sent = Some(keys);
        }
        Ok(())
    }
}
