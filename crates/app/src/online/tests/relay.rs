//! A model of the relay, for one room. The browser tests play against the real one.

use std::collections::{BTreeMap, VecDeque};

use seabattle_wire::{
    Clock, Demand, Entry, Envelope, Head, Position, PublicKey, Record, Refusal, Reply, Request, RoomId, Stamp,
};

use super::NOON;

pub struct Relay {
    pub room: RoomId,
    pub log: Vec<Record>,
    pub clock: Clock,
    pub disk_is_full: bool,
    /// Whether it leaves signatures for the devices to check.
    pub is_trusting: bool,
    /// The number of each entry that it was asked to ring about.
    pub rings: Vec<u32>,
    head: Head,
    /// By the number of their entry.
    deposits: BTreeMap<u32, Vec<Envelope>>,
    connections: BTreeMap<usize, Connection>,
}

#[derive(Default)]
struct Connection {
    is_subscribed: bool,
    seat: Option<PublicKey>,
    replies: VecDeque<Reply>,
}

impl Relay {
    pub fn new(room: RoomId) -> Self {
        Self {
            room,
            log: Vec::new(),
            clock: Clock { now: NOON, steady_from: 0 },
            disk_is_full: false,
            is_trusting: false,
            rings: Vec::new(),
            head: Head::default(),
            deposits: BTreeMap::new(),
            connections: BTreeMap::new(),
        }
    }

    pub fn handle(&mut self, id: usize, request: Request) {
        let (number, outcome) = match request {
            Request::Subscribe { from, proof } => {
                let connection = self.connections.entry(id).or_default();
                let backlog = (0..).zip(&self.log).skip(from as usize);
                let entries = backlog.map(|(number, record)| Reply::Entry { number, record: record.clone() });
                connection.replies.extend(entries.chain([Reply::Length(self.head.length)]));
                let proof = proof.filter(|proof| self.is_trusting || proof.holds(self.room));
                (connection.is_subscribed, connection.seat) = (true, proof.map(|proof| proof.key));
                return self.tell_who_is_present();
            }
            Request::Append { number, entry, envelopes, .. } => {
                (number, self.append(number, entry, envelopes))
            }
            Request::RefillUnsigned { number, entry } => (number, self.refill_unsigned(number, entry)),
            Request::Unsubscribe => return self.disconnect(id),
            Request::Ping(number) => return self.reply(id, Reply::Pong(number, self.clock)),
            Request::Ring(number) => return self.rings.push(number),
            Request::Alerts(_) => return,
        };
        self.reply(
            id,
            outcome.map_or_else(|refusal| Reply::Refused { number, refusal }, |()| Reply::Stored(number)),
        );
    }

    pub fn append(
        &mut self,
        number: u32,
        entry: Box<Entry>,
        envelopes: Vec<Envelope>,
    ) -> Result<(), Refusal> {
        if matches!(self.log.get(number as usize), Some(Record::Signed { entry: held, .. }) if *held == entry)
        {
            return Ok(());
        }
        self.check_number(number)?;
        self.head.seat_for(&entry)?;
        if !(self.is_trusting || entry.is_signed(Position { room: self.room, number })) {
            return Err(Refusal::BadSignature);
        }
        let (mut stamp, mut opened) = (self.stamp(), Vec::new());
        match &entry.demand {
            Demand::Open { .. } => opened = self.open(&entry, envelopes)?,
            _ if envelopes.is_empty() => {}
            demand if demand.is_met_by(&envelopes, &[]) => {
                stamp.is_held = true;
                self.deposits.insert(number, envelopes);
            }
            _ => return Err(Refusal::BadEnvelopes),
        }
        self.write(Record::Signed { stamp, entry, opened });
        Ok(())
    }

    /// An opening that brings its envelopes is a refill, and is handed none.
    pub fn open(&self, entry: &Entry, brought: Vec<Envelope>) -> Result<Vec<Envelope>, Refusal> {
        let Demand::Open { deposit, places } = &entry.demand else { return Err(Refusal::BadEnvelopes) };
        let hashes = match self.log.get(*deposit as usize) {
            Some(Record::Signed { entry: theirs, .. }) if theirs.author != entry.author => {
                match &theirs.demand {
                    Demand::Deposit(hashes) => hashes,
                    _ => return Err(Refusal::BadEnvelopes),
                }
            }
            _ => return Err(Refusal::BadEnvelopes),
        };
        let opened = if brought.is_empty() {
            let held = self.deposits.get(deposit).ok_or(Refusal::DepositLost)?;
            places.iter().filter_map(|&place| held.get(usize::from(place)).copied()).collect()
        } else {
            brought
        };
        entry.demand.is_met_by(&opened, hashes).then_some(opened).ok_or(Refusal::BadEnvelopes)
    }

    fn refill_unsigned(&mut self, number: u32, entry: Vec<u8>) -> Result<(), Refusal> {
        let record = Record::Unsigned(entry);
        if self.log.get(number as usize) != Some(&record) {
            self.check_number(number)?;
            self.head.takes_unsigned().then_some(()).ok_or(Refusal::NotASeat)?;
            self.write(record);
        }
        Ok(())
    }

    fn check_number(&self, number: u32) -> Result<(), Refusal> {
        match number {
            _ if number < self.head.length => Err(Refusal::Taken),
            _ if number > self.head.length => Err(Refusal::Gap),
            _ if self.disk_is_full => Err(Refusal::StorageFailed),
            _ => Ok(()),
        }
    }

    pub fn stamp(&self) -> Stamp {
        Stamp { time: self.clock.now, is_steady: self.clock.steady_from <= self.clock.now, is_held: false }
    }

    /// Logs a record and hands it out, with no check.
    pub fn write(&mut self, record: Record) {
        for connection in self.connections.values_mut().filter(|connection| connection.is_subscribed) {
            connection.replies.push_back(Reply::Entry { number: self.head.length, record: record.clone() });
        }
        self.head.push(&record);
        self.log.push(record);
    }

    /// It drops every connection, and is back a second later with the first `kept` entries of its log.
    pub fn restart(&mut self, kept: usize) {
        self.connections.clear();
        self.clock.now += 1000;
        self.clock.steady_from = self.clock.now + Stamp::STEADY_AFTER;
        self.log.truncate(kept);
        self.deposits.retain(|&number, _| (number as usize) < kept);
        self.head = Head::default();
        self.log.iter().for_each(|record| self.head.push(record));
    }

    pub fn reply(&mut self, id: usize, reply: Reply) {
        self.connections.entry(id).or_default().replies.push_back(reply);
    }

    pub fn next_reply(&mut self, id: usize) -> Option<Reply> {
        self.connections.get_mut(&id)?.replies.pop_front()
    }

    pub fn disconnect(&mut self, id: usize) {
        self.connections.remove(&id);
        self.tell_who_is_present();
    }

    fn tell_who_is_present(&mut self) {
        let present: Vec<_> = self.connections.iter().filter_map(|(&id, it)| Some((id, it.seat?))).collect();
        for (id, connection) in self.connections.iter_mut().filter(|(_, it)| it.is_subscribed) {
            let others = present.iter().filter(|(other, _)| other != id).map(|&(_, seat)| seat);
            connection.replies.push_back(Reply::Present(others.collect()));
        }
    }
}
