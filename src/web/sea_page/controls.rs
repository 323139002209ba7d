//! Turns the page's buttons, keys and boards into intents.

use gloo_timers::callback::Interval;
use web_sys::Event;

use super::Page;
use crate::store::SlotName;
use crate::table::sea::{Action, Intent};
use crate::text::{say, sea_page};
use crate::web::dom::{Markup, document, on};
use crate::web::{shortcuts, today};

/// How often a page that is left open looks at the calendar, in milliseconds.
const DATE_CHECK: u32 = 30_000;

pub(super) fn bind(page: &'static Page) {
    page.view.bind(page);
    for (button, action) in page.view.buttons() {
        button.on_click(move || press(page, action));
    }
    for (tab, name) in page.view.tabs() {
        tab.on_click(move || {
            page.handled.set(true);
            page.switch_to(
                name,
                if name == SlotName::Daily { Intent::OpenDaily(today()) } else { Intent::Refresh },
            );
        });
    }
    bind_keys(page);

    let mind_the_date = || {
        if page.table(|table| table.today()) != Some(today()) {
            page.act(Intent::Refresh);
        }
    };
    on(&document(), "visibilitychange", move |_: &Event| mind_the_date());
    Interval::new(DATE_CHECK, mind_the_date).forget();
}

fn bind_keys(page: &'static Page) {
    shortcuts::listen(|event| {
        let action = match (shortcuts::letter(event), event.key().as_str()) {
            (Some('r'), _) => Action::Turn,
            (Some('f'), _) => Action::Fire,
            (Some('p'), _) => Action::Pencil,
            (_, "Delete" | "Backspace") => Action::Remove,
            (_, "Escape") => Action::LetGo,
            _ => return,
        };
        if page.table(|table| table.offers(action)) {
            page.act(Intent::Press(action));
        }
    });
}

/// What cannot be undone is asked about first.
fn press(page: &'static Page, action: Action) {
    let words = page.app.words();
    let act = move || page.act(Intent::Press(action));
    let question = page.table(|table| match (action, table.game()) {
        (Action::Resign, Some(game)) => {
            Some([sea_page::battle::resign_question(words, game), say!(words, "battle.resign-yes")])
        }
        (Action::StartOver, _) => {
            Some([say!(words, "placing.start-over-question"), say!(words, "placing.start-over")])
        }
        _ => None,
    });
    match question {
        Some([question, yes]) => page.app.dialogs.confirm(&question, &yes, act),
        None => act(),
    }
}
