//! The review page: it opens the game that the address names, and has the worker go through it.

mod controls;
mod fair_play;
mod opening;
mod replay;
mod view;

use std::cell::{Cell, RefCell};

use opening::{Opened, WhyEmpty, find_game};
use seabattle_app::table::Question;
use seabattle_app::table::replay::MistakesIn;
use seabattle_app::table::review::{Intent, ReviewAnswer, ReviewTable};
use view::View;
use web_sys::Event;

use super::app::App;
use super::queue::{self, on};
use super::{address, history};

struct Page {
    app: &'static App,
    view: View,
    table: RefCell<Result<Opened, WhyEmpty>>,
    /// Counts the games opened, so that work on an earlier one is dropped.
    opened: Cell<u32>,
}

pub(super) fn open(app: &'static App) {
    let table = RefCell::new(Err::<_, WhyEmpty>(|_| String::new()));
    let page: &'static Page =
        Box::leak(Box::new(Page { app, view: View::new(app), table, opened: Cell::new(0) }));
    controls::bind(app, &page.view, &page.table, |intent| page.act(intent));
    on(&page.view.parts.log_fold, "toggle", |_: &Event| page.show());
    app.watch(|| page.show());
    address::follow_fragment(|fragment| queue::spawn(page.load(fragment.into())));
}

impl Page {
    async fn load(&'static self, fragment: String) {
        let opened = self.opened.get() + 1;
        self.opened.set(opened);
        self.app.dialogs.withdraw_question();
        let found = find_game(self.app, &fragment).await;
        if opened == self.opened.get() {
            *self.table.borrow_mut() = found;
            self.update(|_| {});
            self.find_mistakes();
        }
    }

    fn read<T>(&self, read: impl FnOnce(&ReviewTable) -> T) -> Option<T> {
        self.table.borrow().as_ref().ok()?.battle().map(read)
    }

    fn act(&'static self, intent: Intent) {
        self.update(|opened| opened.act(intent));
        // The chart is a slider, and the conclusion a live region: a screen reader reads both by itself.
        if intent == Intent::Verify || self.view.parts.plot.matches(":focus").unwrap_or_default() {
            return;
        }
        let words = self.app.words();
        match &*self.table.borrow() {
            Ok(Opened::Battle(table)) => self.app.notices.announce(&view::spoken(words, table)),
            Ok(Opened::Marks(table)) => self.app.notices.announce(&replay::spoken(words, table)),
            Err(_) => {}
        }
    }

    fn find_mistakes(&'static self) {
        let question = match &*self.table.borrow() {
            Ok(Opened::Marks(table)) => MistakesIn(table.game.referee.clone()),
            _ => return,
        };
        self.ask(&question, |mistakes| {
            self.update(|opened| {
                if let Opened::Marks(table) = opened {
                    table.mistakes = Some(mistakes);
                }
            });
        });
    }

    fn take_answer(&'static self, answer: ReviewAnswer) {
        let was_graded = self.read(|table| table.own_summary().is_some()) == Some(true);
        self.update(|opened| {
            if let Opened::Battle(table) = opened {
                table.take_answer(answer);
            }
        });
        // A game that was imported, or left at once for its review, has no grade stored yet.
        let graded = self.read(|table| Some((table.own_summary()?.grade.clone(), table.game.clone())));
        if let Some((grade, game)) = graded.flatten().filter(|_| !was_graded) {
            queue::spawn(async move { history::keep_grade(&game, grade).await.unwrap_or_default() });
        }
    }

    fn update(&'static self, change: impl FnOnce(&mut Opened)) {
        let question = self.table.borrow_mut().as_mut().ok().and_then(|opened| {
            change(opened);
            match opened {
                Opened::Battle(table) => table.next_question(),
                Opened::Marks(_) => None,
            }
        });
        self.show();
        if let Some(question) = question {
            self.ask(&question, |answer| self.take_answer(answer));
        }
    }

    fn ask<Q: Question>(&'static self, question: &Q, take: impl FnOnce(Q::Answer) + 'static) {
        let opened = self.opened.get();
        self.app.ask_worker(question, move |answer| {
            if opened == self.opened.get() {
                take(answer);
            }
        });
    }

    fn show(&self) {
        let words = self.app.words();
        match &*self.table.borrow() {
            Ok(Opened::Battle(table)) => {
                self.app.help.follow(table.game.referee.kind());
                self.view.show(words, table);
            }
            Ok(Opened::Marks(table)) => {
                self.app.help.follow(table.game.referee.kind());
                replay::show(&self.view, words, table);
            }
            Err(why_empty) => self.view.show_empty(&why_empty(words)),
        }
    }
}
