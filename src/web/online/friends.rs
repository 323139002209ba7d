//! The Friend tab, and what it opens: the player's online games and the ways to start one.

use seabattle_app::table::online::Lobby;
use seabattle_app::text::{Words, online, say};
use web_sys::{HtmlDialogElement, HtmlElement, HtmlInputElement};

use super::links;
use crate::web::dom::Markup;
use crate::web::elements::{Template, elements};

elements! {
    pub struct Friends {
        tab: HtmlElement = "#mode-friend",
        dialog: HtmlDialogElement = "#friends",
        games: HtmlElement,
        play_online: HtmlElement,
        paste_invite: HtmlInputElement,
        paste_fault: HtmlElement,
        room_link_template: Template,
    }
}

impl Friends {
    pub fn show(&self, words: &Words, lobby: &Lobby) {
        let games = lobby.games();
        self.games.show(!games.is_empty());
        for (link, &room) in self.room_link_template.fill(&self.games, games.len()).iter().zip(&games) {
            link.say(&online::listing(words, room));
            link.attr("href", &links::within_site(room.client));
            link.flag("data-awaited", room.wants_attention());
        }
        // The game on the page speaks for itself.
        let open = lobby.open_room().map(|room| room.client.room());
        let count =
            games.iter().filter(|room| room.wants_attention() && Some(room.client.room()) != open).count();
        if count > 0 {
            self.tab.attr("data-count", &count.to_string());
            self.tab.attr("aria-description", &say!(words, "online.waiting", count));
        } else {
            self.tab.flag("data-count", false);
            self.tab.flag("aria-description", false);
        }
    }
}
