//! The record page: it reads the history, and carries out what the player asks of it.

mod figures;
mod list;
mod view;

use std::cell::RefCell;

use seabattle_app::table::record::{ImportReport, Intent, PageStep, RecordTable};
use seabattle_app::text::record;
use view::View;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Event, File, HtmlElement};

use super::address;
use super::app::App;
use super::dom::{Markup, window};
use super::history::{self, Fault};
use super::queue::{self, on};

/// The page of the list is in the address, so that Back from a review returns to it.
const PAGE_FRAGMENT: &str = "#page=";

struct Page {
    app: &'static App,
    view: View,
    table: RefCell<RecordTable>,
}

pub(super) fn open(app: &'static App) {
    let fragment = window().location().hash().unwrap_throw();
    let asked: usize = fragment.strip_prefix(PAGE_FRAGMENT).and_then(|page| page.parse().ok()).unwrap_or(1);
    let table = RefCell::new(RecordTable { wanted_page: asked.saturating_sub(1), ..RecordTable::default() });
    let page: &'static Page = Box::leak(Box::new(Page { app, view: View::new(app), table }));
    page.bind();
    queue::spawn(async move {
        history::recover(app).await;
        history::watch(|| queue::spawn(page.read()));
        page.read().await;
    });
}

impl Page {
    fn bind(&'static self) {
        let Self { app, view: View { parts, list, figures }, .. } = self;
        app.watch(|| self.show());
        for (button, step) in list.steps() {
            button.on_click(move || self.step(step));
        }
        figures.on_kind(|kind| self.act(Intent::ChooseKind(kind)));
        parts.export.on_click(|| history::download(app));
        parts.import.on_click(|| parts.file.click());
        on(&parts.file, "change", |_: &Event| {
            if let Some(file) = parts.file.files().and_then(|files| files.get(0)) {
                queue::spawn(self.import(file));
            }
            // Otherwise the same file, picked again, would be no change.
            parts.file.set_value("");
        });
        parts.clear.on_click(|| {
            let table = self.table.borrow();
            let count = table.games.len() + table.unlisted.unwrap_or_default();
            self.ask_to_delete(&record::clear_question(app.words(), count), None);
        });
        on(&list.games, "click", |event: &Event| {
            let id =
                event.target().and_then(|it| it.unchecked_into::<HtmlElement>().get_attribute("data-game"));
            if let Some(game) = self.table.borrow().listed().iter().find(|game| Some(&game.id) == id.as_ref())
            {
                self.ask_to_delete(&record::delete_question(app.words(), &list::name(app.words(), game)), id);
            }
        });
    }

    fn act(&self, intent: Intent) {
        self.table.borrow_mut().act(intent);
        self.show();
    }

    fn show(&self) {
        self.view.show(self.app, &self.table.borrow());
    }

    async fn read(&self) {
        let is_persistent = history::is_persistent().await;
        let listing = history::list().await.map_err(|fault| fault.report(self.app));
        let unlisted = listing.as_ref().ok().map(|listing| listing.newer);
        let listing = listing.unwrap_or_default();
        if listing.damaged > 0 {
            Fault::Damaged.report(self.app);
        }
        self.view.parts.main.show(true);
        self.act(Intent::Listed { games: listing.games, unlisted, is_persistent });
    }

    fn step(&self, step: PageStep) {
        self.act(Intent::Step(step));
        address::amend(|url| url.set_hash(&format!("{PAGE_FRAGMENT}{}", self.table.borrow().page() + 1)));
    }

    async fn import(&self, file: File) {
        self.act(Intent::Report(Some(ImportReport::Reading)));
        let report = match history::upload(self.app, &file).await {
            Ok(imported) => Some(ImportReport::Done(imported)),
            Err(Fault::File(fault)) => Some(ImportReport::Refused(fault)),
            Err(fault) => {
                fault.report(self.app);
                None
            }
        };
        self.app.follow_settings();
        // The games come first, because they push the report down the page.
        self.read().await;
        self.act(Intent::Report(report));
        self.view.parts.report.scroll_into_view_with_bool(false);
    }

    fn ask_to_delete(&'static self, question: &str, id: Option<String>) {
        self.app
            .dialogs
            .confirm(question, &record::delete(self.app.words()), || queue::spawn(self.delete(id)));
    }

    /// Deletes one game or, with no `id`, all of them.
    async fn delete(&self, id: Option<String>) {
        match history::delete(self.app, id.as_deref()).await {
            Ok(()) => self.app.notices.announce(&record::deleted(self.app.words())),
            Err(fault) => fault.report(self.app),
        }
        self.act(Intent::Report(None));
        self.read().await;
        // The button that was pressed has gone, or now stands for another game.
        let emptied = self.table.borrow().games.is_empty();
        (if emptied { &self.view.parts.empty_title } else { &self.view.list.past_title }).take_focus();
    }
}
