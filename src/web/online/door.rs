//! A room before its game: the invite step for the host, and the way in for a visitor.

use std::cell::Cell;

use seabattle_app::online::{Pace, RoomId, RoomState};
use seabattle_app::table::online::{RoomLink, RoomView, Situation};
use seabattle_app::text::{online, rules};
use seabattle_engine::games::GameKind;
use web_sys::{HtmlElement, HtmlInputElement};

use super::links;
use crate::web::app::App;
use crate::web::dom::{Markup, document};
use crate::web::elements::{Choice, Elements, elements};

/// The value of each pace's button.
pub const PACES: [(Pace, &str); 2] = [(Pace::TakeYourTime, "take-your-time"), (Pace::Timed, "timed")];

elements! {
    pub struct Parts {
        invited_to: HtmlElement,
        invite_rules: HtmlElement,
        pace: Choice,
        own_name: HtmlInputElement,
        invite: HtmlInputElement,
        send_invite: HtmlElement,
        show_code: HtmlElement,
        menu_code: HtmlElement,
        only_here: HtmlElement,
        place_ships: HtmlElement,
        show_invite: HtmlElement,
        join: HtmlElement,
    }
}

pub struct Door {
    pub parts: Parts,
    /// The room whose host has gone on to place ships.
    pub passed: Cell<Option<RoomId>>,
}

impl Door {
    pub fn new() -> Self {
        Self { parts: Parts::on_page(), passed: Cell::default() }
    }

    pub fn is_invite_step(&self, room: RoomView) -> bool {
        let is_placing = room.must_place() && self.passed.get() == Some(room.client.room());
        room.situation() == Situation::AwaitingGuest && !is_placing
    }

    pub fn is_typing(&self) -> bool {
        document().active_element().as_ref() == Some(self.parts.own_name.as_ref())
    }

    /// `site` is as in [`links::to_send`].
    pub fn show(&self, app: &App, room: RoomView, site: &str) {
        let (parts, words) = (&self.parts, app.words());
        let (is_inviting, is_invited) = (self.is_invite_step(room), room.situation() == Situation::Invited);
        for part in [&*parts.pace, &parts.invite, &parts.send_invite, &parts.show_code, &parts.menu_code] {
            part.show(is_inviting);
        }
        parts.join.show(is_invited);
        parts.only_here.show(is_inviting && links::is_loopback() && site.is_empty());
        parts.place_ships.show(is_inviting && room.must_place());
        parts.show_invite.show(room.situation() == Situation::AwaitingGuest && !is_inviting);

        // A name that is being typed stays until it is finished, even if the friend has come meanwhile.
        let is_typing = self.is_typing();
        parts.own_name.show(is_inviting || is_invited || is_typing);
        if !is_typing {
            parts.own_name.set_value(app.settings().own_name());
        }

        let game = room.client.state().map(RoomState::game);
        let link = game.map(|game| links::to_send(game, &RoomLink::invite(room.client.invite()), site));
        let link = link.unwrap_or_default();
        if parts.invite.value() != link {
            parts.invite.set_value(&link);
        }
        // The host of a battle reads its rules on their button, and the pace on its own.
        let has_rules = game.and_then(GameKind::fleet_rules).is_some();
        parts.invite_rules.show(is_inviting && has_rules);
        parts.invited_to.show(is_invited || (is_inviting && !has_rules));
        if let Some(GameKind::SeaBattle(chosen)) = game {
            parts.invite_rules.say(&rules::label(words, chosen));
        }
        if let Some((game, pace)) = game.zip(room.pace()) {
            let name = online::game(words, game);
            parts.invited_to.say(&if is_invited {
                format!("{name}\n{}", online::pace(words, pace))
            } else {
                name
            });
            PACES.iter().filter(|(own, _)| *own == pace).for_each(|(_, value)| parts.pace.pick(value));
        }
    }
}
