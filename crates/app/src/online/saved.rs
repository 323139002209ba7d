//! All that a device keeps of a room.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use serde::{Deserialize, Serialize};

use super::action::Action;
use super::keys::{Invite, KeyMaterial};

/// Each text is base64. Its version is that of the format that holds it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedRoom {
    pub(super) invite: String,
    pub(super) key: String,
    /// The whole log, so that the device can refill a relay that lost it.
    pub(super) log: Vec<String>,
    pub(super) ignored: Vec<usize>,
    /// What the player has chosen, and the log does not hold yet.
    pub(super) plans: Vec<String>,
    /// The record has every result from before this entry.
    pub(super) filed: usize,
    /// In seconds since 1970.
    pub saved_at: u64,
}

impl SavedRoom {
    pub fn invite(&self) -> Option<Invite> {
        read_secret(&self.invite).map(Invite)
    }

    pub fn is_readable(&self) -> bool {
        [&self.invite, &self.key].into_iter().all(|text| read_secret(text).is_some())
            && self.log.iter().all(|entry| decode(entry).is_some())
            && self.plans.iter().all(|plan| read_plan(plan).is_some())
    }
}

pub(super) fn read_secret(text: &str) -> Option<KeyMaterial> {
    decode(text)?.try_into().ok()
}

pub(super) fn read_plan(text: &str) -> Option<Action> {
    Action::from_bytes(&decode(text)?)
}

pub(super) fn encode(bytes: &[u8]) -> String {
    Base64::encode_string(bytes)
}

pub(super) fn decode(text: &str) -> Option<Vec<u8>> {
    Base64::decode_vec(text).ok()
}
