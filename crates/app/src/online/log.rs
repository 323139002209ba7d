//! A room's log: its records, the checks that catch a lying relay, and the fold so far.

use seabattle_engine::json;
use seabattle_wire::{Demand, Entry, Head, Position, PublicKey, Record, RoomId};

use super::action::{Action, Plan};
use super::keys::{Cipher, Invite, SeatKey};
use super::room::{Checked, RoomState};
use super::v1;

/// The first byte of every body, under its encryption.
pub(super) const VERSION: u8 = 2;
/// A body is padded to a multiple of this, so that a mark, a phrase and a resignation look alike.
const PADDING: usize = 64;

#[derive(Clone)]
pub(super) struct Log {
    invite: Invite,
    room: RoomId,
    cipher: Cipher,
    records: Vec<Record>,
    /// For each record that counted, its author and what it did.
    deeds: Vec<Option<(PublicKey, Plan)>>,
    head: Head,
    state: Option<RoomState>,
    earlier: v1::Reader,
    /// Whether the room was made by a later version than this one.
    is_newer: bool,
}

impl Log {
    pub fn new(invite: Invite) -> Self {
        Self {
            invite,
            room: invite.room(),
            cipher: invite.cipher(),
            records: Vec::new(),
            deeds: Vec::new(),
            head: Head::default(),
            state: None,
            earlier: v1::Reader::new(invite),
            is_newer: false,
        }
    }

    /// Folds records that this device has checked before, since checking each signature again would make a long room
    /// slow to open. `doubtful` numbers the unsigned ones that did not pass then.
    pub fn restore(invite: Invite, records: Vec<Record>, doubtful: &[usize]) -> Self {
        let mut log = Self::new(invite);
        for record in records {
            log.fold(record, !doubtful.contains(&log.len()));
        }
        log
    }

    pub fn room(&self) -> RoomId {
        self.room
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn doubtful(&self) -> &[usize] {
        self.earlier.doubtful()
    }

    pub fn state(&self) -> Option<&RoomState> {
        self.state.as_ref()
    }

    /// A shot that was fired under version 1, and never answered.
    pub fn unanswered(&self) -> Option<&(PublicKey, Plan)> {
        self.earlier.unanswered()
    }

    pub fn is_newer(&self) -> bool {
        self.is_newer
    }

    pub fn allows(&self, author: &PublicKey, action: &Action) -> bool {
        match &self.state {
            _ if self.is_newer => false,
            Some(state) => state.allows(author, action),
            None => self.records.is_empty() && matches!(action, Action::Create { .. }),
        }
    }

    /// What the records from this number on did.
    pub fn deeds_from(&self, first: usize) -> impl Iterator<Item = &(PublicKey, Plan)> {
        self.deeds[first..].iter().flatten()
    }

    /// Whether an honest relay could have sent `record` as number `number` after the records before that.
    pub fn admits(&self, number: usize, record: &Record) -> bool {
        let head = &self.head_at(number);
        let Record::Signed { entry, opened, .. } = record else { return head.takes_unsigned() };
        let has_its_envelopes = match &entry.demand {
            Demand::Open { deposit, .. } => match self.records[..number].get(*deposit as usize) {
                Some(Record::Signed { entry: deposit, .. }) => {
                    matches!(&deposit.demand, Demand::Deposit(hashes) if entry.demand.is_met_by(opened, hashes))
                }
                _ => false,
            },
            Demand::Nothing | Demand::Deposit(_) => opened.is_empty(),
        };
        has_its_envelopes && head.seat_for(entry).is_ok() && entry.is_signed(self.position(number))
    }

    fn head_at(&self, number: usize) -> Head {
        if number == self.len() {
            return self.head.clone();
        }
        let mut head = Head::default();
        self.records[..number].iter().for_each(|record| head.push(record));
        head
    }

    /// Adds a record that it [admits](Log::admits).
    pub fn push(&mut self, record: Record) {
        self.fold(record, false);
    }

    /// The entry that would say this next. An opening needs no body.
    pub fn next_entry(&self, key: &SeatKey, demand: Demand, action: &Action) -> Entry {
        let body = match demand {
            Demand::Open { .. } => Vec::new(),
            _ => {
                let mut plain = [&[VERSION], json::write(action).as_bytes()].concat();
                plain.resize(plain.len().next_multiple_of(PADDING), b' ');
                self.cipher.encrypt(&plain)
            }
        };
        self.sign(key, demand, body)
    }

    pub fn sign(&self, key: &SeatKey, demand: Demand, body: Vec<u8>) -> Entry {
        Entry::sign(key.signing(), self.position(self.len()), self.head.last, demand, body)
    }

    fn position(&self, number: usize) -> Position {
        Position { room: self.room, number: number as u32 }
    }

    fn fold(&mut self, record: Record, is_trusted: bool) {
        let (number, round) = (self.head.length, self.state().map_or(0, RoomState::round_number));
        let deed = match &record {
            Record::Unsigned(bytes) => self.earlier.read(bytes, number, is_trusted, &mut self.state),
            Record::Signed { stamp, entry, opened } => {
                let action = self.read(entry);
                let done = match (&mut self.state, action) {
                    (Some(state), action) => {
                        state.take(Checked { number, stamp: *stamp, entry, action, opened })
                    }
                    (None, Some(Action::Create { game, pace, name })) if number == 0 => {
                        self.state = Some(RoomState::new(self.invite, game, pace, entry.author, &name));
                        Some(Action::Create { game, pace, name })
                    }
                    (None, _) => None,
                };
                done.map(|action| (entry.author, action))
            }
        };
        self.deeds.push(deed.map(|(author, action)| (author, Plan { round, action })));
        self.head.push(&record);
        self.records.push(record);
    }

    fn read(&mut self, entry: &Entry) -> Option<Action> {
        let plain = self.cipher.decrypt(&entry.body)?;
        let (&version, text) = plain.split_first()?;
        // Only the room's first entry can say so. Later it would let a player who is losing halt the game.
        self.is_newer |= version > VERSION && self.records.is_empty();
        json::read(str::from_utf8(text).ok()?).ok().filter(|_| version == VERSION)
    }
}
