/// Why a request was not carried out. The values are the codes on the wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Stands for a code that a later relay has added. No relay sends it.
    Unknown = 0,
    Taken = 1,
    Gap = 2,
    EntryTooLarge = 3,
    RoomFull = 4,
    RoomCrowded = 5,
    TooFast = 6,
    TooManyRooms = 7,
    StoreFull = 8,
    StorageFailed = 9,
    BadFrame = 10,
    TooManySubscriptions = 11,
    NotASeat = 12,
    BadSignature = 13,
    OtherLog = 14,
    BadEnvelopes = 15,
    DepositLost = 16,
    Expired = 17,
    BadPushTarget = 18,
    ShareFull = 19,
    TooMuchTraffic = 20,
}

impl Refusal {
    const KNOWN: [Self; 20] = [
        Self::Taken,
        Self::Gap,
        Self::EntryTooLarge,
        Self::RoomFull,
        Self::RoomCrowded,
        Self::TooFast,
        Self::TooManyRooms,
        Self::StoreFull,
        Self::StorageFailed,
        Self::BadFrame,
        Self::TooManySubscriptions,
        Self::NotASeat,
        Self::BadSignature,
        Self::OtherLog,
        Self::BadEnvelopes,
        Self::DepositLost,
        Self::Expired,
        Self::BadPushTarget,
        Self::ShareFull,
        Self::TooMuchTraffic,
    ];

    pub(crate) fn of_code(code: u8) -> Self {
        Self::KNOWN.into_iter().find(|&refusal| refusal as u8 == code).unwrap_or(Self::Unknown)
    }

    /// A name for programs and a reason for people.
    pub fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Unknown => ("unknown", "a refusal that this version does not know"),
            Self::Taken => ("taken", "another entry has that number"),
            Self::Gap => ("gap", "the log is shorter than that number"),
            Self::EntryTooLarge => ("entry-too-large", "the entry is over this relay's --entry-size"),
            Self::RoomFull => {
                ("room-full", "this seat has used its half of this relay's --room-entries or --room-size")
            }
            Self::RoomCrowded => ("room-crowded", "the room is at this relay's --room-connections"),
            Self::TooFast => ("too-fast", "too many requests at once; try again in a second"),
            Self::TooManyRooms => ("too-many-rooms", "this address is at this relay's --rooms-per-hour"),
            Self::StoreFull => ("store-full", "this relay's --store-size has no space for that"),
            Self::ShareFull => {
                ("share-full", "the address that opened this room is at this relay's --address-store")
            }
            Self::TooMuchTraffic => ("too-much-traffic", "this address is at this relay's --address-traffic"),
            Self::StorageFailed => ("storage-failed", "the database failed; try again later"),
            Self::BadFrame => ("bad-frame", "not a frame of version 2 of the wire format"),
            Self::NotASeat => ("not-a-seat", "only the room's two seats can do that"),
            Self::BadSignature => ("bad-signature", "the key did not sign that"),
            Self::OtherLog => ("other-log", "the entry follows another than this log's last"),
            Self::BadEnvelopes => {
                ("bad-envelopes", "the envelopes are not those of the other seat's deposit, or of this one")
            }
            Self::DepositLost => {
                ("deposit-lost", "the relay has lost that deposit, and its owner must send it again")
            }
            Self::Expired => ("expired", "the room was idle for longer than this relay's --expiry"),
            Self::BadPushTarget => ("bad-push-target", "this relay does not post to that address"),
            Self::TooManySubscriptions => {
                ("too-many-subscriptions", "this connection is at this relay's --subscriptions")
            }
        }
    }
}
