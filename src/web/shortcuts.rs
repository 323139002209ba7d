//! Keys that act on the game, under any keyboard layout.

use wasm_bindgen::UnwrapThrowExt;
use web_sys::KeyboardEvent;

use super::dom::{document, root};
use super::queue::on;

/// Listens for keys that are meant for the game, and not for a dialog, a field or the browser.
pub fn listen(handle: impl Fn(&KeyboardEvent) + 'static) {
    on(&document(), "keydown", move |event: &KeyboardEvent| {
        if is_for_the_game() && !(event.ctrl_key() || event.meta_key() || event.alt_key()) {
            handle(event);
        }
    });
}

/// Listens for Ctrl+Z, and for ⌘Z on a Mac.
pub fn on_undo(handle: impl Fn() + 'static) {
    on(&document(), "keydown", move |event: &KeyboardEvent| {
        let is_undo =
            (event.ctrl_key() || event.meta_key()) && !event.shift_key() && letter(event) == Some('z');
        if is_undo && is_for_the_game() {
            handle();
        }
    });
}

fn is_for_the_game() -> bool {
    root().query_selector("dialog[open], textarea:focus, [type=text]:focus").unwrap_throw().is_none()
}

/// The small Latin letter of a key. On a Latin layout such as Dvorak that is the letter that it types, and on
/// any other, such as Greek, the Latin letter that is printed beside its own.
pub fn letter(event: &KeyboardEvent) -> Option<char> {
    let (typed, code) = (event.key(), event.code());
    let key = if typed.is_ascii() { &typed } else { code.strip_prefix("Key")? };
    match key.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase().into()),
        _ => None,
    }
}
