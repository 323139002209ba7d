//! Where a game between two devices meets the page.

use std::cell::{OnceCell, RefCell};

use seabattle_app::online::{Client, GameKind};
use seabattle_app::store::SlotName;
use seabattle_app::table::online::sea;
use seabattle_app::table::sea::{Intent, Play};
use seabattle_engine::sea_battle::Rules;

use super::Page;
use crate::web::online::{Online, OnlineTable};

#[derive(Default)]
pub(super) struct Remote {
    /// What the status line says in place of the table's own words.
    pub status: RefCell<Option<String>>,
    online: OnceCell<&'static Online>,
}

impl Remote {
    pub fn bind(&self, page: &'static Page) {
        self.online.set(Online::start(page.app, page)).ok();
    }

    pub fn send(&self, play: Play) {
        match (self.online.get(), play) {
            (Some(online), Play::Again) => online.play_again(),
            (Some(online), play) => online.act(&mut |client| sea::play(client, play.clone())),
            (None, _) => {}
        }
    }

    pub fn leave(&self) {
        self.status.take();
        self.online.get().inspect(|online| online.leave());
    }
}

impl Page {
    /// A room's rules are fixed, so other rules take another room.
    pub(super) fn choose_rules(&'static self, rules: Rules) {
        match self.remote.online.get().filter(|_| self.open.get() == SlotName::Remote) {
            Some(online) => online.invite_to(GameKind::SeaBattle(rules)),
            None => self.act(Intent::ChooseRules(rules)),
        }
    }
}

impl OnlineTable for Page {
    fn game(&self) -> GameKind {
        GameKind::SeaBattle(
            self.table(|table| table.game().map_or(table.draft().rules(), |game| game.battle.rules())),
        )
    }

    fn sit(&'static self, client: &Client, status: Option<String>) {
        self.remote.status.replace(status);
        let intent = Intent::Sit(Box::new(sea::room(client)));
        match self.open.get() {
            SlotName::Remote => self.act(intent),
            _ => self.switch_to(SlotName::Remote, intent),
        }
    }

    fn stand_up(&'static self) {
        self.switch_to(self.app.settings().mode, Intent::Refresh);
    }
}
