//! The fragments of the links to a room. They are hex, which no chat app cuts short or restyles.

use hex::FromHex;

use crate::online::{Invite, KeyMaterial, RoomId, SeatKey};

const INVITE: &str = "join=";
const ALERT: &str = "room=";
const PRIVATE: &str = "private-seat=";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomLink {
    Invite(Invite),
    /// Whoever opens it is the player with this secret.
    Private(Invite, KeyMaterial),
    /// What a turn alert opens. Only a device with a seat there knows the invite.
    Alert(RoomId),
    Damaged,
}

impl RoomLink {
    pub fn invite(invite: Invite) -> String {
        format!("{INVITE}{}", hex::encode(invite.0))
    }

    pub fn private(invite: Invite, key: &SeatKey) -> String {
        format!("{PRIVATE}{}{}", hex::encode(invite.0), hex::encode(key.secret()))
    }

    /// Finds the link in whatever a player has pasted: a whole address, or a message with one in it.
    pub fn find(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase().replace("%3d", "=");
        let starts = [INVITE, PRIVATE].into_iter().flat_map(|start| text.match_indices(start));
        // A chat app may quote a link cut short, beside the whole one.
        starts.filter_map(|(at, _)| Self::read(&text[at..])).min_by_key(|link| *link == Self::Damaged)
    }

    /// Gives nothing for a fragment of another kind. Whatever follows the secrets is passed over.
    pub fn read(fragment: &str) -> Option<Self> {
        let fragment = fragment.trim_start_matches('#').to_ascii_lowercase().replace("%3d", "=");
        let link = match fragment.strip_prefix(INVITE) {
            Some(digits) => secret(digits, 0).map(|invite| Self::Invite(Invite(invite))),
            None if fragment.starts_with(ALERT) => secret(&fragment[ALERT.len()..], 0).map(Self::Alert),
            None => {
                let digits = fragment.strip_prefix(PRIVATE)?;
                secret(digits, 0)
                    .zip(secret(digits, 1))
                    .map(|(invite, seat)| Self::Private(Invite(invite), seat))
            }
        };
        Some(link.unwrap_or(Self::Damaged))
    }
}

/// The secret at this place among those that `digits` spell.
fn secret(digits: &str, place: usize) -> Option<KeyMaterial> {
    KeyMaterial::from_hex(digits.as_bytes().chunks(2 * size_of::<KeyMaterial>()).nth(place)?).ok()
}
