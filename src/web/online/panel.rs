//! Shows all of online play that is not the table.

use seabattle_app::table::online::{Lobby, RoomView, Situation};
use seabattle_app::text::{Words, online};
use web_sys::HtmlElement;

use super::alerts;
use super::attention::Attention;
use super::bar::Bar;
use super::door::Door;
use super::friends::Friends;
use super::wake_lock::WakeLock;
use crate::web::app::App;
use crate::web::dom::{Markup, document};
use crate::web::elements::{Elements, elements};

elements! {
    struct Frame {
        body: HtmlElement = ":root > body",
        online: HtmlElement,
    }
}

pub struct Panel {
    frame: Frame,
    pub friends: Friends,
    pub door: Door,
    pub bar: Bar,
    attention: Attention,
    wake_lock: WakeLock,
}

impl Panel {
    pub fn new() -> Self {
        Self {
            frame: Frame::on_page(),
            friends: Friends::on_page(),
            door: Door::new(),
            bar: Bar::new(),
            attention: Attention::default(),
            wake_lock: WakeLock::default(),
        }
    }

    pub fn show(&self, app: &App, lobby: &Lobby) {
        let (open, Frame { body, online }) = (lobby.open_room(), &self.frame);
        self.friends.show(app.words(), lobby);
        self.attention.follow(app, lobby);
        self.wake_lock.hold(!document().hidden() && open.is_some_and(RoomView::is_played_live));

        online.show(open.is_some());
        body.attr("data-room", open.map_or("none", |room| self.layout(room)));
        body.flag("data-rematch-offered", open.is_some_and(RoomView::has_offered_rematch));
        if let Some(room) = open {
            self.door.show(app, room, lobby.site());
            self.bar.show(app, room, alerts::can_ask());
        }
    }

    /// What replaces the table's own status line.
    pub fn status(&self, words: &Words, room: RoomView) -> Option<String> {
        if self.door.is_invite_step(room) {
            Some(online::invite_step(words, room))
        } else {
            online::status(words, room)
        }
    }

    /// How much of the screen it needs.
    fn layout(&self, room: RoomView) -> &'static str {
        if self.door.is_invite_step(room) {
            "inviting"
        } else if room.has_guest() || room.situation() == Situation::AwaitingGuest {
            "playing"
        } else {
            "door"
        }
    }
}
