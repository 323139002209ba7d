//! Calls back a player who is looking elsewhere: a mark on the tab's title, and a notification if they allow it.

use std::cell::RefCell;

use js_sys::Reflect;
use seabattle_app::online::{Client, RoomId};
use seabattle_app::table::online::{Lobby, is_awaited};
use seabattle_app::text::{Words, online, say};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Event, Notification, NotificationOptions, NotificationPermission};

use crate::web::dom::{document, ignore_answer, media_matches, window};
use crate::web::queue::on;

const MARK: &str = "● ";
const SEPARATOR: &str = " — ";

#[derive(Default)]
pub struct Attention {
    /// The rooms that were already waiting for the player.
    awaited: RefCell<Vec<RoomId>>,
}

impl Attention {
    pub fn follow(&self, lobby: &Lobby, words: &Words) {
        let awaited: Vec<&Client> = lobby.clients().iter().filter(|client| is_awaited(client)).collect();
        let before = self.awaited.replace(awaited.iter().map(|client| client.room()).collect());
        mark_title(words, !awaited.is_empty());
        if document().hidden() && permission() == Some(NotificationPermission::Granted) {
            for client in awaited.into_iter().filter(|client| !before.contains(&client.room())) {
                notify(&online::listing(words, client));
            }
        }
    }
}

/// Whether asking could lead to notifications. A phone shows none from a page.
pub fn can_ask() -> bool {
    permission() == Some(NotificationPermission::Default) && media_matches("(hover: hover)")
}

pub fn ask() {
    ignore_answer(Notification::request_permission());
}

fn permission() -> Option<NotificationPermission> {
    Reflect::has(&window(), &"Notification".into()).unwrap_throw().then(Notification::permission)
}

fn mark_title(words: &Words, is_marked: bool) {
    let title = document().title();
    let plain = title
        .strip_prefix(MARK)
        .and_then(|rest| rest.split_once(SEPARATOR))
        .map_or(&*title, |(_, plain)| plain);
    let wanted = if is_marked {
        format!("{MARK}{}{SEPARATOR}{plain}", say!(words, "online.your-turn"))
    } else {
        plain.into()
    };
    if wanted != title {
        document().set_title(&wanted);
    }
}

fn notify(text: &str) {
    // With one tag, two tabs show one notification.
    let options = NotificationOptions::new();
    options.set_tag(text);
    if let Ok(notification) = Notification::new_with_options(text, &options) {
        on(&notification, "click", |_: &Event| drop(window().focus()));
    }
}
