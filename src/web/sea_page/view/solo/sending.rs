//! The dialog that signs a challenge, or the answer to one, before it is sent.

use std::cell::RefCell;

use seabattle_app::store::{Challenge, Match, Seat, clean_name, link};
use seabattle_app::table::sea::{AdmiralsTry, Intent};
use seabattle_app::text::sea_page::solo;
use seabattle_app::text::{Words, say};
use seabattle_engine::sea_battle::Fleet;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Event, HtmlDialogElement, HtmlElement, HtmlInputElement};

use crate::web::address;
use crate::web::address::REVIEW_PAGE;
use crate::web::dom::Markup;
use crate::web::elements::{Elements, elements};
use crate::web::queue::on;
use crate::web::sea_page::Page;

elements! {
    struct Parts {
        sending: HtmlDialogElement,
        sending_form: HtmlElement,
        sending_title: HtmlElement,
        sender: HtmlInputElement,
        message: HtmlElement,
        close_sending: HtmlElement,
    }
}

/// What is about to be sent, but for the sender's name.
pub enum Outgoing {
    Challenge {
        fleet: Fleet,
        /// The admiral's score on it, once that is known.
        admiral: Option<usize>,
    },
    Answer(Box<Match>),
}

pub struct SendingView {
    parts: Parts,
    outgoing: RefCell<Option<Outgoing>>,
}

impl Outgoing {
    /// The message, and the link that goes under it.
    fn signed(&self, words: &Words, sender: String) -> [String; 2] {
        match self {
            Self::Challenge { fleet, admiral } => {
                let terms = Challenge { sender, ..Challenge::default() };
                [
                    solo::dare(words, fleet.rules(), &terms.sender, *admiral),
                    address::to_send("./", &link::challenge(fleet, &terms)),
                ]
            }
            Self::Answer(game) => {
                let mut game = game.clone();
                game.seats.0[0] = Seat::Local(sender);
                [solo::answer(words, &game), address::to_send(REVIEW_PAGE, &link::game(&game))]
            }
        }
    }
}

impl SendingView {
    pub fn new() -> Self {
        Self { parts: Parts::on_page(), outgoing: RefCell::default() }
    }

    pub fn bind(&'static self, page: &'static Page) {
        on(&self.parts.sender, "input", move |_: &Event| self.preview(page));
        on(&self.parts.sending_form, "submit", move |_: &Event| self.send(page));
        self.parts.close_sending.on_click(|| self.parts.sending.close());
    }

    pub fn dare(&'static self, page: &'static Page, fleet: Fleet) {
        self.ask_admiral(page, fleet.clone());
        self.open(page, Outgoing::Challenge { fleet, admiral: None });
    }

    pub fn open(&self, page: &Page, outgoing: Outgoing) {
        let words = page.app.words();
        self.parts.sending_title.say(&match outgoing {
            Outgoing::Challenge { .. } => say!(words, "challenge.send"),
            Outgoing::Answer(_) => say!(words, "challenge.send-answer"),
        });
        self.outgoing.replace(Some(outgoing));
        self.parts.sender.set_value(page.app.settings().own_name());
        self.parts.sending.show_modal().unwrap_throw();
        self.preview(page);
    }

    fn ask_admiral(&'static self, page: &'static Page, tried: Fleet) {
        page.app.ask_worker(&AdmiralsTry::at_challenge(&tried), move |strikes| {
            if let Some(Outgoing::Challenge { fleet, admiral }) = &mut *self.outgoing.borrow_mut()
                && *fleet == tried
            {
                *admiral = Some(strikes.len());
            }
            self.preview(page);
        });
    }

    fn name(&self) -> String {
        clean_name(&self.parts.sender.value())
    }

    fn preview(&self, page: &Page) {
        if let Some(outgoing) = &*self.outgoing.borrow() {
            let [message, _] = outgoing.signed(page.app.words(), self.name());
            self.parts.message.say(&message);
        }
    }

    fn send(&self, page: &'static Page) {
        let Some(outgoing) = self.outgoing.take() else { return };
        let words = page.app.words();
        self.parts.sending.close();
        page.app.dialogs.share(
            words,
            &say!(words, "challenge.link-title"),
            &outgoing.signed(words, self.name()).join("\n"),
        );
        page.app.change_settings(|settings| settings.signature = Some(self.name()));
        if let Outgoing::Challenge { fleet, .. } = outgoing {
            page.act(Intent::Sent(fleet));
        }
    }
}
