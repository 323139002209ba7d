//! The sea battle page: it carries intents to the table, and does what the table asks.

mod controls;
mod links;
mod news;
mod records;
mod remote;
mod second_press;
mod view;

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use seabattle_app::store::{Slot, SlotName};
use seabattle_app::table::sea::{Intent, Preferences, Request, SeaTable};
use second_press::SecondPress;
use view::View;

use super::app::App;
use super::storage::{self, LocalValue};
use crate::web::clock::today;
use crate::web::queue;

/// A mode's table, and where it is stored.
struct Desk {
    table: SeaTable,
    stored: LocalValue<Slot>,
}

pub struct Page {
    app: &'static App,
    view: View,
    /// One for each mode. All stay in memory, so that none is lost where nothing can be stored.
    desks: RefCell<[Desk; SlotName::ALL.len()]>,
    open: Cell<SlotName>,
    /// Runs while the open table holds a moment.
    pause: RefCell<Option<Timeout>>,
    /// Whether the player has done anything. Until then the page takes no focus, and a phone may not buzz.
    handled: Cell<bool>,
    second_press: SecondPress,
    records: RefCell<records::Records>,
    remote: remote::Remote,
}

pub(super) fn open(app: &'static App) {
    let desk = |name: SlotName| {
        let stored = LocalValue::new(name.key());
        Desk { table: SeaTable::new(name, stored.load(app)), stored }
    };
    let page: &'static Page = Box::leak(Box::new(Page {
        app,
        view: View::new(app),
        desks: RefCell::new(SlotName::ALL.map(desk)),
        open: Cell::new(
            Some(app.settings().mode).filter(|&name| name != SlotName::Remote).unwrap_or(SlotName::Computer),
        ),
        pause: RefCell::default(),
        handled: Cell::default(),
        second_press: SecondPress::default(),
        records: RefCell::default(),
        remote: remote::Remote::default(),
    }));
    page.second_press.bind();
    controls::bind(page);
    page.act(Intent::Arrive);
    links::bind(page);
    records::bind(page);
    page.remote.bind(page);
    app.watch(|| page.act(Intent::Refresh));
    storage::watch(|| page.act(Intent::Refresh));
}

impl Page {
    fn table<T>(&self, read: impl FnOnce(&SeaTable) -> T) -> T {
        read(&self.desks.borrow()[self.open.get() as usize].table)
    }

    fn act(&'static self, intent: Intent) {
        self.act_at(self.open.get(), intent);
    }

    fn act_at(&'static self, name: SlotName, intent: Intent) {
        if intent.is_passing() {
            let table = &mut self.desks.borrow_mut()[name as usize].table;
            table.act(intent);
            return self.view.boards.hover(table);
        }
        self.handled.set(self.handled.get() || intent.is_by_hand());
        let is_open = name == self.open.get();
        let requests = {
            let Desk { table, stored } = &mut self.desks.borrow_mut()[name as usize];
            let settings = self.app.settings();
            table.preferences = Preferences {
                names: settings.names,
                fast: settings.skip_wait,
                outline_by_hand: settings.outline_by_hand,
            };
            let mut slot = table.slot().clone();
            let from_outside = stored.sync(self.app, &mut slot).then_some(slot);
            let mut requests = table.catch_up_and_act(from_outside, is_open.then(today), intent);
            let mut slot = table.slot().clone();
            if stored.sync(self.app, &mut slot) {
                requests.extend(table.act(Intent::Follow(Box::new(slot))));
            }
            requests
        };
        if is_open {
            self.table(|table| self.view.show(self, table));
            self.view.solo.start_race(self);
        }
        for request in requests.into_iter().filter(|request| is_open || *request == Request::File) {
            self.perform(request);
        }
    }

    fn perform(&'static self, request: Request) {
        match request {
            Request::Pause(pause) => {
                let timeout = queue::after(pause.milliseconds(), || self.act(Intent::Elapsed(pause)));
                self.pause.replace(Some(timeout));
            }
            Request::Think(question) => {
                self.app.think(&*question.clone(), |thought| self.act(Intent::Thought(question, thought)));
            }
            Request::Send(play) => self.remote.send(play),
            Request::File => records::file(self),
            Request::Share(fleet) => self.view.solo.sending.dare(self, fleet),
            Request::Tell(news) => news::tell(self, news),
        }
    }

    /// Opens the table of another mode, once `intent` has readied it.
    fn switch_to(&'static self, name: SlotName, intent: Intent) {
        let was = self.open.replace(name);
        self.act_at(name, intent);
        self.act(Intent::Arrive);
        if name != SlotName::Remote {
            self.app.change_settings(|settings| settings.mode = name);
            if was == SlotName::Remote {
                self.remote.leave();
            }
        }
        records::file(self);
    }
}
