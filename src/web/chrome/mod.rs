//! What every page has around its game: the header's tools, the menu, the help and the notices.

pub mod dialogs;
mod language;
mod menu;
pub mod notices;

pub use language::address;

use wasm_bindgen::UnwrapThrowExt;
use web_sys::Event;

use super::dom::{Markup, find, media_matches, on, root, stamp, window};
use super::{settings, sound};
use crate::store::Theme;

const PREFERS_DARK: &str = "(prefers-color-scheme: dark)";

pub(super) fn install() {
    find("body").insert_adjacent_html("beforeend", include_str!("chrome.html")).unwrap_throw();
    find("header").add(&stamp("#tools-template"));
    settings::watch(dress);
    settings::load();
    dress();
    menu::bind();
    dialogs::bind();
    notices::bind();
    sound::start_on_first_gesture();
    for query in [PREFERS_DARK, "(forced-colors: active)"] {
        let list = window().match_media(query).ok().flatten().unwrap_throw();
        on(&list, "change", |_: &Event| settings::tell_watchers());
    }
}

fn dress() {
    let settings = settings::get();
    let dark = settings.theme.map_or_else(|| media_matches(PREFERS_DARK), |theme| theme == Theme::Dark);
    root().attr("data-theme", if dark { "dark" } else { "light" });
    language::apply(settings.language.as_deref().and_then(crate::store::Language::of_tag));
    menu::show(&settings);
    notices::show_all();
}
