//! How much of the disk the store has taken, in all and for each address, and whom it still lets in.

use std::collections::HashMap;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::Result;
use bytesize::MIB;
use seabattle_wire::Refusal;

use super::backend::{Backend, Write};
use super::room::{Opener, Room};
use crate::options::Limits;

/// What a row and its index take besides an entry's bytes.
const ENTRY_OVERHEAD: u64 = 160;
/// The same for a room, with both seats' push subscriptions at their longest.
const ROOM_OVERHEAD: u64 = 6144;
/// [`cost`] as a sum over the table of rooms.
pub(super) const COST_OF_ROOMS: &str = "CAST(coalesce(sum(size * 5 / 4 + length * 160 + 6144), 0) AS bigint)";
/// Several games with their rematches fit in this.
const LONG_ROOM: u64 = 512 * 1024;
/// A meter is read afresh after this part of its limit has been written, which bounds what other relays add unseen.
const READINGS: u64 = 64;

/// A quarter is added for the unused ends of pages.
fn cost(write: &Write) -> u64 {
    write.size() * 5 / 4 + ENTRY_OVERHEAD + if write.at.number == 0 { ROOM_OVERHEAD } else { 0 }
}

/// What space is wanted for. The value is how many quarters of a limit may be used before it is refused.
#[derive(Clone, Copy)]
pub(super) enum Need {
    NewRoom = 2,
    /// A lost room that is put back, or a room that has outgrown an evening's games.
    Spare = 3,
    GameInPlay = 4,
}

impl Need {
    pub fn of(room: &Room, is_refill: bool) -> Self {
        match room.length {
            0 if is_refill => Self::Spare,
            0 => Self::NewRoom,
            _ if room.size > LONG_ROOM => Self::Spare,
            _ => Self::GameInPlay,
        }
    }
}

pub(super) struct Space {
    whole: u64,
    share: u64,
    /// The whole store's has no opener.
    meters: Mutex<HashMap<Option<Opener>, Arc<Meter>>>,
}

#[derive(Default)]
struct Meter {
    measured: tokio::sync::Mutex<Option<u64>>,
    written_since: AtomicU64,
    being_written: AtomicU64,
}

/// Space for one write. Keep it until the write has ended.
pub(super) struct Reservation {
    meter: Arc<Meter>,
    cost: u64,
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.meter.written_since.fetch_add(self.cost, SeqCst);
        self.meter.being_written.fetch_sub(self.cost, SeqCst);
    }
}

impl Space {
    pub fn new(limits: &Limits) -> Self {
        let size = limits.store_size.as_u64();
        Self {
            // The rest is for the journal, and for what is written between two readings.
            whole: size - size / 8,
            share: limits.address_store.map_or((size / 16).max(MIB), |share| share.as_u64()),
            meters: Mutex::default(),
        }
    }

    /// A room's writes count for whoever opened it, and their size decides nothing. So both seats are refused alike, and
    /// neither can claim a move that the other was not let make.
    pub async fn reserve(
        &self,
        backend: &dyn Backend,
        write: &Write,
        need: Need,
    ) -> Result<Result<Vec<Reservation>, Refusal>> {
        let share = write.opener.map(|opener| (Some(opener), self.share, Refusal::ShareFull));
        let mut reservations = Vec::new();
        for (opener, limit, refusal) in share.into_iter().chain([(None, self.whole, Refusal::StoreFull)]) {
            let meter = self.meters().entry(opener).or_default().clone();
            let mut measured = meter.measured.lock().await;
            let fits = |measured: u64| {
                measured + meter.being_written.load(SeqCst) + meter.written_since.load(SeqCst)
                    < limit / 4 * need as u64
            };
            let written = meter.written_since.load(SeqCst);
            if measured.is_none_or(|measured| written > limit / READINGS || (written > 0 && !fits(measured)))
            {
                *measured = Some(backend.size(opener).await?);
                meter.written_since.fetch_sub(written, SeqCst);
            }
            if !measured.is_some_and(fits) {
                return Ok(Err(refusal));
            }
            meter.being_written.fetch_add(cost(write), SeqCst);
            reservations.push(Reservation { meter: meter.clone(), cost: cost(write) });
        }
        Ok(Ok(reservations))
    }

    /// Call it when rooms may have been deleted.
    pub fn measure_afresh(&self) {
        self.meters().clear();
    }

    fn meters(&self) -> MutexGuard<'_, HashMap<Option<Opener>, Arc<Meter>>> {
        self.meters.lock().expect("nothing panics under this lock")
    }
}
