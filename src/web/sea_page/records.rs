//! Puts finished games into the history, and brings back what it says: habits and the streak.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;

use super::{Desk, Page, today};
use crate::ai::Habits;
use crate::game::Player;
use crate::store::{SlotName, daily, progress};
use crate::web::bridge::app;
use crate::web::history;
use crate::web::settings;

pub(super) fn bind(page: &Rc<Page>) {
    file(page);
    let learning = || (settings::get().learn, settings::get().era);
    let (page, known) = (page.clone(), Cell::new(learning()));
    settings::watch(move || {
        if known.replace(learning()) != learning() {
            spawn_local(recall(page.clone()));
        }
    });
}

/// Files every finished game that is not known to be filed. The history counts each once.
pub(super) fn file(page: &Rc<Page>) {
    let mut unfiled = Vec::new();
    for Desk { table, .. } in page.desks.borrow().iter() {
        unfiled.extend(table.slot().unfiled.iter().map(|game| (table.mode, game.clone())));
    }
    let page = page.clone();
    spawn_local(async move {
        for (mode, game) in &unfiled {
            if history::add(app(), game).await {
                page.edit(*mode, &mut |table| table.mark_filed(&game.id));
            }
        }
        recall(page).await;
        for (_, game) in &unfiled {
            history::grade(game).await;
        }
    });
}

async fn recall(page: Rc<Page>) {
    page.streak.set(progress::streak(&history::games().await, today()));
    if let Ok(Some(scored)) = history::get(app(), &daily::id(today())).await {
        page.edit(SlotName::Daily, &mut |table| table.adopt_try(&scored));
    }
    let games = history::studied(&settings::get()).await;
    let habits = if settings::get().learn { Habits::of(&games, Player::First) } else { Habits::default() };
    page.edit(SlotName::Computer, &mut |table| table.learn(habits.clone()));
    page.catch_up();
}
