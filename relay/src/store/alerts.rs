//! Where each seat is rung, and whether it has been.

use anyhow::{Result, anyhow};
use seabattle_wire::{PublicKey, PushTarget, RoomId};

use super::Store;
use super::backend::{Value, in_time};

#[derive(Clone, Copy)]
pub struct SeatId {
    pub room: RoomId,
    pub key: PublicKey,
}

pub struct Recipient {
    pub target: PushTarget,
    /// The origin of the page that left the target, or nothing.
    pub site: String,
}

impl Store {
    /// The VAPID key of every relay on this database. `fresh` becomes it if there is none.
    pub async fn push_key(&self, fresh: &[u8]) -> Result<Vec<u8>> {
        const ADD: &str = "INSERT INTO push_key VALUES (1, $1) ON CONFLICT DO NOTHING";
        loop {
            if let Some(mut row) = self.execute("SELECT pkcs8 FROM push_key", Vec::new()).await? {
                return Ok(row.remove(0));
            }
            self.execute(ADD, vec![fresh.into()]).await?;
        }
    }

    /// A seat that is new to alerts is not rung about the entries that are there already.
    pub async fn set_recipient(&self, seat: SeatId, Recipient { target, site }: &Recipient) -> Result<()> {
        const SET: &str = "INSERT INTO alerts
                SELECT id, $2, $3, $4, $5, $6, length - 1, length, false FROM rooms WHERE id = $1
            ON CONFLICT (room, seat) DO UPDATE SET public_key = $3, auth = $4, endpoint = $5, site = $6";
        let values = [&target.key[..], &target.auth, target.endpoint.as_bytes(), site.as_bytes()];
        self.execute_for(seat, SET, values.map(Value::from)).await.map(drop)
    }

    /// It spares an endpoint that the seat has left since.
    pub async fn drop_recipient(&self, seat: SeatId, endpoint: &str) -> Result<()> {
        const DROP: &str = "DELETE FROM alerts WHERE room = $1 AND seat = $2 AND endpoint = $3";
        self.execute_for(seat, DROP, [endpoint.as_bytes().into()]).await.map(drop)
    }

    /// Says whether the seat takes alerts, and this entry is later than any that it was to be rung about.
    pub async fn note_news(&self, seat: SeatId, number: u32) -> Result<bool> {
        const NOTE: &str =
            "UPDATE alerts SET news = $3 WHERE room = $1 AND seat = $2 AND news < $3 RETURNING seat";
        Ok(self.execute_for(seat, NOTE, [Value::Number(number.into())]).await?.is_some())
    }

    /// Whom to ring, if the seat has news from entry `from` on, is on no other relay and has not been rung. Of
    /// several callers, one is told.
    pub async fn claim_ring(&self, seat: SeatId, from: u32) -> Result<Option<Recipient>> {
        const CLAIM: &str = "UPDATE alerts SET is_rung = true, unheard = news + 1
            WHERE room = $1 AND seat = $2 AND news >= $3 AND news >= unheard AND NOT is_rung
            RETURNING public_key, auth, endpoint, site";
        if in_time(self.backend.keys_elsewhere(seat.room, self.relay)).await?.contains(&seat.key) {
            return Ok(None);
        }
        let row = self.execute_for(seat, CLAIM, [Value::Number(from.into())]).await?;
        row.map(|row| recipient_of(row).ok_or_else(|| anyhow!("a push target is damaged"))).transpose()
    }

    /// Lets later news ring the seat again.
    pub async fn rearm(&self, seat: SeatId) -> Result<()> {
        const REARM: &str = "UPDATE alerts SET is_rung = false WHERE room = $1 AND seat = $2 AND is_rung";
        self.execute_for(seat, REARM, []).await.map(drop)
    }

    /// The seat's room and key are the statement's first two values.
    async fn execute_for<const COUNT: usize>(
        &self,
        seat: SeatId,
        statement: &'static str,
        values: [Value; COUNT],
    ) -> Result<Option<Vec<Vec<u8>>>> {
        let own = [seat.room[..].into(), seat.key[..].into()];
        self.execute(statement, own.into_iter().chain(values).collect()).await
    }
}

fn recipient_of(row: Vec<Vec<u8>>) -> Option<Recipient> {
    let [key, auth, endpoint, site] = row.try_into().ok()?;
    let (key, auth) = (key.try_into().ok()?, auth.try_into().ok()?);
    let target = PushTarget { key, auth, endpoint: endpoint.try_into().ok()? };
    Some(Recipient { target, site: site.try_into().ok()? })
}
