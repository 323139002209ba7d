//! Turn alerts: who may ask for one, and when a seat is rung.

use std::sync::Arc;

use seabattle_wire::{PublicKey, Refusal};
use tracing::warn;

use crate::push::Delivery;
use crate::relay::Relay;
use crate::store::{Recipient, Room, SeatId};

impl Relay {
    /// Says whether the recipient was kept. It is not while its key has yet to take a free seat.
    pub async fn take_alerts(&self, seat: SeatId, recipient: &Recipient) -> Result<bool, Refusal> {
        if !self.pusher.can_reach(&recipient.target) {
            return Err(Refusal::BadPushTarget);
        }
        let is_seated = is_seated(&seat.key, &self.room(seat.room).await?)?;
        if is_seated {
            self.stored(self.store.set_recipient(seat, recipient).await)?;
        }
        Ok(is_seated)
    }

    /// Tells the seat opposite `caller` of the entry with this number.
    pub async fn ring(self: &Arc<Self>, caller: SeatId, number: u32) -> Result<(), Refusal> {
        let room = self.room(caller.room).await?;
        let is_seated = is_seated(&caller.key, &room)?;
        if number >= room.length {
            return Err(Refusal::Gap);
        }
        let other = room.seat_keys().into_iter().find(|key| is_seated && *key != caller.key);
        // It is noted even for a seat that is here, which must not be rung later about what it has seen.
        if let Some(seat) = other.map(|key| SeatId { key, ..caller })
            && self.stored(self.store.note_news(seat, number).await)?
        {
            self.ring_if_away(seat, number).await?;
        }
        Ok(())
    }

    /// Rings a seat that has news from entry `from` on. It does not wait for the push service.
    pub async fn ring_if_away(self: &Arc<Self>, seat: SeatId, from: u32) -> Result<(), Refusal> {
        if !self.hub.keys(&seat.room).contains(&seat.key)
            && let Some(recipient) = self.stored(self.store.claim_ring(seat, from).await)?
        {
            tokio::spawn(self.clone().post(seat, recipient));
        }
        Ok(())
    }

    /// A failure refuses nothing, since a room can be read from a full disk.
    pub async fn welcome_back(&self, seat: SeatId) {
        let _ = self.stored(self.store.rearm(seat).await);
    }

    async fn post(self: Arc<Self>, seat: SeatId, Recipient { target, site }: Recipient) {
        let _holds_up_shutdown = self.watch_shutdown();
        let message = serde_json::json!({ "room": hex::encode(seat.room) }).to_string();
        let (outcome, noted) = match self.pusher.post(&target, &site, message.as_bytes()).await {
            Ok(Delivery::Accepted) => ("accepted", Ok(())),
            Ok(Delivery::Gone) => ("gone", self.store.drop_recipient(seat, &target.endpoint).await),
            Err(cause) => {
                warn!("a turn alert was not delivered: {cause:#}");
                ("failed", self.store.rearm(seat).await)
            }
        };
        let _ = self.stored(noted);
        self.metrics.alerts.count(outcome);
    }
}

/// A key without a seat is refused only if none is free: the players of a room from version 1 have no seats until
/// they next write.
fn is_seated(key: &PublicKey, room: &Room) -> Result<bool, Refusal> {
    match room.seat_keys() {
        seats if seats.contains(key) => Ok(true),
        seats if seats.len() < 2 => Ok(false),
        _ => Err(Refusal::NotASeat),
    }
}
