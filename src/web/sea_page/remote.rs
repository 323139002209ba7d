//! Where a game between two devices meets the page.

use std::cell::{OnceCell, RefCell};

use super::Page;
use crate::sea_battle::Rules;
use crate::store::SlotName;
use crate::table::sea::{Intent, Play, Room};

#[derive(Default)]
pub(super) struct Remote {
    /// What the status line says in place of the table's own words.
    pub status: RefCell<Option<String>>,
    on_play: OnceCell<Box<dyn Fn(Play)>>,
    on_leave: OnceCell<Box<dyn Fn()>>,
}

impl Remote {
    pub fn send(&self, play: Play) {
        if let Some(send) = self.on_play.get() {
            send(play);
        }
    }

    pub fn leave(&self) {
        self.status.take();
        self.on_leave.get().inspect(|leave| leave());
    }
}

impl Page {
    /// Puts `room` on the table. Call it again whenever the room changes.
    pub fn sit(&'static self, room: Room, status: Option<String>) {
        self.remote.status.replace(status);
        let intent = Intent::Sit(Box::new(room));
        match self.open.get() {
            SlotName::Remote => self.act(intent),
            _ => self.switch_to(SlotName::Remote, intent),
        }
    }

    pub fn on_play(&self, send: impl Fn(Play) + 'static) {
        self.remote.on_play.get_or_init(|| Box::new(send));
    }

    /// Calls `leave` when the player goes from a room to another mode.
    pub fn on_leave(&self, leave: impl Fn() + 'static) {
        self.remote.on_leave.get_or_init(|| Box::new(leave));
    }

    /// The rules of what is on the table.
    pub fn rules(&self) -> Rules {
        self.table(|table| table.game().map_or(table.draft().rules(), |game| game.battle.rules()))
    }
}
