//! Where a game between two devices meets the page.

use seabattle_app::online::{Action, Client, GameKind};
use seabattle_app::table::online::tic_tac_toe;
use seabattle_app::table::tic_tac_toe::Intent;

use super::Page;
use crate::web::online::OnlineTable;

impl Page {
    /// Passes on to the room what `intent` has done at the table.
    pub(super) fn tell_room(&'static self, intent: Intent) {
        let Some(online) = self.online.get() else { return };
        let mut table = self.table.borrow_mut();
        let (mark, is_remote) = (table.take_mark(), table.remote().is_some());
        drop(table);
        match mark {
            Some(square) => online.act(&mut |client| client.plan(Action::Move(vec![square]))),
            None if !is_remote => online.leave(),
            None if intent == Intent::Again => online.play_again(),
            None => {}
        }
    }
}

impl OnlineTable for Page {
    fn game(&self) -> GameKind {
        GameKind::TicTacToe
    }

    fn sit(&'static self, client: &Client, status: Option<String>) {
        self.room_status.replace(status);
        self.update(&|table| {
            table.sit(Some(tic_tac_toe::round(client)));
            None
        });
    }

    fn stand_up(&'static self) {
        self.update(&|table| {
            table.sit(None);
            None
        });
    }
}
