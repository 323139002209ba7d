//! The sea battle page: it carries intents to the table, and the table's news to the player.

mod battle_view;
mod controls;
mod links;
mod news;
mod records;
mod setup_view;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;

use super::board::BoardView;
use super::chrome::dialogs;
use super::chrome::notices::announce;
use super::dom::{Markup, document, find};
use super::storage::{self, LocalValue};
use super::{COMPUTER_PAUSE, settings, today};
use crate::game::Player;
use crate::store::{Slot, SlotName};
use crate::table::sea::{Intent, Remark, Screen, SeaTable};
use crate::text;
use news::Progress;

/// How long a friend sees their shot before a small screen swaps the boards, in milliseconds.
const HANDOVER_PAUSE: u32 = 800;

/// A mode's table, and where it is stored.
struct Desk {
    table: SeaTable,
    stored: LocalValue<Slot>,
}

struct Page {
    /// One for each mode. All stay in memory, so that none is lost where nothing can be stored.
    desks: RefCell<[Desk; 5]>,
    mode: Cell<SlotName>,
    /// By the owner of the sea.
    boards: [Rc<BoardView>; 2],
    /// Runs while the table waits to move on by itself.
    pause: RefCell<Option<Timeout>>,
    streak: Cell<usize>,
}

pub(super) fn open() {
    let desk = |mode: SlotName| {
        let stored = LocalValue::new(mode.key());
        Desk { table: SeaTable::new(mode, stored.news().unwrap_or_default()), stored }
    };
    let page = Rc::new(Page {
        desks: RefCell::new(SlotName::ALL.map(desk)),
        mode: Cell::new(settings::get().mode),
        boards: ["#own-board", "#enemy-board"].map(|canvas| BoardView::new(canvas, 10)),
        pause: RefCell::default(),
        streak: Cell::default(),
    });
    setup_view::build(&page.boards[0]);
    controls::bind(&page);
    page.edit(page.mode.get(), &mut |table| {
        if table.mode == SlotName::Daily && table.screen() != Screen::Battle {
            table.open_daily(today());
        }
    });
    page.catch_up();
    links::bind(&page);
    records::bind(&page);
    let follow = move || page.catch_up();
    settings::watch(follow.clone());
    storage::watch(follow);
}

impl Page {
    fn table<T>(&self, read: impl FnOnce(&SeaTable) -> T) -> T {
        read(&self.desks.borrow()[self.mode.get() as usize].table)
    }

    fn act(self: &Rc<Self>, intent: Intent) {
        self.update(&|table| table.act(intent));
    }

    /// Shows whatever has changed outside the open table.
    fn catch_up(self: &Rc<Self>) {
        self.update(&|_| None);
    }

    fn switch_to(self: &Rc<Self>, mode: SlotName) {
        self.pause.take();
        self.mode.set(mode);
        self.edit(mode, &mut |table| match mode {
            SlotName::Daily => table.open_daily(today()),
            _ => table.return_to(),
        });
        settings::change(|settings| settings.mode = mode);
        self.catch_up();
        records::file(self);
        announce(&self.table(text::sea::prompt));
    }

    /// Changes a table as it stands in storage, where another tab may have moved it on, and stores it again.
    fn edit(&self, mode: SlotName, change: &mut dyn FnMut(&mut SeaTable)) {
        let Desk { table, stored } = &mut self.desks.borrow_mut()[mode as usize];
        if let Some(slot) = stored.news() {
            table.follow(slot);
        }
        table.names = settings::get().names;
        change(table);
        stored.save(table.slot());
    }

    /// Changes the open table, then shows and tells what came of it.
    fn update(self: &Rc<Self>, change: &dyn Fn(&mut SeaTable) -> Option<Remark>) {
        let (before, mut remark) = (self.table(Progress::of), None);
        self.edit(self.mode.get(), &mut |table| {
            remark = change(table);
            while settings::get().skip_wait && table.computer_to_move() {
                table.move_on();
            }
        });
        let (now, board_had_focus) =
            (self.table(Progress::of), self.boards.iter().any(|board| board.has_focus()));
        self.table(|table| {
            battle_view::show(table, &self.boards, self.streak.get());
            setup_view::show(table);
            news::tell(table, before, remark);
        });
        if now.screen != before.screen {
            // The computer or another tab has overtaken whatever was being asked.
            dialogs::close("#confirm");
        }
        if now.screen != before.screen || (board_had_focus && now.shooter != before.shooter) {
            self.move_focus(now);
        }
        if now != before {
            self.pause.take();
        }
        if self.table(SeaTable::computer_to_move) {
            self.move_on_after(COMPUTER_PAUSE, now);
        } else if self.table(SeaTable::is_lingering) {
            self.move_on_after(HANDOVER_PAUSE, now);
        }
        if now.screen == Screen::Result && before.screen != Screen::Result {
            records::file(self);
        }
    }

    fn move_on_after(self: &Rc<Self>, pause: u32, due_at: Progress) {
        let page = self.clone();
        let move_on = move || {
            page.pause.take();
            page.update(&|table| {
                // If another tab has fired this shot, the next one gets a pause of its own.
                if Progress::of(table) == due_at {
                    table.move_on();
                }
                None
            });
        };
        self.pause.borrow_mut().get_or_insert_with(|| Timeout::new(pause, move_on));
    }

    fn move_focus(&self, now: Progress) {
        let focus_is_hidden = document().active_element().is_none_or(|element| element.client_width() == 0);
        match now.screen {
            Screen::Cover => find("#uncover").take_focus(),
            Screen::Placing => self.boards[0].focus(),
            Screen::Battle => self.boards[now.shooter.map_or(Player::Second, Player::other).index()].focus(),
            Screen::Result if focus_is_hidden => find("#result .primary").take_focus(),
            Screen::Result => {}
        }
    }
}
