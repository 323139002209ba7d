//! Turns the page's buttons, keys and boards into intents.

use seabattle_app::store::SlotName;
use seabattle_app::table::play::Input;
use seabattle_app::table::sea::{Action, Intent};
use seabattle_app::text::{say, sea_page};
use web_sys::Event;

use super::{Page, View};
use crate::web::clock::{self, today};
use crate::web::dom::{Markup, document};
use crate::web::queue::{self, on};
use crate::web::shortcuts;

pub(super) fn bind(view: &'static View, page: &'static Page) {
    for (button, action) in view.buttons() {
        button.on_click(move || press(view, page, action));
    }
    view.bind_parts(page);
    for (tab, name) in view.tabs() {
        tab.on_click(move || match name {
            SlotName::Daily => page.choose_table(name, Intent::OpenDaily(today())),
            _ => page.choose_table(name, Input::Refresh),
        });
    }
    bind_keys(page);
    // A timer stands still while a device sleeps.
    on(&document(), "visibilitychange", move |_: &Event| mind_the_date(page));
    wake_at_midnight(page);
}

fn mind_the_date(page: &'static Page) {
    if page.table(|table| table.today()) != Some(today()) {
        page.act(Input::Refresh);
    }
}

fn wake_at_midnight(page: &'static Page) {
    let wake = move || {
        mind_the_date(page);
        wake_at_midnight(page);
    };
    queue::after(clock::time_to_midnight(), wake).forget();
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
fn press(view: &'static View, page: &'static Page, action: Action) {
    let words = page.app.words();
    let act = move || page.act(Intent::Press(action));
    if action == Action::Dare {
        return view.solo.sending.dare(page, page.table(|table| table.draft().clone()));
    }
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
