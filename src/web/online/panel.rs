//! Shows what stands beside the table in an online game: the invite, the friend, and the other games.

use std::cell::Cell;

use seabattle_app::online::{Client, Phrase, RoomId, RoomState, Trouble};
use seabattle_app::table::online::{
    Lobby, RoomLink, Situation, has_offered_rematch, is_awaited, latest_phrase,
};
use seabattle_app::text::{Words, online, rules};
use seabattle_engine::games::GameKind;
use web_sys::{HtmlDialogElement, HtmlElement, HtmlInputElement};

use super::{attention, links};
use crate::web::app::App;
use crate::web::dom::{Markup, document};
use crate::web::elements::{Elements, Template, elements};
use crate::web::queue;

/// How long a phrase stays up, in milliseconds.
const SPEECH_LIFE: u32 = 6000;

elements! {
    pub struct Parts {
        body: HtmlElement = ":root > body",
        play_online: HtmlElement,
        online: HtmlElement,
        invite: HtmlInputElement,
        send_invite: HtmlElement,
        show_code: HtmlElement,
        only_here: HtmlElement,
        invited_to: HtmlElement,
        invite_rules: HtmlElement,
        own_name: HtmlInputElement,
        join: HtmlElement,
        friend_bar: HtmlElement,
        presence: HtmlElement,
        said: HtmlElement,
        online_score: HtmlElement,
        stop_waiting: HtmlElement,
        open_phrases: HtmlElement,
        open_games: HtmlElement,
        forget_room: HtmlElement,
        waiting_games: HtmlElement,

        phrases: HtmlDialogElement,
        phrase_buttons: HtmlElement,
        mute: HtmlInputElement,

        room_menu: HtmlDialogElement,
        all_games: HtmlElement,
        new_invite: HtmlElement,
        move_device: HtmlElement,
        notify: HtmlElement,
        withdraw: HtmlElement,

        code: HtmlDialogElement,
        code_title: HtmlElement,
        code_note: HtmlElement,
        code_picture: HtmlElement,
        code_link: HtmlInputElement,

        room_link_template: Template,
        phrase_template: Template,
        speech_template: Template,
    }
}

pub struct Panel {
    pub parts: Parts,
    /// The entry whose phrase was shown last.
    spoken: Cell<Option<(RoomId, usize)>>,
}

impl Panel {
    pub fn new() -> Self {
        Self { parts: Parts::on_page(), spoken: Cell::default() }
    }

    pub fn phrase_buttons(&self) -> Vec<HtmlElement> {
        self.parts.phrase_template.fill(&self.parts.phrase_buttons, Phrase::ALL.len())
    }

    pub fn show(&self, app: &App, lobby: &Lobby) {
        let (parts, words) = (&self.parts, app.words());
        let is_open = |client: &Client| lobby.client().map(Client::room) == Some(client.room());
        let foremost = lobby.foremost_other();
        self.list(words, lobby, &parts.waiting_games, &|client| {
            Some(client.room()) == foremost.map(Client::room)
        });
        parts.play_online.flag("data-awaited", foremost.is_some_and(is_awaited));
        self.list(words, lobby, &parts.all_games, &|client| !is_open(client) && is_worth_listing(client));

        parts.body.flag("data-games-waiting", !parts.waiting_games.hidden());
        parts.play_online.attr("aria-current", &lobby.client().is_some().to_string());
        parts.online.show(lobby.client().is_some());
        let Some((client, situation)) = lobby.client().zip(lobby.situation()) else {
            parts.body.flag("data-rematch-offered", false);
            return parts.body.attr("data-room", "none");
        };
        parts.body.attr("data-room", layout(client, situation));
        parts.body.flag("data-rematch-offered", has_offered_rematch(client));
        parts.forget_room.show(situation == Situation::Trouble(Trouble::Rewritten));
        parts.move_device.show(client.seat().is_some());
        parts.notify.show(attention::can_ask());
        self.show_door(app, lobby, client, situation);
        self.show_friend(app, lobby, client, situation);
    }

