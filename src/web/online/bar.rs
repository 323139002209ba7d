//! The bar above the table in an online game: the friend, the clock and what the room offers, with its dialogs.

use std::cell::Cell;

use seabattle_app::online::{Phrase, RoomId, RoundEnd};
use seabattle_app::table::online::{Offer, RoomView, Situation};
use seabattle_app::text::online;
use web_sys::{HtmlDialogElement, HtmlElement, HtmlInputElement};

use crate::web::app::App;
use crate::web::dom::Markup;
use crate::web::elements::{Elements, Template, elements};
use crate::web::queue;

/// How long a phrase stays up, in milliseconds.
const SPEECH_LIFE: u32 = 6000;

elements! {
    pub struct Parts {
        online: HtmlElement,
        friend_bar: HtmlElement,
        presence: HtmlElement,
        clock: HtmlElement,
        said: HtmlElement,
        online_score: HtmlElement,
        open_phrases: HtmlElement,
        open_games: HtmlElement,

        claim: HtmlElement,
        ready: HtmlElement,
        keep_firing: HtmlElement,
        decline_rematch: HtmlElement,
        withdraw_rematch: HtmlElement,
        remind: HtmlElement,
        forget_room: HtmlElement,
        invite_again: HtmlElement,

        phrases: HtmlDialogElement,
        phrase_buttons: HtmlElement,
        mute: HtmlInputElement,

        room_menu: HtmlDialogElement,
        move_device: HtmlElement,
        send_reminder: HtmlElement,
        notify: HtmlElement,
        new_invite: HtmlElement,
        call_off: HtmlElement,

        phrase_template: Template,
        speech_template: Template,
    }
}

pub struct Bar {
    pub parts: Parts,
    /// The entry whose phrase was shown last.
    spoken: Cell<Option<(RoomId, usize)>>,
}

impl Bar {
    pub fn new() -> Self {
        Self { parts: Parts::on_page(), spoken: Cell::default() }
    }

    pub fn phrase_buttons(&self) -> Vec<HtmlElement> {
        self.parts.phrase_template.fill(&self.parts.phrase_buttons, Phrase::ALL.len())
    }

    /// The most pressing first, since the bar has space for one.
    pub fn offers(&self) -> [(&HtmlElement, Offer); 7] {
        let parts = &self.parts;
        [
            (&parts.claim, Offer::Claim),
            (&parts.ready, Offer::Ready),
            (&parts.keep_firing, Offer::KeepFiring),
            (&parts.decline_rematch, Offer::DeclineRematch),
            (&parts.withdraw_rematch, Offer::WithdrawRematch),
            (&parts.remind, Offer::Remind),
            (&parts.forget_room, Offer::Forget),
        ]
    }

    pub fn show(&self, app: &App, room: RoomView, can_alert: bool) {
        let (parts, words, is_seated) = (&self.parts, app.words(), room.client.seat().is_some());
        let is_offered = |offer| room.offers(offer) && !(offer == Offer::Remind && room.is_firing_ahead());
        let foremost = self.offers().into_iter().map(|(_, offer)| offer).find(|&offer| is_offered(offer));
        for (button, offer) in self.offers() {
            button.show(Some(offer) == foremost);
        }
        let leads_nowhere = matches!(
            room.situation(),
            Situation::Missing | Situation::Withdrawn | Situation::Over(RoundEnd::CalledOff(_))
        );
        parts.invite_again.show(leads_nowhere && foremost.is_none());

        parts.online.flag("data-offering", foremost.is_some());
        parts.open_games.show(is_seated);
        parts.send_reminder.show(room.offers(Offer::Remind));
        parts.notify.show(can_alert);
        parts.call_off.show(room.offers(Offer::CallOff));
        parts.call_off.say(&online::call_off_question(words, room)[1]);

        parts.friend_bar.show(room.has_guest() || room.situation() == Situation::AwaitingGuest);
        parts.open_phrases.show(room.has_guest() && is_seated && room.client.has_space());
        self.show_friend(app, room);
        self.show_phrases(app, room);
    }

    fn show_friend(&self, app: &App, room: RoomView) {
        let (parts, seat) = (&self.parts, room.client.seat());
        parts.presence.say(&online::presence(app.words(), room));
        parts.friend_bar.flag("data-here", seat.is_some_and(|seat| room.client.is_present(seat.other())));
        parts.clock.say(&online::clock(app.words(), room).unwrap_or_default());
        let viewer = seat.unwrap_or_default();
        let [ours, theirs] = [viewer, viewer.other()].map(|player| room.score().wins[player.index()]);
        parts.online_score.say(&format!("{ours} : {theirs}"));
        parts.online_score.show(ours + theirs > 0);
    }

    fn show_phrases(&self, app: &App, room: RoomView) {
        let (words, is_muted) = (app.words(), app.settings().mute_phrases);
        self.parts.mute.set_checked(is_muted);
        for (button, phrase) in self.phrase_buttons().iter().zip(Phrase::ALL) {
            button.say(&online::phrase(words, phrase));
        }
        let latest = room.latest_phrase();
        let entry = latest.map(|(_, _, number)| (room.client.room(), number));
        if self.spoken.replace(entry) != entry {
            let heard = latest.filter(|&(speaker, ..)| !is_muted || room.client.seat() == Some(speaker));
            self.speak(heard.map(|(speaker, phrase, _)| online::speech(words, room, speaker, phrase)));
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
}
