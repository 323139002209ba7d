//! The teacher's notes of a first game. Each is shown once, for as long as its moment lasts.

use std::cell::Cell;

use seabattle_app::table::sea::{Lesson, SeaTable};
use seabattle_app::text::sea_page::placing;
use web_sys::HtmlElement;

use crate::web::app::App;
use crate::web::dom::Markup;
use crate::web::elements::{Elements, elements};
use crate::web::queue;

elements! {
    struct Parts {
        own_note: HtmlElement = "#own-sea .margin-note",
        enemy_note: HtmlElement = "#enemy-sea .margin-note",
    }
}

pub struct MarginView {
    parts: Parts,
    showing: Cell<Option<Lesson>>,
}

impl MarginView {
    pub fn new() -> Self {
        Self { parts: Parts::on_page(), showing: Cell::default() }
    }

    pub fn show(&self, app: &'static App, table: &SeaTable) {
        let is_new = |lesson: &Lesson| app.settings().lessons & lesson.bit() == 0;
        let lesson = table.lesson().filter(|lesson| self.showing.get() == Some(*lesson) || is_new(lesson));
        if let Some(taught) = lesson.filter(is_new) {
            queue::push(move || app.change_settings(|settings| settings.lessons |= taught.bit()));
        }
        self.showing.set(lesson);

        for (note, sea) in [&self.parts.own_note, &self.parts.enemy_note].into_iter().zip(table.seas()) {
            let here = lesson.zip(sea.filter(|sea| sea.is_main));
            note.show(here.is_some());
            let Some((lesson, sea)) = here else { continue };
            let rules = sea.scene.rules;
            note.say(&placing::lesson(app.words(), lesson, rules));
            // It keeps clear of the hit that it speaks of.
            note.flag(
                "data-above",
                matches!(lesson, Lesson::FollowUp(hit) if hit.row() * 2 >= rules.size() as i32),
            );
        }
    }
}
