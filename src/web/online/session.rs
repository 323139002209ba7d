//! Carries out what the lobby wants, and has the page show the open room.

use std::cell::RefCell;

use seabattle_app::online::{Client, RoomId, SeatKey};
use seabattle_app::store::Match;
use seabattle_app::table::online::{Effect, Lobby, RoomLink};
use seabattle_app::text::{Words, online, say};
use seabattle_engine::games::GameKind;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Event;

use super::attention::Attention;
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
    fn show_room(&'static self, client: &Client, status: Option<String>);

    /// Goes back to a game on this device.
    fn close_room(&'static self);
}

/// All that can change what a table shows of a room: its entries, its plans and its status line.
type ShownRoom = (RoomId, usize, usize, Option<String>);

pub struct Online {
    pub(super) app: &'static App,
    pub(super) page: &'static dyn RoomPage,
    pub(super) lobby: RefCell<Lobby>,
    stored: RefCell<StoredRooms>,
    socket: RefCell<Option<Socket>>,
    shown: RefCell<Option<ShownRoom>>,
    pub(super) panel: Panel,
    attention: Attention,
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
            shown: RefCell::default(),
            panel: Panel::new(),
            attention: Attention::default(),
        }));
        app.watch(|| online.update(|_| {}));
        storage::watch(|| online.update(move |_| {}));
        on(&window(), "hashchange", |_: &Event| online.follow_link());
        on(&window(), "online", |_: &Event| online.update(Lobby::wake));
        on(&document(), "visibilitychange", |_: &Event| online.update(Lobby::wake));
        online.follow_link();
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

    /// Offers a rematch, or accepts one.
    pub fn play_again(&'static self) {
        if self.lobby.borrow().client().is_some_and(|client| !client.has_space()) {
            self.app.notices.show(|words| say!(words, "online.trouble.room-full"));
        }
        self.act(move |client| client.plan(client.rematch()));
    }

    /// Replaces the open invite with one to another game.
    pub fn invite_to(&'static self, game: GameKind) {
        let name = self.own_name();
        self.update(move |lobby| {
            if lobby.replace_invite(game, &name) {
                self.app.notices.show(|words| say!(words, "online.new-link"));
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

    pub(super) fn host(&'static self) {
        let (game, name) = (self.page.game(), self.own_name());
        self.update(move |lobby| lobby.host(game, &name));
    }

    pub(super) fn own_name(&self) -> String {
        self.app.settings().names[0].clone()
    }

    fn follow_link(&'static self) {
        let damaged = |words: &Words| say!(words, "online.damaged-link");
        self.app.notices.withdraw(&damaged);
        let link = link_in_address();
        if link == Some(RoomLink::Damaged) {
            self.app.notices.show(damaged);
        }
        self.update(move |lobby| match link {
            Some(RoomLink::Invite(invite)) => lobby.visit(invite, None),
            Some(RoomLink::Private(invite, secret)) => lobby.visit(invite, Some(SeatKey::new(secret))),
            Some(RoomLink::Damaged) | None => lobby.leave(),
        });
    }

    /// Queues a change to the lobby.
    pub(super) fn update(&'static self, change: impl FnOnce(&mut Lobby) + 'static) {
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
        lobby.take_effects().into_iter().for_each(|effect| self.carry_out(effect));
        queue::each_second_while(!lobby.clients().is_empty(), || self.update(Lobby::tick));
    }

    fn carry_out(&'static self, effect: Effect) {
        match effect {
            Effect::Save(room, saved) => self.stored.borrow_mut().save(self.app, room, &saved),
            Effect::Forget(room) => self.stored.borrow_mut().forget(room),
            Effect::Connect => drop(self.socket.replace(Socket::open(|frame| self.hear(frame)))),
            Effect::Send(frame) => self.socket.borrow().iter().for_each(|socket| socket.send(&frame)),
            Effect::File(room, progress, games) => queue::spawn(self.file(room, progress, games)),
        }
    }

    fn hear(&'static self, frame: Option<&[u8]>) {
        self.change(move |lobby| match frame {
            Some(frame) => lobby.receive(frame),
            None => lobby.socket_closed(),
        });
        // A backlog is shown when it is all there, or its shots would play out one by one.
        if !self.lobby.borrow().client().is_some_and(Client::is_catching_up) {
            self.show();
        }
    }

    async fn file(&'static self, room: RoomId, progress: usize, games: Vec<Match>) {
        for game in &games {
            if !history::add(self.app, game).await {
                return;
            }
        }
        self.update(move |lobby| lobby.mark_filed(room, progress));
    }

    fn show(&'static self) {
        let (lobby, words) = (self.lobby.borrow(), self.app.words());
        self.panel.show(self.app, &lobby);
        self.attention.follow(&lobby, words);

        let open = lobby.client().zip(lobby.situation());
        let status = open.and_then(|(client, situation)| online::status(words, client, situation));
        let shown =
            open.map(|(client, _)| (client.room(), client.progress(), client.plans().len(), status.clone()));
        if self.shown.replace(shown.clone()) != shown {
            match lobby.client() {
                Some(client) => self.show_room(client, status),
                None => self.page.close_room(),
            }
        }
    }

    fn show_room(&'static self, client: &Client, status: Option<String>) {
        if client
            .state()
            .is_some_and(|state| links::page_of(state.game()) != links::page_of(self.page.game()))
        {
            return window().location().replace(&links::within_site(client)).unwrap_throw();
        }
        // The address keeps the invite, for a reload. A private link leaves it as soon as its seat is stored.
        if client.takes_part() && link_in_address() != Some(RoomLink::Invite(client.invite())) {
            address::amend(|url| url.set_hash(&RoomLink::invite(client.invite())));
        }
        self.page.show_room(client, status);
    }
}

fn link_in_address() -> Option<RoomLink> {
    RoomLink::read(&window().location().hash().unwrap_throw())
}

fn now() -> u64 {
    js_sys::Date::now() as u64 / u64::from(SECOND)
}
