//! The tic-tac-toe page: it carries intents to the table, and the table's news to the player.

mod remote;
mod view;

use std::cell::{OnceCell, RefCell};

use gloo_timers::callback::Timeout;
use seabattle_app::store::{Scoreboard, name};
use seabattle_app::table::Gesture;
use seabattle_app::table::tic_tac_toe::{Intent, MarksTable, Remark, square_of};
use seabattle_app::text::tic_tac_toe as text;
use seabattle_engine::game::Status;
use seabattle_engine::referee::Referee;
use view::View;
use web_sys::KeyboardEvent;

use super::app::App;
use super::dom::Markup;
use super::online::Online;
use super::shortcuts;
use super::sound::Sound;
use super::storage::{self, LocalValue};
use crate::web::queue;

/// The pause before each of the computer's marks, in milliseconds.
const COMPUTER_PAUSE: u32 = 400;

struct Page {
    app: &'static App,
    view: View,
    table: RefCell<MarksTable>,
    stored: LocalValue<Scoreboard>,
    computer: RefCell<Option<Timeout>>,
    online: OnceCell<&'static Online>,
    /// What the status line says of a remote round, in place of the table's own words.
    room_status: RefCell<Option<String>>,
}

pub(super) fn open(app: &'static App) {
    let stored = LocalValue::new(name::SCOREBOARD);
    let table = RefCell::new(MarksTable::new(stored.load(app)));
    let page: &Page = Box::leak(Box::new(Page {
        app,
        view: View::new(app),
        table,
        stored,
        computer: RefCell::default(),
        online: OnceCell::new(),
        room_status: RefCell::default(),
    }));
    page.bind();
    let follow = || page.update(&|_| None);
    follow();
    app.watch(follow);
    storage::watch(follow);
    page.online.set(Online::start(app, page)).ok();
}

impl Page {
    fn bind(&'static self) {
        let parts = &self.view.parts;
        self.view.board.listen(|gesture| match gesture {
            Gesture::Point(_) => {
                let mut table = self.table.borrow_mut();
                table.act(Intent::Board(gesture));
                self.view.board.hover(table.scene());
            }
            _ => self.act(Intent::Board(gesture)),
        });
        for (button, intent) in [
            (&parts.undo, Intent::Undo),
            (&parts.hints, Intent::ToggleHints),
            (&parts.again, Intent::Again),
            (&parts.reset, Intent::ResetScore),
            (&parts.with_friend, Intent::Oppose(None)),
            (&parts.with_computer, Intent::OpposeComputer),
        ] {
            button.on_click(move || self.act(intent));
        }
        parts.level.on_pick(|level| self.act(Intent::Oppose(level.parse().ok())));
        shortcuts::listen(|event| self.press(event));
    }

    fn press(&'static self, event: &KeyboardEvent) {
        // The keypad with NumLock off, and the digit row of a French keyboard, type something else.
        let (key, code) = (event.key(), event.code());
        let engraved = code.strip_prefix("Numpad").or(code.strip_prefix("Digit"));
        let digit = key.parse().ok().or_else(|| engraved?.parse().ok());
        if digit.is_some() {
            event.prevent_default();
        }
        if event.repeat() || (digit.is_none() && key.trim().chars().count() != 1) {
            return;
        }
        let square = digit.and_then(square_of);
        if let Some(square) = square {
            self.view.board.point_at(square);
        }
        self.act(Intent::Key(square));
    }

    fn act(&'static self, intent: Intent) {
        self.update(&|table| table.act(intent));
        self.tell_room(intent);
    }

    /// Changes the table as it stands in storage, where another tab may have moved it on, and shows it.
    fn update(&'static self, change: &dyn Fn(&mut MarksTable) -> Option<Remark>) {
        let mut table = self.table.borrow_mut();
        let before = table.round().clone();
        table.sync(&|scoreboard| self.stored.sync(self.app, scoreboard));
        let remark = change(&mut table);
        if self.app.settings().skip_wait {
            table.let_computer_move();
        }
        table.sync(&|scoreboard| self.stored.sync(self.app, scoreboard));
        self.tell(&table, &before, remark);
        if *table.round() != before {
            self.computer.take();
        }
        if table.computer_to_move() {
            self.schedule_computer();
        }
        // Showing can move the focus, which the board reports as a gesture.
        drop(table);
        let shown = self.table.borrow().clone();
        let room_status = self.room_status.borrow().clone().filter(|_| shown.remote().is_some());
        self.view.show(self.app, &shown, room_status);
    }

    fn schedule_computer(&'static self) {
        let answer = || {
            self.computer.take();
            self.update(&|table| {
                table.let_computer_move();
                None
            });
        };
        self.computer.borrow_mut().get_or_insert_with(|| queue::after(COMPUTER_PAUSE, answer));
    }

    /// Announces and sounds what has happened since `before`, each mark once.
    fn tell(&self, table: &MarksTable, before: &Referee, remark: Option<Remark>) {
        let (words, names, notices) = (self.app.words(), self.app.settings().names, &self.app.notices);
        let round = table.round();
        let kept = round.moves().iter().zip(before.moves()).take_while(|(now, then)| now == then).count();
        let marks = &round.moves()[kept..];
        for mark in marks {
            notices.announce(&text::mark(words, &text::sides(words, table, &names), mark));
        }
        if remark.is_some() || (round != before && !table.computer_to_move()) {
            notices.announce(&text::status(words, table, &names));
        }
        // More than a mark and its answer is a round being picked up again, not played.
        if (1..=2).contains(&marks.len()) {
            self.app.play(match round.status() {
                Status::Won(winner) if table.viewer() == Some(winner.other()) => Sound::Lost,
                Status::Won(_) => Sound::Won,
                _ => Sound::Mark,
            });
        }
    }
}