    /// The invite as its host and a visitor see it.
    fn show_door(&self, app: &App, lobby: &Lobby, client: &Client, situation: Situation) {
        let (parts, words) = (&self.parts, app.words());
        let (is_inviting, is_invited) =
            (situation == Situation::AwaitingGuest, situation == Situation::Invited);
        for part in [&parts.invite, &parts.send_invite, &parts.show_code, &parts.withdraw] {
            part.show(is_inviting);
        }
        for part in [&parts.invited_to, &parts.join] {
            part.show(is_invited);
        }
        let is_only_here = is_inviting && links::is_loopback() && lobby.site().is_empty();
        parts.only_here.show(is_only_here);
        parts.body.flag("data-only-here", is_only_here);
        parts.own_name.show(is_inviting || is_invited);
        if document().active_element().as_ref() != Some(parts.own_name.as_ref()) {
            parts.own_name.set_value(&app.settings().names[0]);
        }

        let game = client.state().map(RoomState::game);
        let link = game.map(|game| links::to_send(game, &RoomLink::invite(client.invite()), lobby.site()));
        let link = link.unwrap_or_default();
        if parts.invite.value() != link {
            parts.invite.set_value(&link);
        }
        parts.invite_rules.show(is_inviting && game.and_then(GameKind::fleet_rules).is_some());
        if let Some(GameKind::SeaBattle(chosen)) = game {
            parts.invite_rules.say(&rules::label(words, chosen));
        }
        parts.invited_to.say(&game.map(|game| online::game(words, game)).unwrap_or_default());
    }

    fn show_friend(&self, app: &App, lobby: &Lobby, client: &Client, situation: Situation) {
        let (parts, words) = (&self.parts, app.words());
        let state = client.state().filter(|state| state.has_guest());
        parts.friend_bar.show(state.is_some());
        parts.open_games.show(client.seat().is_some());
        let Some(state) = state else { return };

        let viewer = client.seat().unwrap_or_default();
        parts.presence.say(&online::presence(words, lobby, client));
        parts.presence.flag("data-here", client.seat().is_some() && client.is_present(viewer.other()));
        let [ours, theirs] = [viewer, viewer.other()].map(|player| state.wins(player));
        parts.online_score.say(&format!("{ours} : {theirs}"));
        parts.online_score.show(ours + theirs > 0);
        parts.stop_waiting.say(&online::stop_waiting(words, client, situation).1);
        parts.stop_waiting.show(lobby.friend_has_gone());

        let is_muted = app.settings().mute_phrases;
        parts.mute.set_checked(is_muted);
        parts.open_phrases.show(client.seat().is_some() && client.has_space());
        for (button, phrase) in self.phrase_buttons().iter().zip(Phrase::ALL) {
            button.say(&online::phrase(words, phrase));
        }
        let latest = latest_phrase(client);
        let entry = latest.map(|(_, _, number)| (client.room(), number));
        if self.spoken.replace(entry) != entry {
            let heard = latest.filter(|&(speaker, ..)| !is_muted || client.seat() == Some(speaker));
            self.speak(heard.map(|(speaker, phrase, _)| online::speech(words, client, speaker, phrase)));
        }
    }

    /// Each speech is a new element, so that a screen reader hears even the same one twice.
    fn speak(&self, speech: Option<String>) {
        self.parts.said.say("");
        if let Some(speech) = speech {
            let bubble = self.parts.speech_template.copy();
            bubble.say(&speech);
            self.parts.said.add(&bubble);
            queue::after(SPEECH_LIFE, move || bubble.remove()).forget();
        }
    }

    fn list(&self, words: &Words, lobby: &Lobby, list: &HtmlElement, is_listed: &dyn Fn(&Client) -> bool) {
        let clients: Vec<&Client> = lobby.clients().iter().filter(|client| is_listed(client)).collect();
        list.show(!clients.is_empty());
        for (link, client) in self.parts.room_link_template.fill(list, clients.len()).iter().zip(clients) {
            link.say(&online::listing(words, client));
            link.attr("href", &links::within_site(client));
            link.flag("data-awaited", is_awaited(client));
        }
    }
}

/// How much of the screen the panel needs.
fn layout(client: &Client, situation: Situation) -> &'static str {
    match situation {
        Situation::AwaitingGuest => "inviting",
        _ if client.state().is_some_and(RoomState::has_guest) => "playing",
        _ => "door",
    }
}

/// An invite that was taken back leads nowhere.
fn is_worth_listing(client: &Client) -> bool {
    client.seat().is_some()
        && client.state().is_some_and(|state| state.has_guest() || !state.round().is_over())
}
