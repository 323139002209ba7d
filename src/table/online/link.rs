//! The fragments of the two links to a room. They are hex, which no chat app cuts short or restyles.

use crate::chance::hex;
use crate::online::{Invite, KeyMaterial, SeatKey};

const INVITE: &str = "join=";
const PRIVATE: &str = "private-seat=";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomLink {
    Invite(Invite),
    /// Whoever opens it is the player with this secret.
    Private(Invite, KeyMaterial),
    Damaged,
}

impl RoomLink {
    pub fn invite(invite: Invite) -> String {
        format!("{INVITE}{}", hex(&invite.0))
    }

    pub fn private(invite: Invite, key: &SeatKey) -> String {
        format!("{PRIVATE}{}{}", hex(&invite.0), hex(&key.secret()))
    }

    /// Gives nothing for a fragment of another kind. Whatever follows the secrets is passed over.
    pub fn read(fragment: &str) -> Option<Self> {
        let fragment = fragment.trim_start_matches('#').to_ascii_lowercase().replace("%3d", "=");
        let link = match fragment.strip_prefix(INVITE) {
            Some(digits) => secret(&mut digits.chars()).map(|invite| Self::Invite(Invite(invite))),
            None => {
                let digits = &mut fragment.strip_prefix(PRIVATE)?.chars();
                secret(digits).zip(secret(digits)).map(|(invite, seat)| Self::Private(Invite(invite), seat))
            }
        };
        Some(link.unwrap_or(Self::Damaged))
    }
}

fn secret(digits: &mut std::str::Chars) -> Option<KeyMaterial> {
    let mut secret = KeyMaterial::default();
    for byte in &mut secret {
        *byte = (digits.next()?.to_digit(16)? * 16 + digits.next()?.to_digit(16)?) as u8;
    }
    Some(secret)
}
