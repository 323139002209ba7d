//! Carries out what the lobby wants, and has the page show the open room.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Interval;
use seabattle_app::online::{Action, Client, Pace, RoomId, SeatKey};
use seabattle_app::store::clean_name;
use seabattle_app::table::online::{Effect, Filing, Lobby, Offer, RoomLink, RoomView};
use seabattle_app::text::{Words, say};
use seabattle_engine::games::GameKind;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Event;

use super::alerts::{self, TurnAlerts};
use super::links;
use super::panel::Panel;
use super::rooms::StoredRooms;
use super::socket::Socket;
use crate::web::app::App;
use crate::web::dom::{document, window};
use crate::web::queue::{self, on};
use crate::web::{address, history, storage};

const SECOND: u32 = 1000;

/// A page whose table can seat a remote player.
pub trait RoomPage {
    /// The game that a new room would be for.
    fn game(&self) -> GameKind;

    /// Shows the room. `status` replaces the table's own status line.
    fn show_room(&'static self, room: RoomView, status: Option<String>);

    /// Goes back to a game on this device.
    fn close_room(&'static self);
}

/// All that can change what a table shows of a room.
#[derive(Clone, PartialEq)]
struct ShownRoom {
    room: RoomId,
    revision: u32,
    status: Option<String>,
    is_firing_ahead: bool,
    is_held_up: bool,
}

pub struct Online {
    pub(super) app: &'static App,
    pub(super) page: &'static dyn RoomPage,
    pub(super) lobby: RefCell<Lobby>,
    stored: RefCell<StoredRooms>,
    socket: RefCell<Option<Socket>>,
    /// It runs only while there is a room, so that an idle page is never woken.
    ticker: Cell<Option<Interval>>,
    /// Whether the player has gone to another page. This one may be kept for their return, and must not seem present.
    is_left: Cell<bool>,
    pub(super) alerts: TurnAlerts,
    shown: RefCell<Option<ShownRoom>>,
    pub(super) panel: Panel,
}

impl Online {
    pub(super) fn start(app: &'static App, page: &'static dyn RoomPage) -> &'static Self {
        let mut stored = StoredRooms::default();
        let online: &'static Self = Box::leak(Box::new(Self {
            app,
            page,
            lobby: RefCell::new(Lobby::new(stored.news(app), now())),
            stored: RefCell::new(stored),
            socket: RefCell::default(),
            ticker: Cell::default(),
            is_left: Cell::default(),
            alerts: TurnAlerts::default(),
            shown: RefCell::default(),
            panel: Panel::new(),
        }));
        on(&window(), "pagehide", |_: &Event| {
            online.is_left.set(true);
            online.socket.take();
            online.lobby.borrow_mut().suspend();
        });
        on(&window(), "pageshow", |_: &Event| online.is_left.set(false));
        app.watch(|| online.update(|_| {}));
        storage::watch(|| online.update(move |_| {}));
        on(&window(), "online", |_: &Event| online.update(Lobby::wake));
        on(&document(), "visibilitychange", |_: &Event| online.update(Lobby::wake));
        address::follow_fragment(|fragment| online.open(RoomLink::read(fragment)));
        online
    }

    /// Does something as the player in the open room.
    pub fn act(&'static self, action: impl FnOnce(&mut Client) + 'static) {
        self.update(|lobby| {
            if let Some(client) = lobby.client_mut() {
                action(client);
            }
        });
    }

    /// Warns before a rematch that the room has no space for.
    pub fn mind_the_space(&self) {
        if self.lobby.borrow().open_room().is_some_and(|room| !room.client.has_space()) {
            self.app.notices.show(|words| say!(words, "online.trouble.room-full"));
        }
    }

    /// Replaces the open invite with one to another game.
    pub fn invite_to(&'static self, game: GameKind) {
        let name = self.own_name();
        self.update(move |lobby| {
            if lobby.replace_invite(game, &name) {
                self.app.notices.show(new_link);
            }
        });
    }

    /// The page has turned to a game on this device.
    pub fn leave(&'static self) {
        if self.shown.take().is_some() {
            if link_in_address().is_some() {
                address::amend(|url| url.set_hash(""));
            }
            self.update(Lobby::leave);
        }
    }

    pub(super) fn accept(&'static self, offer: Offer) {
        self.update(move |lobby| lobby.accept(offer));
    }

    pub(super) fn host(&'static self) {
        let (game, name) = (self.page.game(), self.own_name());
        self.update(move |lobby| lobby.host(game, Pace::default(), &name));
    }

    pub(super) fn ask_for_alerts(&'static self) {
        alerts::ask(self.app, || self.update(|_| {}));
    }

    /// Keeps the name as it has been typed, and tells the room.
    pub(super) fn send_name(&'static self) {
        let name = clean_name(&self.panel.door.parts.own_name.value());
        self.app.change_settings(|settings| settings.signature = Some(name.clone()));
        self.act(move |client| {
            if client.state().zip(client.seat()).is_none_or(|(state, seat)| state.name(seat) != name) {
                client.plan(Action::Rename(name));
            }
        });
    }

    fn own_name(&self) -> String {
        self.app.settings().own_name().into()
    }

    /// Opens the room that `link` leads to, or else leaves the one that is open.
    pub(super) fn open(&'static self, link: Option<RoomLink>) {
        let damaged = |words: &Words| say!(words, "online.damaged-link");
        self.app.notices.withdraw(&damaged);
        if link == Some(RoomLink::Damaged) {
            self.app.notices.show(damaged);
        }
        self.update(move |lobby| match link {
            Some(RoomLink::Invite(invite)) => lobby.visit(invite, None),
            Some(RoomLink::Private(invite, secret)) => lobby.visit(invite, Some(SeatKey::new(secret))),
            Some(RoomLink::Alert(room)) => match lobby.invite_to(room) {
                Some(invite) => lobby.visit(invite, None),
                None => self.app.notices.show(|words| say!(words, "online.not-here")),
            },
            Some(RoomLink::Damaged) | None => lobby.leave(),
        });
    }

    /// Queues a change to the lobby.
    pub(super) fn update(&'static self, change: impl FnOnce(&mut Lobby) + 'static) {
        let change: Box<dyn FnOnce(&mut Lobby)> = Box::new(change);
        queue::push(move || {
            self.change(change);
            self.show();
        });
    }

    /// Changes the lobby as it stands in storage, where another tab may have moved it on.
    fn change(&'static self, change: impl FnOnce(&mut Lobby)) {
        let lobby = &mut *self.lobby.borrow_mut();
        lobby.set_clock(now());
        self.stored.borrow_mut().news(self.app).iter().for_each(|saved| lobby.follow(saved));
        change(lobby);
        if let Some(room) = lobby.open_room().filter(|_| !document().hidden()) {
            lobby.mark_seen(room.client.room());
        }
        if !self.is_left.get() {
            lobby.take_effects().into_iter().for_each(|effect| self.carry_out(effect));
        }
        let start = || queue::every(SECOND, || self.update(Lobby::tick));
        self.ticker.set((!lobby.is_empty()).then(|| self.ticker.take().unwrap_or_else(start)));
    }

    fn carry_out(&'static self, effect: Effect) {
        match effect {
            Effect::Save(room, saved) => self.stored.borrow_mut().save(self.app, room, &saved),
            Effect::Forget(room) => self.stored.borrow_mut().forget(room),
            Effect::Connect => drop(self.socket.replace(Socket::open(|frame| self.hear(frame)))),
            Effect::Send(frame) => self.socket.borrow().iter().for_each(|socket| socket.send(&frame)),
            Effect::File(filing) => queue::spawn(self.file(filing)),
        }
    }

    fn hear(&'static self, frame: Option<&[u8]>) {
        let has_guest = || self.lobby.borrow().open_room().is_some_and(RoomView::has_guest);
        let had_guest = has_guest();
        self.change(move |lobby| match frame {
            Some(frame) => lobby.receive(frame),
            None => lobby.socket_closed(),
        });
        if has_guest() && !had_guest && self.panel.door.is_typing() {
            self.send_name();
        }
        // A backlog is shown when it is all there, or its shots would play out one by one.
        if !self.lobby.borrow().open_room().is_some_and(|room| room.client.is_catching_up()) {
            self.show();
        }
    }

    async fn file(&'static self, filing: Filing) {
        for (id, game) in &filing.games {
            if !history::settle(self.app, id, game.as_ref()).await {
                return;
            }
        }
        self.update(move |lobby| lobby.mark_filed(filing));
    }

    fn show(&'static self) {
        let lobby = self.lobby.borrow();
        let open = lobby.open_room();
        self.panel.show(self.app, &lobby);
        self.alerts.follow(self.app, &lobby, |target| self.update(|lobby| lobby.set_push_target(target)));
        if open.is_none_or(RoomView::has_guest) {
            self.app.notices.withdraw(&new_link);
        }

        let shown = open.map(|room| ShownRoom {
            room: room.client.room(),
            revision: room.client.revision(),
            status: self.panel.status(self.app.words(), room),
            is_firing_ahead: room.is_firing_ahead(),
            is_held_up: room.is_held_up(),
        });
        if self.shown.replace(shown.clone()) != shown {
            match open.zip(shown) {
                Some((room, shown)) => self.show_room(room, shown.status),
                None => self.page.close_room(),
            }
        }
    }

    fn show_room(&'static self, room: RoomView, status: Option<String>) {
        let client = room.client;
        if client
            .state()
            .is_some_and(|state| address::page_of(state.game()) != address::page_of(self.page.game()))
        {
            return window().location().replace(&links::within_site(client)).unwrap_throw();
        }
        // The address keeps the invite, for a reload. A private link leaves it as soon as its seat is stored.
        let is_private = matches!(link_in_address(), Some(RoomLink::Private(..))) && !client.takes_part();
        if !is_private && link_in_address() != Some(RoomLink::Invite(client.invite())) {
            address::amend(|url| url.set_hash(&RoomLink::invite(client.invite())));
        }
        self.page.show_room(room, status);
    }
}

fn new_link(words: &Words) -> String {
    say!(words, "online.new-link")
}

fn link_in_address() -> Option<RoomLink> {
    RoomLink::read(&window().location().hash().unwrap_throw())
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}
