//! What the controls of online play do.

use seabattle_app::online::{Action, Phrase};
use seabattle_app::store::clean_name;
use seabattle_app::table::online::{Lobby, Offer, RoomLink, Situation};
use seabattle_app::text::{self, say};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Event, HtmlElement, KeyboardEvent};

use super::door::PACES;
use super::links::CodeDialog;
use super::{Online, links};
use crate::web::dom::Markup;
use crate::web::elements::Elements;
use crate::web::queue::on;

type Press = fn(&'static Online);

pub(super) fn bind(online: &'static Online) {
    let (friends, door, bar) = (&online.panel.friends, &online.panel.door.parts, &online.panel.bar.parts);
    let buttons: [(&HtmlElement, Press); 16] = [
        (&friends.tab, open_friends),
        (&friends.play_online, play_online),
        (&door.join, join),
        (&door.send_invite, send_invite),
        (&door.show_code, show_invite_code),
        (&door.menu_code, show_invite_code),
        (&door.place_ships, |online| pass_the_invite_step(online, true)),
        (&door.show_invite, |online| pass_the_invite_step(online, false)),
        (&bar.new_invite, Online::host),
        (&bar.invite_again, Online::host),
        (&bar.move_device, show_private_code),
        (&bar.send_reminder, remind),
        (&bar.call_off, call_off),
        (&bar.notify, Online::ask_for_alerts),
        (&bar.open_phrases, |online| online.panel.bar.parts.phrases.show_modal().unwrap_throw()),
        (&bar.open_games, |online| online.panel.bar.parts.room_menu.show_modal().unwrap_throw()),
    ];
    for (button, press) in buttons {
        button.on_click(move || press(online));
    }
    for (button, offer) in online.panel.bar.offers() {
        button.on_click(move || match offer {
            Offer::Remind => remind(online),
            _ => online.accept(offer),
        });
    }
    for (button, phrase) in online.panel.bar.phrase_buttons().iter().zip(Phrase::ALL) {
        button.on_click(move || online.act(move |client| client.plan(Action::Say(phrase))));
    }
    bar.mute.on_click(|| {
        let is_muted = bar.mute.checked();
        online.app.change_settings(|settings| settings.mute_phrases = is_muted);
    });
    online.app.notices.on_allow_alerts(|| online.ask_for_alerts());
    bind_friends(online);
    bind_door(online);
}

fn bind_friends(online: &'static Online) {
    let friends = &online.panel.friends;
    friends.games.on_click(|| friends.dialog.close());
    on(&friends.paste_invite, "input", move |_: &Event| open_pasted(online));
    // The list has told how each game ended.
    on(&friends.dialog, "close", |_: &Event| {
        online.update(|lobby| {
            let listed: Vec<_> = lobby.games().iter().map(|room| room.client.room()).collect();
            listed.into_iter().for_each(|room| lobby.mark_seen(room));
        });
    });
}

fn bind_door(online: &'static Online) {
    let door = &online.panel.door.parts;
    door.invite.on_click(|| door.invite.select());
    door.pace.on_pick(move |picked| {
        for (pace, _) in PACES.into_iter().filter(|(_, value)| *value == picked) {
            online.act(move |client| client.plan(Action::SetPace(pace)));
        }
    });
    on(&door.own_name, "blur", move |_: &Event| online.send_name());
    on(&door.own_name, "keydown", move |key: &KeyboardEvent| match key.key().as_str() {
        "Enter" if !door.join.hidden() => join(online),
        "Enter" | "Escape" => door.own_name.blur().unwrap_throw(),
        _ => {}
    });
}

fn open_friends(online: &'static Online) {
    let friends = &online.panel.friends;
    friends.paste_invite.set_value("");
    friends.paste_fault.say("");
    friends.dialog.show_modal().unwrap_throw();
}

fn open_pasted(online: &'static Online) {
    let (friends, words) = (&online.panel.friends, online.app.words());
    let pasted = friends.paste_invite.value();
    match RoomLink::find(&pasted) {
        None if pasted.trim().is_empty() => friends.paste_fault.say(""),
        None => friends.paste_fault.say(&say!(words, "online.not-an-invite")),
        Some(RoomLink::Damaged) => friends.paste_fault.say(&say!(words, "online.damaged-link")),
        link => {
            friends.dialog.close();
            online.open(link);
        }
    }
}

/// A second press makes no second room while the first is still being made.
fn play_online(online: &'static Online) {
    let is_being_made = online.lobby.borrow().open_room().is_some_and(|room| {
        room.client.takes_part() && matches!(room.situation(), Situation::Connecting | Situation::NoRelay)
    });
    if is_being_made { online.update(Lobby::wake) } else { online.host() }
}

fn pass_the_invite_step(online: &'static Online, is_passed: bool) {
    online.update(move |lobby| {
        online.panel.door.passed.set(lobby.open_room().filter(|_| is_passed).map(|room| room.client.room()));
    });
}

fn join(online: &'static Online) {
    online.panel.door.parts.own_name.blur().unwrap_throw();
    let name = clean_name(&online.panel.door.parts.own_name.value());
    online.act(move |client| client.plan(Action::Join(name)));
}

fn send_invite(online: &'static Online) {
    let words = online.app.words();
    online.app.dialogs.share(
        words,
        &say!(words, "online.send-title"),
        &online.panel.door.parts.invite.value(),
    );
}

fn remind(online: &'static Online) {
    let words = online.app.words();
    let message = format!("{}\n{}", text::online::reminder(words), online.panel.door.parts.invite.value());
    online.app.dialogs.share(words, &say!(words, "online.remind"), &message);
}

fn show_invite_code(online: &'static Online) {
    let (words, link) = (online.app.words(), online.panel.door.parts.invite.value());
    CodeDialog::on_page().open(&link, &say!(words, "online.send-title"), &say!(words, "online.scan"), false);
}

fn show_private_code(online: &'static Online) {
    let (words, lobby) = (online.app.words(), online.lobby.borrow());
    let Some(client) = lobby.open_room().map(|room| room.client) else { return };
    let link =
        links::to_send(online.page.game(), &RoomLink::private(client.invite(), client.key()), lobby.site());
    CodeDialog::on_page().open(
        &link,
        &say!(words, "online.private"),
        &say!(words, "online.private-warning"),
        true,
    );
}

fn call_off(online: &'static Online) {
    if let Some(room) = online.lobby.borrow().open_room() {
        let [question, yes] = text::online::call_off_question(online.app.words(), room);
        online.app.dialogs.confirm(&question, &yes, || online.accept(Offer::CallOff));
    }
}
