//! The rooms in `localStorage`, one value each.

use seabattle_app::online::{RoomId, SavedRoom};
use seabattle_app::store::{Stored, name};

use crate::web::app::App;
use crate::web::history;
use crate::web::storage::{self, LocalText};

#[derive(Default)]
pub struct StoredRooms(Vec<LocalText>);

impl StoredRooms {
    /// Each stored room that this tab has not seen as it now stands.
    pub fn news(&mut self, app: &'static App) -> Vec<SavedRoom> {
        let names = storage::names().into_iter().filter(|name| name::is_of_a_room(name));
        names.filter_map(|name| self.value(&name).read_unseen(app)).collect()
    }

    pub fn save(&mut self, app: &'static App, room: RoomId, saved: &SavedRoom) {
        // A seat is in no other place.
        if self.0.is_empty() {
            history::ask_to_persist();
        }
        self.value(&name::of_room(room)).write(app, saved.write());
    }

    pub fn forget(&mut self, room: RoomId) {
        self.value(&name::of_room(room)).remove();
    }

    fn value(&mut self, name: &str) -> &LocalText {
        let place = self.0.iter().position(|known| known.name == name).unwrap_or(self.0.len());
        if place == self.0.len() {
            self.0.push(LocalText::new(name));
        }
        &self.0[place]
    }
}
