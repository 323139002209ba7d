//! What the sea battle draws from the history: the player's habits, and a grade for each game.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use seabattle_app::store::{Match, SlotName};
use seabattle_app::table::GradeOf;
use seabattle_app::table::sea::Intent;
use seabattle_engine::ai::Habits;
use seabattle_engine::game::Player;

use super::Page;
use crate::web::{history, queue};

pub(super) fn bind(page: &'static Page) {
    let learning = || (page.app.settings().learn, page.app.settings().era);
    let known = Cell::new(learning());
    page.app.watch(move || {
        if known.replace(learning()) != learning() {
            study(page);
        }
    });
}

#[derive(Default)]
pub struct Grader {
    /// The ids of the games whose grade this page has asked for.
    asked: RefCell<HashSet<String>>,
}

impl Grader {
    /// Has the worker grade a game that the history holds without a grade.
    pub(super) fn grade(&self, page: &'static Page, game: Match) {
        let lacks_grade = page
            .table(|table| table.history().iter().any(|filed| filed.id == game.id && filed.grade.is_none()));
        if lacks_grade && self.asked.borrow_mut().insert(game.id.clone()) {
            let question = GradeOf(game.referee.clone(), game.seats.viewer().unwrap_or_default());
            page.app.ask_worker(&question, move |grade| {
                queue::spawn(async move {
                    if history::keep_grade(&game, grade).await.is_ok() {
                        page.file();
                    }
                });
            });
        }
    }
}

/// Tells the computer's table what the admiral knows of the player.
pub(super) fn study(page: &'static Page) {
    queue::spawn(async move {
        let games = history::studied(&page.app.settings()).await;
        let habits =
            if page.app.settings().learn { Habits::of(&games, Player::First) } else { Habits::default() };
        page.act_at(SlotName::Computer, Intent::Learn(Box::new(habits)));
    });
}
