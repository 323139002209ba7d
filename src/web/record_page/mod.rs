//! The record page: it reads the history, and carries out what the player asks of it.

mod figures;
mod list;

use std::cell::{Cell, RefCell};

use figures::FiguresView;
use list::ListView;
use seabattle_app::store::{FileFault, Imported};
use seabattle_app::table::record::{PageStep, RecordTable};
use seabattle_app::text::{record, transfer};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Event, File, HtmlElement, HtmlInputElement};

use super::address;
use super::app::App;
use super::dom::{Markup, window};
use super::elements::{Elements, Template, elements};
use super::history::{self, Fault};
use super::panels;
use super::queue::{self, on};

/// The page of the list is in the address, so that Back from a review returns to it.
const PAGE_FRAGMENT: &str = "#page=";
const FLAGSHIP_LENGTH: usize = 4;

elements! {
    struct Parts {
        main: HtmlElement = ":scope main",
        empty: HtmlElement,
        empty_title: HtmlElement,
        invitation: HtmlElement,
        flagship: HtmlElement,
        ship_template: Template,
        where_kept: HtmlElement,
        export: HtmlElement,
        import: HtmlElement,
        clear: HtmlElement,
        file: HtmlInputElement,
        unlisted: HtmlElement,
        report: HtmlElement,
    }
}

/// How the latest import stands.
enum Report {
    Reading,
    Done(Imported),
    Refused(FileFault),
}

struct Page {
    app: &'static App,
    parts: Parts,
    list: ListView,
    figures: FiguresView,
    table: RefCell<RecordTable>,
    report: RefCell<Option<Report>>,
    /// Games from a later version. It is `None` if the history could not be read at all.
    unlisted: Cell<Option<usize>>,
    /// Whether the browser has promised not to erase the site's data.
    persistent: Cell<bool>,
}

pub(super) fn open(app: &'static App) {
    let fragment = window().location().hash().unwrap_throw();
    let asked: usize = fragment.strip_prefix(PAGE_FRAGMENT).and_then(|page| page.parse().ok()).unwrap_or(1);
    let page: &'static Page = Box::leak(Box::new(Page {
        app,
        parts: Parts::on_page(),
        list: ListView::on_page(),
        figures: FiguresView::new(app),
        table: RefCell::new(RecordTable { wanted_page: asked.saturating_sub(1), ..RecordTable::default() }),
        report: RefCell::default(),
        unlisted: Cell::default(),
        persistent: Cell::default(),
    }));
    panels::draw_ship(&page.parts.ship_template.fill(&page.parts.flagship, 1)[0], FLAGSHIP_LENGTH);
    page.bind();
    queue::spawn(async move {
        history::recover(app).await;
        history::watch(|| queue::spawn(page.read()));
        page.read().await;
    });
}

impl Page {
    fn bind(&'static self) {
        let Self { app, parts, .. } = self;
        app.watch(|| self.show());
        for (button, step) in self.list.steps() {
            button.on_click(move || self.step(step));
        }
        self.figures.on_rules(|rules| {
            self.table.borrow_mut().wanted_rules = Some(rules);
            self.show();
        });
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
            let count = self.table.borrow().games.len() + self.unlisted.get().unwrap_or_default();
            self.ask_to_delete(&record::clear_question(app.words(), count), None);
        });
        on(&self.list.games, "click", |event: &Event| {
            let id =
                event.target().and_then(|it| it.unchecked_into::<HtmlElement>().get_attribute("data-game"));
            if let Some(game) = self.table.borrow().listed().iter().find(|game| Some(&game.id) == id.as_ref())
            {
                self.ask_to_delete(&record::delete_question(app.words(), &list::name(app.words(), game)), id);
            }
        });
    }

    async fn read(&self) {
        let listing = history::list().await.map_err(|fault| fault.report(self.app));
        self.unlisted.set(listing.as_ref().ok().map(|listing| listing.newer));
        let listing = listing.unwrap_or_default();
        if listing.damaged > 0 {
            Fault::Damaged.report(self.app);
        }
        self.table.borrow_mut().games = listing.games;
        self.persistent.set(history::is_persistent().await);
        self.parts.main.show(true);
        self.show();
    }

    fn step(&self, step: PageStep) {
        let page = self.table.borrow().page_after(step);
        self.table.borrow_mut().wanted_page = page;
        address::amend(|url| url.set_hash(&format!("{PAGE_FRAGMENT}{}", page + 1)));
        self.show();
    }

    async fn import(&self, file: File) {
        self.tell(Some(Report::Reading));
        let report = match history::upload(self.app, &file).await {
            Ok(imported) => Some(Report::Done(imported)),
            Err(Fault::File(fault)) => Some(Report::Refused(fault)),
            Err(fault) => {
                fault.report(self.app);
                None
            }
        };
        self.app.follow_settings();
        // The games come first, because they push the report down the page.
        self.read().await;
        self.tell(report);
        self.parts.report.scroll_into_view_with_bool(false);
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
        self.report.take();
        self.read().await;
        // The button that was pressed has gone, or now stands for another game.
        let emptied = self.table.borrow().games.is_empty();
        (if emptied { &self.parts.empty_title } else { &self.list.past_title }).take_focus();
    }

    fn tell(&self, report: Option<Report>) {
        self.report.replace(report);
        self.show();
    }

    fn show(&self) {
        let (parts, words, table) = (&self.parts, self.app.words(), self.table.borrow());
        let played = !table.games.is_empty();
        parts.main.flag("data-played", played);
        parts.main.flag("data-charted", table.figures().games_until_charts() == 0);
        parts.empty.show(!played);
        parts.clear.show(played);
        self.list.show(words, &table);
        self.figures.show(self.app, &table);

        // An empty list is no clean page if there may be games that this version cannot read.
        let all_read = self.unlisted.get() == Some(0);
        parts.empty_title.say(&record::empty(words, all_read));
        parts.invitation.show(all_read);
        let unlisted = self.unlisted.get().unwrap_or_default();
        parts.unlisted.show(unlisted > 0);
        parts.unlisted.say(&transfer::unlisted(words, unlisted));

        let at_risk = played && !self.persistent.get();
        parts.where_kept.say(&if at_risk {
            transfer::may_be_erased(words)
        } else {
            transfer::kept_here(words)
        });
        let report = self.report.borrow();
        parts.report.flag("data-refused", matches!(*report, Some(Report::Refused(_))));
        parts.report.say(&match &*report {
            Some(Report::Reading) => transfer::importing(words),
            Some(Report::Done(imported)) => transfer::imported(words, imported),
            Some(Report::Refused(fault)) => transfer::refused(words, *fault),
            None => String::new(),
        });
    }
}
