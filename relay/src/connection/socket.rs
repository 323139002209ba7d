//! Sending to a client, and the ways in which that stops.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use seabattle_wire::{Refusal, Reply, RoomId};
use tokio::time::timeout;

use crate::bucket::TokenBucket;
use crate::quota::Allowance;

/// What a frame counts as besides its own bytes: its headers, and any short answer.
const FRAME_COST: u64 = 128;
/// A connection saves up this much a second, to this most, for when a neighbour has used up their address's traffic. It is
/// enough for a game.
const OWN_BYTES_PER_SECOND: u64 = 2 * 1024;
const OWN_BYTES: u64 = 32 * 1024;

/// Why a connection ends.
#[derive(Clone, Copy)]
pub enum End {
    Left,
    Silent,
    SlowReader,
    Unreadable,
    StorageFailed,
    TooMuchTraffic,
    Shutdown,
}

impl End {
    pub fn name(self) -> &'static str {
        match self {
            End::Left => "left",
            End::Silent => "silent",
            End::SlowReader => "slow-reader",
            End::Unreadable => "broken",
            End::StorageFailed => "storage-failed",
            End::TooMuchTraffic => "too-much-traffic",
            End::Shutdown => "shutdown",
        }
    }

    /// What to say, if there is anyone to hear it.
    pub fn farewell(self) -> Option<CloseFrame> {
        let (code, reason) = match self {
            End::Left | End::Silent | End::SlowReader => return None,
            End::Unreadable => (close_code::POLICY, "a frame was malformed, or far over --entry-size"),
            End::StorageFailed => (close_code::AGAIN, "the database failed; try again later"),
            End::TooMuchTraffic => (close_code::AGAIN, Refusal::TooMuchTraffic.describe().1),
            End::Shutdown => (close_code::AWAY, "the relay is stopping"),
        };
        Some(CloseFrame { code, reason: reason.into() })
    }
}

/// Why a request came to nothing.
pub enum Failure {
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

pub struct Socket {
    pub inner: WebSocket,
    send_timeout: Duration,
    allowance: Arc<Allowance>,
    /// It starts empty, so that connecting again gains nothing.
    own_bytes: TokenBucket,
}

impl Socket {
    pub fn new(inner: WebSocket, send_timeout: Duration, allowance: Arc<Allowance>) -> Self {
        let own_bytes = TokenBucket::empty(OWN_BYTES, OWN_BYTES_PER_SECOND, Duration::from_secs(1));
        Self { inner, send_timeout, allowance, own_bytes }
    }

    /// Counts a frame of this size, in either direction, against the address's traffic.
    pub fn ration(&self, size: usize) -> Result<(), Refusal> {
        let cost = size as u64 + FRAME_COST;
        (self.allowance.traffic.take(cost) || self.own_bytes.take(cost))
            .then_some(())
            .ok_or(Refusal::TooMuchTraffic)
    }

    /// For a frame that may be much larger than the request that it answers.
    pub async fn reply_rationed(&mut self, room: RoomId, reply: Reply) -> Result<(), Failure> {
        let frame = reply.encode(room);
        self.ration(frame.len())?;
        Ok(self.send(Message::Binary(frame.into())).await?)
    }

    pub async fn reply(&mut self, room: RoomId, reply: Reply) -> Result<(), End> {
        self.send(Message::Binary(reply.encode(room).into())).await
    }

    pub async fn send(&mut self, message: Message) -> Result<(), End> {
        let sent = timeout(self.send_timeout, self.inner.send(message)).await;
        sent.map_err(|_| End::SlowReader)?.map_err(|_| End::Left)
    }
}
