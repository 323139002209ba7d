//! The review page: it opens the game that the address names, and has the worker go through it.

mod controls;
mod fair_play;
mod view;

use std::cell::{Cell, RefCell};

use seabattle_app::store::link::{self, Link, LinkFault};
use seabattle_app::table::review::{Bookmark, Inquiry, Intent, Reply, ReviewTable};
use seabattle_app::text::{Words, notice, review as text};
use seabattle_engine::json;
use view::View;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Event;

use super::address;
use super::app::App;
use super::dom::window;
use super::history::{self, Fault};
use super::queue::{self, on};

/// Why there is no game to show. It is a function, so that it follows the language.
type WhyEmpty = fn(&Words) -> String;

struct Page {
    app: &'static App,
    view: View,
    table: RefCell<Result<ReviewTable, WhyEmpty>>,
    /// Counts the games opened, so that work on an earlier one is dropped.
    opened: Cell<u32>,
}

pub(super) fn open(app: &'static App) {
    let table = RefCell::new(Err::<_, WhyEmpty>(|_| String::new()));
    let page: &'static Page =
        Box::leak(Box::new(Page { app, view: View::new(app), table, opened: Cell::new(0) }));
    controls::bind(page);
    app.watch(|| page.show());
    on(&window(), "hashchange", |_: &Event| queue::spawn(page.load()));
    queue::spawn(page.load());
}

async fn find_game(app: &'static App, fragment: &str) -> Result<ReviewTable, WhyEmpty> {
    if fragment.is_empty() {
        return Err(text::no_game);
    }
    if let Some(rest) = fragment.strip_prefix("#game=") {
        let id = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next().unwrap_or_default();
        return match history::get(app, id).await {
            Ok(Some(game)) => Ok(ReviewTable::new(game, false, kept_bookmark())),
            Ok(None) => Err(text::missing),
            Err(Fault::Damaged) => Err(notice::damaged),
            Err(Fault::Newer) => Err(notice::newer),
            Err(_) => Err(text::denied),
        };
    }
    match link::read(fragment) {
        Ok(Link::Game(game)) => Ok(ReviewTable::new(game, true, kept_bookmark())),
        Ok(Link::Challenge(..)) => {
            window().location().replace(&(address::of_page("./") + fragment)).unwrap_throw();
            Err(text::no_game)
        }
        Err(LinkFault::Damaged) => Err(notice::damaged_link),
        Err(LinkFault::Newer) => Err(notice::newer_link),
    }
}

/// It is the state of this entry in the tab's history, so it survives a reload and does not follow a new link.
fn kept_bookmark() -> Option<Bookmark> {
    json::read(&window().history().ok()?.state().ok()?.as_string()?).ok()
}

fn keep_bookmark(bookmark: Bookmark) {
    // Safari refuses more than a hundred changes in ten seconds, which a held key can make.
    drop(window().history().and_then(|history| history.replace_state(&json::write(&bookmark).into(), "")));
}

impl Page {
    async fn load(&'static self) {
        let opened = self.opened.get() + 1;
        self.opened.set(opened);
        self.app.dialogs.withdraw_question();
        let found = find_game(self.app, &window().location().hash().unwrap_throw()).await;
        if opened == self.opened.get() {
            *self.table.borrow_mut() = found;
            self.update(|_| {});
        }
    }

    fn read<T>(&self, read: impl FnOnce(&ReviewTable) -> T) -> Option<T> {
        self.table.borrow().as_ref().ok().map(read)
    }

    fn act(&'static self, intent: Intent) {
        self.update(|table| table.act(intent));
        self.read(|table| {
            keep_bookmark(table.bookmark());
            // The chart is a slider, and the conclusion a live region: both speak for themselves.
            if intent != Intent::Verify && !self.view.parts.plot.matches(":focus").unwrap_or_default() {
                self.app.notices.announce(&view::spoken(self.app.words(), table));
            }
        });
    }

    fn hear(&'static self, reply: Reply) {
        let was_graded = self.read(|table| table.own_summary().is_some()) == Some(true);
        self.update(|table| table.hear(reply));
        // A game that was imported, or left at once for its review, has no grade stored yet.
        let graded = self.read(|table| Some((table.own_summary()?.grade.clone(), table.game.clone())));
        if let Some((grade, game)) = graded.flatten().filter(|_| !was_graded) {
            queue::spawn(async move { history::keep_grade(&game, grade).await.unwrap_or_default() });
        }
    }

    fn update(&'static self, change: impl FnOnce(&mut ReviewTable)) {
        let inquiry = self.table.borrow_mut().as_mut().ok().and_then(|table| {
            change(table);
            table.ask()
        });
        self.show();
        self.ask(inquiry);
    }

    fn ask(&'static self, inquiry: Option<Inquiry>) {
        let (Some(inquiry), opened) = (inquiry, self.opened.get()) else { return };
        self.app.think(&inquiry, move |reply| {
            if opened == self.opened.get() {
                self.hear(reply);
            }
        });
    }

    fn show(&self) {
        match &*self.table.borrow() {
            Ok(table) => {
                self.app.help.follow(table.game.rules());
                self.view.show(self.app.words(), table);
            }
            Err(why_empty) => self.view.why_empty(&why_empty(self.app.words())),
        }
    }
}
