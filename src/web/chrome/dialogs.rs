//! Dialogs that ask before something is lost, and that hand over text to send.

use std::cell::RefCell;

use js_sys::Reflect;
use seabattle_app::text::{Words, say};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, HtmlDialogElement, HtmlElement, HtmlTextAreaElement, MouseEvent, ShareData};

use crate::web::dom::{Markup, root, window};
use crate::web::elements::{Elements, elements};
use crate::web::queue::{self, on};

elements! {
    struct Parts {
        confirm: HtmlDialogElement,
        confirm_question: HtmlElement,
        confirm_yes: HtmlElement,
        share: HtmlDialogElement,
        share_title: HtmlElement,
        share_text: HtmlTextAreaElement,
        share_note: HtmlElement,
    }
}

pub struct Dialogs {
    parts: Parts,
    if_confirmed: RefCell<Option<Box<dyn FnOnce()>>>,
}

impl Dialogs {
    pub(in crate::web) fn new() -> Self {
        Self { parts: Parts::on_page(), if_confirmed: RefCell::default() }
    }

    pub(in crate::web) fn bind(&'static self) {
        self.parts.confirm_yes.on_click(|| {
            let act = self.if_confirmed.take();
            self.withdraw_question();
            act.into_iter().for_each(|act| act());
        });
        for dialog in root().all("dialog:not([data-holds-edits])") {
            // The dialog's content fills it, so a click on the dialog itself is one on the backdrop.
            on(&dialog.clone(), "click", move |event: &MouseEvent| {
                if event.target() == event.current_target() && event.detail() == 1 {
                    dialog.unchecked_ref::<HtmlDialogElement>().close();
                }
            });
        }
    }

    /// Runs `act` if the player answers `question` with the button named `yes`.
    pub fn confirm(&self, question: &str, yes: &str, act: impl FnOnce() + 'static) {
        self.parts.confirm_question.say(question);
        self.parts.confirm_yes.say(yes);
        self.if_confirmed.replace(Some(Box::new(act)));
        self.parts.confirm.show_modal().unwrap_throw();
    }

    /// Closes a question that no longer applies.
    pub fn withdraw_question(&self) {
        self.if_confirmed.take();
        self.parts.confirm.close();
    }

    /// Hands `text` to the device's share sheet, or where there is none, to the clipboard.
    pub fn share(&'static self, words: &'static Words, title: &str, text: &str) {
        let navigator = window().navigator();
        if !Reflect::has(&navigator, &"share".into()).unwrap_throw() {
            return self.copy(words, title, text);
        }
        let data = ShareData::new();
        data.set_text(text);
        let (sharing, title, text) = (navigator.share_with_data(&data), title.to_owned(), text.to_owned());
        queue::spawn(async move {
            let refusal = JsFuture::from(sharing).await.err().map(JsCast::unchecked_into::<DomException>);
            // An abort is the player closing the sheet.
            if refusal.is_some_and(|refusal| refusal.name() != "AbortError") {
                self.copy(words, &title, &text);
            }
        });
    }

    /// Copies `text`, and shows it selected: over plain HTTP a page has no clipboard.
    pub fn copy(&'static self, words: &'static Words, title: &str, text: &str) {
        let Parts { share, share_title, share_text, share_note, .. } = &self.parts;
        share_title.say(title);
        share_note.say(&say!(words, "share.copy-by-hand"));
        share_text.set_value(text);
        share.show_modal().unwrap_throw();
        share_text.select();
        let clipboard = window().navigator().clipboard();
        if !clipboard.is_undefined() {
            let copying = JsFuture::from(clipboard.write_text(text));
            queue::spawn(async {
                if copying.await.is_ok() {
                    share_note.say(&say!(words, "share.copied"));
                }
            });
        }
    }
}
