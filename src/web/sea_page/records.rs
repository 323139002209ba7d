//! Puts finished games into the history, and brings back what it says: habits and the streak.

use std::cell::Cell;

use wasm_bindgen_futures::spawn_local;

use super::Page;
use crate::ai::Habits;
use crate::game::Player;
use crate::store::{SlotName, progress};
use crate::table::sea::Intent;
use crate::web::{history, today};

/// What the history said when it was last asked.
#[derive(Default)]
pub(super) struct Records {
    pub streak: usize,
    /// The ids of the games on the tables that it holds.
    held: Vec<String>,
}

impl Records {
    pub fn holds(&self, id: &str) -> bool {
        self.held.iter().any(|held| held == id)
    }
}

pub(super) fn bind(page: &'static Page) {
    file(page);
    history::watch(move || file(page));
    let learning = || (page.app.settings().learn, page.app.settings().era);
    let known = Cell::new(learning());
    page.app.watch(move || {
        if known.replace(learning()) != learning() {
            spawn_local(recall(page));
        }
    });
}

/// Files every finished game, and has each table take up how the history says that its games ended.
pub(super) fn file(page: &'static Page) {
    spawn_local(async move {
        let (mut held, mut newly_filed) = (Vec::new(), Vec::new());
        for name in SlotName::ALL {
            let slot = page.desks.borrow()[name as usize].table.slot().clone();
            let recorded = history::file(page.app, &slot).await;
            held.extend(recorded.iter().map(|game| game.id.clone()));
            newly_filed.extend(slot.unfiled);
            if !recorded.is_empty() {
                page.act_at(name, Intent::Recorded(recorded));
            }
        }
        page.records.borrow_mut().held = held;
        recall(page).await;
        for game in &newly_filed {
            history::grade(page.app, game).await;
        }
    });
}

async fn recall(page: &'static Page) {
    let streak = progress::streak(&history::games().await, today());
    page.records.borrow_mut().streak = streak;
    let games = history::studied(&page.app.settings()).await;
    let habits =
        if page.app.settings().learn { Habits::of(&games, Player::First) } else { Habits::default() };
    page.act_at(SlotName::Computer, Intent::Learn(Box::new(habits)));
    page.act(Intent::Refresh);
}
