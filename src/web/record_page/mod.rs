//! The record page: it reads the history, and carries out what the player asks of it.

mod view;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, File, HtmlElement};

use super::board::BoardView;
use super::chrome::{dialogs, notices};
use super::dom::{Markup, amend_address, find, input, on, on_click, window};
use super::history::{self, Fault, Imported};
use super::{panels, settings};
use crate::store::FileFault;
use crate::table::record::{Leaf, RecordTable};
use crate::text::record as words;

const LEAVES: [(&str, Leaf); 4] =
    [("#newest", Leaf::Newest), ("#newer", Leaf::Newer), ("#older", Leaf::Older), ("#oldest", Leaf::Oldest)];
/// The page of the list is in the address, so that Back from a review returns to it.
const PAGE_FRAGMENT: &str = "#page=";

/// How the latest import stands.
#[derive(Clone, Copy)]
enum Report {
    Reading,
    Done(Imported),
    Refused(FileFault),
}

struct Page {
    table: RefCell<RecordTable>,
    board: Rc<BoardView>,
    report: Cell<Option<Report>>,
    /// Games from a later version.
    unlisted: Cell<usize>,
}

pub(super) fn open() {
    let fragment = window().location().hash().unwrap_throw();
    let asked: usize = fragment.strip_prefix(PAGE_FRAGMENT).and_then(|page| page.parse().ok()).unwrap_or(1);
    let page = Rc::new(Page {
        table: RefCell::new(RecordTable { games: Vec::new(), wanted_page: asked.saturating_sub(1) }),
        board: BoardView::new("#habits-board", 10),
        report: Cell::default(),
        unlisted: Cell::default(),
    });
    panels::draw_ship(&find("#flagship").rows("#ship-template", 1)[0], 4);
    bind(&page);
    let own = page.clone();
    let read = move || spawn_local(own.clone().read());
    read();
    history::watch(read);
    settings::watch(move || page.show());
}

fn bind(page: &Rc<Page>) {
    for (button, leaf) in LEAVES {
        let page = page.clone();
        on_click(button, move || page.leaf(leaf));
    }
    on_click("#export", history::download);
    on_click("#import", || find("#file").click());
    let own = page.clone();
    on(&find("#file"), "change", move |_: &Event| {
        if let Some(file) = input("#file").files().and_then(|files| files.get(0)) {
            spawn_local(own.clone().import(file));
        }
        // Otherwise the same file, picked again, would be no change.
        input("#file").set_value("");
    });
    let own = page.clone();
    on_click("#clear", move || {
        own.delete(&words::clear_question(own.table.borrow().games.len() + own.unlisted.get()), None);
    });
    let own = page.clone();
    on(&find("#games"), "click", move |event: &Event| {
        let id = event.target().and_then(|it| it.unchecked_into::<HtmlElement>().get_attribute("data-game"));
        if let Some(game) = own.table.borrow().listed().iter().find(|game| Some(&game.id) == id.as_ref()) {
            own.delete(&words::delete_question(game), id);
        }
    });
}

impl Page {
    async fn read(self: Rc<Self>) {
        let listing = history::summaries().await.map_err(Fault::report);
        view::show_unread(listing.as_ref().map_or(true, |listing| listing.newer > 0));
        let listing = listing.unwrap_or_default();
        if listing.damaged > 0 {
            Fault::Damaged.report();
        }
        self.unlisted.set(listing.newer);
        self.table.borrow_mut().games = listing.games;
        find("main").show(true);
        self.show();
    }

    fn leaf(&self, leaf: Leaf) {
        let page = self.table.borrow().page_after(leaf);
        self.table.borrow_mut().wanted_page = page;
        amend_address(|url| url.set_hash(&format!("{PAGE_FRAGMENT}{}", page + 1)));
        self.show();
    }

    async fn import(self: Rc<Self>, file: File) {
        self.tell(Some(Report::Reading));
        let report = match history::upload(&file).await {
            Ok(imported) => Some(Report::Done(imported)),
            Err(Fault::File(fault)) => Some(Report::Refused(fault)),
            Err(fault) => {
                fault.report();
                None
            }
        };
        settings::follow();
        // The games come first, because they push the report down the page.
        self.clone().read().await;
        self.tell(report);
        find("#report").scroll_into_view_with_bool(false);
    }

    /// Deletes one game or, with no `id`, all of them, once the player has said yes.
    fn delete(self: &Rc<Self>, question: &str, id: Option<String>) {
        let page = self.clone();
        let delete = async move {
            let deleted = match &id {
                Some(id) => history::delete(id).await,
                None => history::clear().await,
            };
            match deleted {
                Ok(()) => notices::announce(&words::deleted()),
                Err(fault) => fault.report(),
            }
            page.report.take();
            page.read().await;
            // The button that was pressed has gone, or now stands for another game.
            find("#past:not([hidden]) h2, #empty:not([hidden]) h2").take_focus();
        };
        dialogs::confirm(question, &words::delete(), || spawn_local(delete));
    }

    fn tell(&self, report: Option<Report>) {
        self.report.set(report);
        self.show();
    }

    fn show(&self) {
        view::show(&self.table.borrow(), &self.board, self.unlisted.get());
        view::show_report(self.report.get());
    }
}
