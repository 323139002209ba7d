//! Which of the stored rooms a device goes on following. It gives up no seat while the room may still exist.

use crate::online::{Client, SavedRoom};

/// How many seconds a device keeps a room that never reached a relay, so that a site without one soon stops asking.
const UNMADE_ROOM_LIFE: u64 = 10 * 60;
/// A finished room holds a whole log, so only the latest few, for so many seconds, listen for a rematch.
const FINISHED_ROOMS_FOLLOWED: usize = 4;
const FINISHED_ROOM_LIFE: u64 = 30 * 24 * 60 * 60;

pub(super) enum Keeping {
    Follow(Box<Client>),
    /// Only the seat is kept, until the room's link is opened again.
    Shelve(SavedRoom),
    Forget(Box<Client>),
}

/// Newest first. `now` is in seconds since 1970.
pub(super) fn sort_out(mut stored: Vec<SavedRoom>, now: u64) -> Vec<Keeping> {
    stored.sort_by_cached_key(|saved| u64::MAX - saved.saved_at);
    let mut finished = 0;
    let keeping = |saved: SavedRoom| {
        let (client, age) = (Box::new(Client::restore(&saved)?), now.saturating_sub(saved.saved_at));
        let is_finished = is_finished(&client);
        finished += usize::from(is_finished);
        Some(match client.state() {
            _ if saved.is_dormant() => Keeping::Shelve(saved),
            None if age > UNMADE_ROOM_LIFE => Keeping::Forget(client),
            Some(state) if is_finished && !state.has_guest() => Keeping::Forget(client),
            _ if is_finished && (finished > FINISHED_ROOMS_FOLLOWED || age > FINISHED_ROOM_LIFE) => {
                Keeping::Shelve(saved)
            }
            _ => Keeping::Follow(client),
        })
    };
    stored.into_iter().filter_map(keeping).collect()
}

/// Whether its last game is over, and nothing is left to send, to record or to tell.
fn is_finished(client: &Client) -> bool {
    let is_over = client.round().is_some_and(|round| round.is_over());
    is_over && client.planned().next().is_none() && client.unfiled().is_empty() && !client.has_unseen_result()
}
