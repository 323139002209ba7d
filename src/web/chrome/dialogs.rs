//! Dialogs that ask before something is lost, and that hand over text to send.

use std::cell::RefCell;

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, HtmlDialogElement, HtmlTextAreaElement, KeyboardEvent, Url};

use crate::text::notices as words;
use crate::web::dom::{Markup, document, find, on, on_click, root, window};

thread_local! {
    static IF_CONFIRMED: RefCell<Option<Box<dyn FnOnce()>>> = RefCell::default();
}

pub(super) fn bind() {
    on_click("#confirm-yes", || {
        close("#confirm");
        if let Some(act) = IF_CONFIRMED.take() {
            act();
        }
    });
    for dialog in root().all("dialog") {
        // The dialog's content fills it, so a click on the dialog itself is one on the backdrop.
        on(&dialog, "click", |event: &web_sys::MouseEvent| {
            if event.target() == event.current_target() && event.detail() == 1 {
                dialog_of(event).close();
            }
        });
    }
}

pub fn open(selector: &str) {
    find(selector).unchecked_into::<HtmlDialogElement>().show_modal().unwrap_throw();
}

pub fn close(selector: &str) {
    find(selector).unchecked_into::<HtmlDialogElement>().close();
}

/// Runs `act` if the player answers `question` with the button named `yes`.
pub fn confirm(question: &str, yes: &str, act: impl FnOnce() + 'static) {
    find("#confirm-question").say(question);
    find("#confirm-yes").say(yes);
    IF_CONFIRMED.set(Some(Box::new(act)));
    open("#confirm");
}

/// Copies `text`, and shows it selected: over plain HTTP a page has no clipboard.
pub fn share(title: &str, text: &str) {
    find("#share-title").say(title);
    find("#share-note").say(&words::copy_by_hand());
    let field: HtmlTextAreaElement = find("#share-text").unchecked_into();
    field.set_value(text);
    open("#share");
    field.select();
    let clipboard = window().navigator().clipboard();
    if !clipboard.is_undefined() {
        let copying = JsFuture::from(clipboard.write_text(text));
        spawn_local(async {
            if copying.await.is_ok() {
                find("#share-note").say(&words::copied());
            }
        });
    }
}

/// The full address of one of our pages with a fragment, to send to someone.
pub fn link(page: &str, fragment: &str) -> String {
    let here = window().location().href().unwrap_throw();
    Url::new_with_base(&format!("{page}#{fragment}"), &here).unwrap_throw().href()
}

/// Listens for keys that are meant for the game, and not for a dialog, a field or the browser.
pub fn on_shortcut(handle: impl Fn(&KeyboardEvent) + 'static) {
    on(&document(), "keydown", move |event: &KeyboardEvent| {
        let busy = root().query_selector("dialog[open], textarea:focus, [type=text]:focus").unwrap_throw();
        if busy.is_none() && !(event.ctrl_key() || event.meta_key() || event.alt_key()) {
            handle(event);
        }
    });
}

fn dialog_of(event: &Event) -> HtmlDialogElement {
    event.current_target().unwrap_throw().unchecked_into()
}
