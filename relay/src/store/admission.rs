//! Whether a log takes an entry, and as what record.

use seabattle_wire::{Clock, Demand, Entry, Envelope, Head, Position, Record, Refusal, Stamp};

use super::backend::{Surroundings, Write};
use super::room::{Opener, Seat};

/// The most that a room holds. Each seat has half.
#[derive(Clone, Copy)]
pub struct Capacity {
    pub entries: u32,
    pub bytes: u64,
}

pub enum Offer {
    Unsigned(Vec<u8>),
    /// The signature has been checked.
    Signed {
        entry: Box<Entry>,
        envelopes: Vec<Envelope>,
    },
}

pub struct Append {
    pub at: Position,
    pub offer: Offer,
    pub capacity: Capacity,
    pub is_refill: bool,
    /// Its sender, in case it makes the room.
    pub opener: Opener,
}

impl Append {
    pub(super) fn entry(&self) -> Option<&Entry> {
        if let Offer::Signed { entry, .. } = &self.offer { Some(entry) } else { None }
    }

    /// The number of the deposit that it opens.
    pub(super) fn deposit(&self) -> Option<u32> {
        if let Demand::Open { deposit, .. } = self.entry()?.demand { Some(deposit) } else { None }
    }

    pub(super) fn repeats(&self, held: &Record) -> bool {
        match (&self.offer, held) {
            (Offer::Unsigned(offered), Record::Unsigned(held)) => offered == held,
            (Offer::Signed { entry: offered, .. }, Record::Signed { entry: held, .. }) => offered == held,
            _ => false,
        }
    }

    /// What to write, given that no entry has its number yet.
    pub(super) fn admit(&self, found: &Surroundings, clock: Clock) -> Result<Write, Refusal> {
        let (at, room, capacity) = (self.at, &found.room, self.capacity);
        if at.number != room.length {
            return Err(Refusal::Gap);
        }
        let mut head = Head { seats: room.seat_keys(), ..Head::default() };
        found.previous.iter().for_each(|record| head.push(record));
        let time = clock.now.max(head.time);
        let opener = if at.number == 0 { Some(self.opener) } else { room.opener };
        let mut write = Write { at, time, opener, ..Write::default() };

        let fits = match &self.offer {
            Offer::Unsigned(_) if !head.takes_unsigned() => return Err(Refusal::OtherLog),
            Offer::Unsigned(bytes) => {
                write.record = Record::Unsigned(bytes.clone()).encode().into();
                // Under version 1, the second entry was the guest's.
                write.joins = at.number > 0;
                at.number < capacity.entries && room.size + write.size() <= capacity.bytes
            }
            Offer::Signed { entry, envelopes } => {
                let place = head.seat_for(entry)?;
                let opened = opened_by(entry, envelopes, found)?;
                let is_held = matches!(entry.demand, Demand::Deposit(_)) && !envelopes.is_empty();
                let stamp = Stamp { time, is_steady: clock.now >= clock.steady_from, is_held };
                write.record = Record::Signed { stamp, entry: entry.clone(), opened }.encode().into();
                write.sealed = is_held.then(|| envelopes.concat());
                write.author = entry.author.into();

                let mut seats = room.seats.clone();
                if place == seats.len() {
                    seats.push(Seat { key: entry.author, entries: 0, size: 0 });
                }
                seats[place].entries += 1;
                seats[place].size += write.size();
                (write.seats, write.joins) = (Seat::encode_all(&seats), seats.len() == 2);
                seats[place].entries <= capacity.entries / 2 && seats[place].size <= capacity.bytes / 2
            }
        };
        if fits { Ok(write) } else { Err(Refusal::RoomFull) }
    }
}

/// The envelopes that go into the log with `entry`. It also checks those that were `brought`.
fn opened_by(entry: &Entry, brought: &[Envelope], found: &Surroundings) -> Result<Vec<Envelope>, Refusal> {
    let Demand::Open { places, .. } = &entry.demand else {
        let is_sound = brought.is_empty() || entry.demand.is_met_by(brought, &[]);
        return is_sound.then(Vec::new).ok_or(Refusal::BadEnvelopes);
    };
    let Some(Record::Signed { entry: deposit, .. }) = &found.deposit else {
        return Err(Refusal::BadEnvelopes);
    };
    let Demand::Deposit(hashes) = &deposit.demand else { return Err(Refusal::BadEnvelopes) };
    if deposit.author == entry.author || places.iter().any(|&place| usize::from(place) >= hashes.len()) {
        return Err(Refusal::BadEnvelopes);
    }
    if !brought.is_empty() {
        return entry.demand.is_met_by(brought, hashes).then(|| brought.into()).ok_or(Refusal::BadEnvelopes);
    }
    let (sealed, _) = found.sealed.as_deref().unwrap_or_default().as_chunks();
    places.iter().map(|&place| sealed.get(usize::from(place)).copied().ok_or(Refusal::DepositLost)).collect()
}
