//! Things to tell the player that never block play.

use std::cell::RefCell;

use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, HtmlElement};

use crate::text::{notices::full, transfer::no_room};
use crate::web::dom::{Markup, find, on, on_click, stamp};
use crate::web::history;

/// Kept as a function, so that a notice follows the language.
type Wording = fn() -> String;

/// How many announcements stay in the page for a screen reader to catch up on.
const ANNOUNCEMENTS_KEPT: usize = 12;

thread_local! {
    /// Each notice since the page opened, and whether it still shows.
    static NOTICES: RefCell<Vec<(Wording, bool)>> = RefCell::default();
    /// What had the focus before the Dismiss button, which vanishes when it is pressed.
    static CAME_FROM: RefCell<Option<HtmlElement>> = RefCell::default();
}

pub(super) fn bind() {
    on_click("#rescue", history::download);
    on(&find("#dismiss"), "focus", |event: &FocusEvent| {
        CAME_FROM.set(event.related_target().map(JsCast::unchecked_into));
    });
    on_click("#dismiss", || {
        CAME_FROM.take().inspect(Markup::take_focus);
        NOTICES.with_borrow_mut(|notices| notices.iter_mut().for_each(|(_, showing)| *showing = false));
        show_all();
    });
}

/// Shows a notice, even one that was dismissed before.
pub fn show(wording: Wording) {
    NOTICES.with_borrow_mut(|notices| notices.retain(|(known, _)| known() != wording()));
    once(wording);
}

/// Shows a notice, unless it was shown since the page opened.
pub fn once(wording: Wording) {
    NOTICES.with_borrow_mut(|notices| {
        if notices.iter().all(|(known, _)| known() != wording()) {
            notices.push((wording, true));
        }
    });
    show_all();
}

pub(super) fn show_all() {
    let showing: Vec<String> = NOTICES.with_borrow(|notices| {
        notices.iter().filter(|(_, showing)| *showing).map(|(wording, _)| wording()).collect()
    });
    find("#notices").flag("data-empty", showing.is_empty());
    find("#rescue").show(showing.contains(&full()) || showing.contains(&no_room()));
    for (line, text) in find("#notice-lines").rows("#line-template", showing.len()).iter().zip(&showing) {
        line.say(text);
    }
}

/// Tells a screen reader. Each call adds a line, because a live region does not repeat the same text.
pub fn announce(text: &str) {
    let announcer = find("#announcer");
    announcer.all("p").iter().rev().skip(ANNOUNCEMENTS_KEPT).for_each(|old| old.remove());
    let line = stamp("#line-template");
    line.say(text);
    announcer.add(&line);
}
