//! What the panel's buttons do.

use seabattle_app::online::{Action, Client, Phrase};
use seabattle_app::store::clean_name;
use seabattle_app::table::online::{Lobby, RoomLink, Situation, is_awaited};
use seabattle_app::text::{self, say};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Event, HtmlElement, KeyboardEvent};

use super::{Online, attention, links};
use crate::web::dom::Markup;
use crate::web::queue::on;

type Press = fn(&'static Online);

pub(super) fn bind(online: &'static Online) {
    let parts = &online.panel.parts;
    let buttons: [(&HtmlElement, Press); 12] = [
        (&parts.play_online, play_online),
        (&parts.new_invite, Online::host),
        (&parts.join, join),
        (&parts.send_invite, send_invite),
        (&parts.show_code, show_invite_code),
        (&parts.move_device, show_private_code),
        (&parts.stop_waiting, stop_waiting),
        (&parts.withdraw, stop_waiting),
        (&parts.forget_room, |online| online.update(Lobby::forget_open_room)),
        (&parts.notify, |_| attention::ask()),
        (&parts.open_phrases, |online| online.panel.parts.phrases.show_modal().unwrap_throw()),
        (&parts.open_games, |online| online.panel.parts.room_menu.show_modal().unwrap_throw()),
    ];
    for (button, press) in buttons {
        button.on_click(move || press(online));
    }
    for (button, phrase) in online.panel.phrase_buttons().iter().zip(Phrase::ALL) {
        button.on_click(move || online.act(move |client| client.plan(Action::Say(phrase))));
    }
    for field in [&parts.invite, &parts.code_link] {
        field.on_click(|| field.select());
    }
    parts.all_games.on_click(|| parts.room_menu.close());
    parts.mute.on_click(|| {
        let is_muted = parts.mute.checked();
        online.app.change_settings(|settings| settings.mute_phrases = is_muted);
    });
    on(&parts.own_name, "change", move |_: &Event| rename(online));
    on(&parts.own_name, "keydown", move |key: &KeyboardEvent| match key.key().as_str() {
        "Enter" if !parts.join.hidden() => join(online),
        "Enter" | "Escape" => parts.own_name.blur().unwrap_throw(),
        _ => {}
    });
}

/// It goes first to a friend who is waiting. A second press makes no second room while the first has no guest.
fn play_online(online: &'static Online) {
    let lobby = online.lobby.borrow();
    let (situation, is_hosting) = (lobby.situation(), lobby.client().is_some_and(Client::takes_part));
    let awaited = lobby.foremost_other().filter(|client| is_awaited(client)).map(Client::invite);
    match (situation, awaited) {
        (None, Some(invite)) => online.update(move |lobby| lobby.visit(invite, None)),
        (Some(Situation::AwaitingGuest | Situation::Connecting | Situation::NoRelay), _) if is_hosting => {
            online.update(Lobby::wake);
        }
        _ => online.host(),
    }
}

fn rename(online: &'static Online) {
    let name = clean_name(&online.panel.parts.own_name.value());
    online.app.change_settings(|settings| settings.names[0].clone_from(&name));
    online.act(move |client| client.plan(Action::Rename(name.clone())));
}

fn join(online: &'static Online) {
    rename(online);
    let name = online.own_name();
    online.act(move |client| client.join(&name));
}

fn send_invite(online: &'static Online) {
    let words = online.app.words();
    online.app.dialogs.share(words, &say!(words, "online.send-title"), &online.panel.parts.invite.value());
}

fn show_invite_code(online: &'static Online) {
    let (words, link) = (online.app.words(), online.panel.parts.invite.value());
    show_code(online, &link, &say!(words, "online.send-title"), &say!(words, "online.scan"), false);
}

fn show_private_code(online: &'static Online) {
    let (words, lobby) = (online.app.words(), online.lobby.borrow());
    let Some(client) = lobby.client() else { return };
    let link =
        links::to_send(online.page.game(), &RoomLink::private(client.invite(), client.key()), lobby.site());
    show_code(online, &link, &say!(words, "online.private"), &say!(words, "online.private-warning"), true);
}

fn show_code(online: &Online, link: &str, title: &str, note: &str, is_private: bool) {
    let parts = &online.panel.parts;
    parts.code.flag("data-private", is_private);
    parts.code_title.say(title);
    parts.code_note.say(note);
    parts.code_link.set_value(link);
    links::draw_code(&parts.code_picture, link);
    parts.code.show_modal().unwrap_throw();
}

fn stop_waiting(online: &'static Online) {
    let lobby = online.lobby.borrow();
    let Some((client, situation)) = lobby.client().zip(lobby.situation()) else { return };
    let (question, yes) = text::online::stop_waiting(online.app.words(), client, situation);
    online.app.dialogs.confirm(&question, &yes, move || {
        // The friend may have come while the question stood.
        online.update(Lobby::stop_waiting);
    });
}
