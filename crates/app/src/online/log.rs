//! A room's log: signed, encrypted entries, each chained to all before it.

use seabattle_wire::RoomId;

use super::action::Action;
use super::codec::Unread;
use super::keys::{Cipher, Hash, Invite, PublicKey, SeatKey, Signature, hash, is_signed_by, number_bytes};
use super::room::RoomState;

/// Every later version keeps an entry's first three fields, and what its signature covers.
pub(super) const VERSION: u8 = 1;
/// An action is padded to a multiple of this, so that a shot, its answer and a phrase look alike.
const PADDING: usize = 32;

/// What an entry holds under its encryption.
pub(super) struct Signed {
    pub version: u8,
    pub author: PublicKey,
    pub signature: Signature,
    pub body: Vec<u8>,
}

#[derive(Clone)]
pub(super) struct Log {
    room: RoomId,
    cipher: Cipher,
    entries: Vec<Vec<u8>>,
    /// A hash chained through all of them.
    head: Hash,
    /// The numbers of the entries that were no seat's legal next action.
    ignored: Vec<usize>,
    state: Option<RoomState>,
    /// Whether a player has written in a later version than this one.
    newer: bool,
}

impl Log {
    pub fn new(invite: Invite) -> Self {
        let (room, cipher) = (invite.room(), invite.cipher());
        Self {
            room,
            cipher,
            entries: Vec::new(),
            head: Hash::default(),
            ignored: Vec::new(),
            state: None,
            newer: false,
        }
    }

    /// Folds entries that this device has judged before. Only those that it then ignored have their signatures
    /// checked again, since checking them all would make a long room slow to open.
    pub fn restore(invite: Invite, entries: Vec<Vec<u8>>, ignored: &[usize]) -> Self {
        let mut log = Self::new(invite);
        for entry in entries {
            log.fold(entry, !ignored.contains(&log.len()));
        }
        log
    }

    pub fn room(&self) -> RoomId {
        self.room
    }

    pub fn entries(&self) -> &[Vec<u8>] {
        &self.entries
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn ignored(&self) -> &[usize] {
        &self.ignored
    }

    pub fn state(&self) -> Option<&RoomState> {
        self.state.as_ref()
    }

    pub fn is_newer(&self) -> bool {
        self.newer
    }

    pub fn allows(&self, author: &PublicKey, action: &Action) -> bool {
        match &self.state {
            _ if self.newer => false,
            Some(state) => state.allows(author, action),
            None => matches!(action, Action::Create(..)),
        }
    }

    /// Adds the next entry, whatever it holds, and gives its author and action if it counts.
    pub fn push(&mut self, entry: Vec<u8>) -> Option<(PublicKey, Action)> {
        self.fold(entry, false)
    }

    /// The authors and actions of the entries that count, from this number on.
    pub fn actions_from(&self, first: usize) -> impl Iterator<Item = (PublicKey, Action)> {
        (first..self.len()).filter(|number| !self.ignored.contains(number)).filter_map(|number| {
            let signed = self.decrypt(&self.entries[number])?;
            Some((signed.author, Action::from_bytes(&signed.body)?))
        })
    }

    /// The entry that would say this next.
    pub fn next_entry(&self, key: &SeatKey, action: &Action) -> Vec<u8> {
        let mut body = action.to_bytes();
        body.resize(body.len().next_multiple_of(PADDING), 0);
        let signature = key.sign(&self.message(VERSION, &body));
        self.encrypt(&Signed { version: VERSION, author: key.public(), signature, body })
    }

    /// What the next entry's author signs. It fits this one place in this one log, so no replay can count.
    pub fn message(&self, version: u8, body: &[u8]) -> Vec<u8> {
        [self.room.as_slice(), &number_bytes(self.len()), &self.head, &[version], body].concat()
    }

    pub fn encrypt(&self, Signed { version, author, signature, body }: &Signed) -> Vec<u8> {
        self.cipher.encrypt(&[[*version].as_slice(), author, signature, body].concat())
    }

    pub fn decrypt(&self, entry: &[u8]) -> Option<Signed> {
        let plain = self.cipher.decrypt(entry)?;
        let mut unread = Unread(&plain);
        Some(Signed {
            version: unread.byte()?,
            author: unread.array()?,
            signature: unread.array()?,
            body: unread.0.into(),
        })
    }

    fn fold(&mut self, entry: Vec<u8>, trusted: bool) -> Option<(PublicKey, Action)> {
        let (number, accepted) = (self.len(), self.judge(&entry, trusted));
        match (&accepted, &mut self.state) {
            (Some((author, action)), Some(state)) => state.apply(author, action, number),
            (Some((host, Action::Create(game, introduction))), None) => {
                self.state = Some(RoomState::new(*game, *host, introduction));
            }
            _ => self.ignored.push(number),
        }
        self.head = hash(&[self.head.as_slice(), &entry].concat());
        self.entries.push(entry);
        accepted
    }

    fn judge(&mut self, entry: &[u8], trusted: bool) -> Option<(PublicKey, Action)> {
        let Signed { version, author, signature, body } = self.decrypt(entry)?;
        if !(trusted || is_signed_by(&author, &self.message(version, &body), &signature)) {
            return None;
        }
        // Only a player's word counts here too, or a watcher could halt the game.
        self.newer |= version > VERSION && self.state().is_none_or(|state| state.seat_of(&author).is_some());
        let action = Action::from_bytes(&body).filter(|_| version == VERSION)?;
        self.allows(&author, &action).then_some((author, action))
    }
}
