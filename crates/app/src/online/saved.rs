//! All that a device keeps of a room.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use seabattle_engine::error::{Error, Result};
use seabattle_engine::json::{self, Value};
use seabattle_engine::versioned::Versioned;
use seabattle_wire::Record;
use serde::{Deserialize, Serialize};

use super::action::{Action, Plan};
use super::keys::{Invite, KeyMaterial, SeatKey};
use super::log::Log;
use super::room::RoomState;
use super::round::Round;
use super::v1;

/// Each text is base64.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedRoom {
    pub(super) invite: String,
    pub(super) key: String,
    /// Every record, so that the device can refill a relay that lost them.
    pub(super) log: Vec<String>,
    /// The numbers of the unsigned records whose own signature must be checked again.
    pub(super) doubtful: Vec<usize>,
    /// What the player has chosen, and the log does not hold yet.
    pub(super) plans: Vec<Plan>,
    /// A move by the friend that the relay lost, and that they have yet to make again.
    pub(super) lost_move: Option<Plan>,
    /// For each round, how it stood when it went into the history.
    pub(super) filed: Vec<Option<String>>,
    /// How many rounds' results the player has been shown.
    pub(super) seen: usize,
    /// In seconds since 1970.
    pub saved_at: u64,
}

impl SavedRoom {
    pub fn invite(&self) -> Option<Invite> {
        read_secret(&self.invite).map(Invite)
    }

    pub fn is_readable(&self) -> bool {
        [&self.invite, &self.key].into_iter().all(|text| read_secret(text).is_some())
            && self.records().is_some()
    }

    pub fn has_seat_of(&self, other: &Self) -> bool {
        self.key == other.key
    }

    /// The seat alone. Its log comes back from the relay if the room is opened again.
    pub fn dormant(&self) -> Self {
        Self { log: Vec::new(), doubtful: Vec::new(), plans: Vec::new(), ..self.clone() }
    }

    pub fn is_dormant(&self) -> bool {
        self.log.is_empty() && self.plans.is_empty()
    }

    pub(super) fn records(&self) -> Option<Vec<Record>> {
        self.log.iter().map(|record| Record::decode(&decode(record)?)).collect()
    }
}

impl Versioned for SavedRoom {
    const VERSION: u32 = 2;

    fn upgrade(data: &Value, version: u32) -> Result<Self> {
        let old: SavedByVersion1 = json::decode(data)?;
        old.upgraded()
            .filter(|_| version == 1)
            .ok_or_else(|| Error::bad_record("a room's keys or log cannot be read"))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedByVersion1 {
    invite: String,
    key: String,
    log: Vec<String>,
    ignored: Vec<usize>,
    plans: Vec<String>,
    /// The history had every battle that ended before this entry.
    filed: usize,
    saved_at: u64,
}

impl SavedByVersion1 {
    fn upgraded(self) -> Option<SavedRoom> {
        let (invite, key) = (Invite(read_secret(&self.invite)?), SeatKey::new(read_secret(&self.key)?));
        let records: Vec<Record> =
            self.log.iter().map(|entry| decode(entry).map(Record::Unsigned)).collect::<Option<_>>()?;
        let up_to = |length: usize| {
            Log::restore(invite, records.iter().take(length).cloned().collect(), &self.ignored)
        };

        let (now, when_filed) = (up_to(records.len()), up_to(self.filed));
        let round = now.state().map_or(0, RoomState::round_number);
        let turns =
            now.state().and_then(|state| Some(state.round().turns_made(state.seat_of(&key.public())?)));
        let plan = |text: &String| match v1::read_plan(&decode(text)?)? {
            Action::Move { cells, .. } => Some(Plan { round, action: Action::Move { place: turns?, cells } }),
            action => Some(Plan { round, action }),
        };
        let filed: Vec<_> =
            when_filed.state().into_iter().flat_map(RoomState::rounds).map(Round::result_so_far).collect();
        let seen = filed.iter().flatten().count();
        // Version 1 recorded no game of marks.
        let has_fleets = now.state().is_some_and(|state| state.game().fleet_rules().is_some());
        Some(SavedRoom {
            log: records.iter().map(|record| encode(&record.encode())).collect(),
            plans: self.plans.iter().filter_map(plan).collect(),
            lost_move: None,
            filed: if has_fleets { filed } else { Vec::new() },
            seen,
            doubtful: self.ignored,
            invite: self.invite,
            key: self.key,
            saved_at: self.saved_at,
        })
    }
}

pub(super) fn read_secret(text: &str) -> Option<KeyMaterial> {
    decode(text)?.try_into().ok()
}

pub(super) fn encode(bytes: &[u8]) -> String {
    Base64::encode_string(bytes)
}

fn decode(text: &str) -> Option<Vec<u8>> {
    Base64::decode_vec(text).ok()
}
