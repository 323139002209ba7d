//! The review page: it opens the game that the address names, and works through it without holding up the page.

mod controls;
mod fair_play;
mod view;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::spawn_local;
use web_sys::Event;

use super::board::BoardView;
use super::chrome::address;
use super::chrome::notices::announce;
use super::dom::{Markup, find, on, window};
use super::history::{self, Fault};
use super::settings;
use crate::game::Player;
use crate::store::link::{self, Link, LinkFault};
use crate::table::review::{Intent, Study};
use crate::text::{notices, review as words};

/// Why there is no game to show. It is a function, so that it follows the language.
type Excuse = fn() -> String;

struct Page {
    study: RefCell<Result<Study, Excuse>>,
    /// The sea that the player fired at, and the player's own.
    boards: [Rc<BoardView>; 2],
    working: Cell<bool>,
}

pub(super) fn open() {
    let page = Rc::new(Page {
        study: RefCell::new(Err(String::new)),
        boards: ["#enemy-board", "#own-board"].map(|canvas| BoardView::new(canvas, 10)),
        working: Cell::default(),
    });
    controls::bind(&page);
    let (shown, loaded) = (page.clone(), page.clone());
    settings::watch(move || shown.show());
    on(&window(), "hashchange", move |_: &Event| spawn_local(loaded.clone().load()));
    spawn_local(page.load());
}

fn fragment() -> String {
    window().location().hash().unwrap_throw()
}

async fn find_game(fragment: &str) -> Result<Study, Excuse> {
    if fragment.is_empty() {
        return Err(words::no_game);
    }
    if let Some(rest) = fragment.strip_prefix("#game=") {
        let id = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next().unwrap_or_default();
        return match history::get(super::bridge::app(), id).await {
            Ok(Some(game)) => Ok(Study::new(game, false)),
            Ok(None) => Err(words::missing),
            Err(Fault::Damaged) => Err(notices::damaged),
            Err(Fault::Newer) => Err(notices::newer),
            Err(_) => Err(words::denied),
        };
    }
    match link::read(fragment) {
        Ok(Link::Game(game)) => Ok(Study::new(game, true)),
        Ok(Link::Challenge(..)) => {
            window().location().replace(&(address("./") + fragment)).unwrap_throw();
            Err(words::no_game)
        }
        Err(LinkFault::Damaged) => Err(notices::damaged_link),
        Err(LinkFault::Newer) => Err(notices::newer_link),
    }
}

impl Page {
    async fn load(self: Rc<Self>) {
        let asked = fragment();
        let found = find_game(&asked).await;
        if asked == fragment() {
            *self.study.borrow_mut() = found;
            self.show();
            self.work();
            // A game of one shot or none leaves no work to do.
            self.keep_skill().await;
        }
    }

    fn study<T>(&self, read: impl FnOnce(&Study) -> T) -> Option<T> {
        self.study.borrow().as_ref().ok().map(read)
    }

    fn act(self: &Rc<Self>, intent: Intent) {
        let place = |study: &Study| (study.player(), study.step());
        let before = self.study(place);
        if let Ok(study) = &mut *self.study.borrow_mut() {
            study.act(intent);
        }
        self.show();
        // The chart is a slider, which speaks for itself.
        if self.study(place) != before && !find("#plot").matches(":focus").unwrap_or_default() {
            self.study(|study| announce(&view::spoken(study)));
        }
        self.work();
    }

    fn show(&self) {
        let study = self.study.borrow();
        find("#review").show(study.is_ok());
        find("#excuse").show(study.is_err());
        match &*study {
            Ok(study) => {
                view::show(study, &self.boards);
                fair_play::show(study);
            }
            Err(excuse) => find("#excuse p").say(&excuse()),
        }
    }

    /// Starts on whatever work is left, unless that is under way.
    fn work(self: &Rc<Self>) {
        if self.working.replace(true) {
            return;
        }
        let page = self.clone();
        spawn_local(async move {
            let mut worked = false;
            history::breathe().await;
            while page.study.borrow_mut().as_mut().is_ok_and(Study::advance) {
                worked = true;
                page.study(|study| (view::show_findings(study), fair_play::show(study)));
                history::breathe().await;
            }
            page.working.set(false);
            if worked {
                page.show();
                page.keep_skill().await;
            }
        });
    }

    /// A game that was imported, or left at once for its review, may have no skill stored yet.
    async fn keep_skill(&self) {
        let own = |study: &Study| !study.shared && study.player() == Player::First;
        let graded =
            self.study(|study| Some((study.game.clone(), study.shots().review().filter(|_| own(study))?)));
        if let Some((game, review)) = graded.flatten() {
            history::keep_skill(&game, &review).await.ok();
        }
    }
}
