//! Puts finished games into the history, and brings back what it says: habits, grades and the streak.

use std::cell::Cell;

use seabattle_app::store::{Match, SlotName, Summary, progress};
use seabattle_app::table::GradeOf;
use seabattle_app::table::sea::Intent;
use seabattle_engine::ai::Habits;
use seabattle_engine::game::Player;

use super::Page;
use crate::web::clock::today;
use crate::web::history;
use crate::web::queue;

/// What the history said when it was last asked.
#[derive(Default)]
pub(super) struct Records {
    pub streak: usize,
    /// Oldest first.
    pub games: Vec<Summary>,
    /// The ids of the games whose grade this page has asked for.
    graded: Vec<String>,
}

impl Records {
    pub fn holds(&self, id: &str) -> bool {
        self.games.iter().any(|game| game.id == id)
    }
}

pub(super) fn bind(page: &'static Page) {
    file(page);
    history::watch(move || file(page));
    let learning = || (page.app.settings().learn, page.app.settings().era);
    let known = Cell::new(learning());
    page.app.watch(move || {
        if known.replace(learning()) != learning() {
            queue::spawn(recall(page));
        }
    });
}

/// Files every finished game, and has each table take up how the history says that its games ended.
pub(super) fn file(page: &'static Page) {
    queue::spawn(async move {
        let mut finished = Vec::from_iter(page.table(|table| table.game()?.record.clone()));
        for name in SlotName::ALL {
            let slot = page.desks.borrow()[name as usize].table.slot().clone();
            let recorded = history::file(page.app, &slot).await;
            finished.extend(slot.unfiled);
            if !recorded.is_empty() {
                page.act_at(name, Intent::Recorded(recorded));
            }
        }
        recall(page).await;
        finished.into_iter().for_each(|game| grade(page, game));
    });
}

/// Has the worker grade a game that the history holds without a grade.
fn grade(page: &'static Page, game: Match) {
    let Records { games, graded, .. } = &mut *page.records.borrow_mut();
    let lacks_grade = games.iter().any(|filed| filed.id == game.id && filed.grade.is_none());
    if lacks_grade && !graded.contains(&game.id) {
        graded.push(game.id.clone());
        let question = GradeOf(game.referee.clone(), game.seats.viewer().unwrap_or_default());
        page.app.think(&question, move |grade| {
            queue::spawn(async move {
                if history::keep_grade(&game, grade).await.is_ok() {
                    recall(page).await;
                }
            });
        });
    }
}

async fn recall(page: &'static Page) {
    let games = history::games().await;
    page.records.borrow_mut().streak = progress::streak(&games, today());
    page.records.borrow_mut().games = games;
    let games = history::studied(&page.app.settings()).await;
    let habits =
        if page.app.settings().learn { Habits::of(&games, Player::First) } else { Habits::default() };
    page.act_at(SlotName::Computer, Intent::Learn(Box::new(habits)));
    page.act(Intent::Refresh);
}
