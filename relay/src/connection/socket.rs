//! Sending to a client, and the ways in which that stops.

use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use seabattle_wire::{Refusal, Reply, RoomId};
use tokio::time::timeout;

/// Why a connection ends.
#[derive(Clone, Copy)]
pub enum End {
    Left,
    Silent,
    SlowReader,
    Unreadable,
    StorageFailed,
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
            End::Shutdown => "shutdown",
        }
    }

    /// What to say, if there is anyone to hear it.
    pub fn farewell(self) -> Option<CloseFrame> {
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
    pub send_timeout: Duration,
}

impl Socket {
    pub async fn reply(&mut self, room: RoomId, reply: Reply) -> Result<(), End> {
        self.send(Message::Binary(reply.encode(room).into())).await
    }

    pub async fn send(&mut self, message: Message) -> Result<(), End> {
        let sent = timeout(self.send_timeout, self.inner.send(message)).await;
        sent.map_err(|_| End::SlowReader)?.map_err(|_| End::Left)
    }
}
