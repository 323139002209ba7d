//! The addresses of our own pages.

use seabattle_engine::games::GameKind;
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::{HashChangeEvent, Url};

use super::dom::{meta, window};
use super::queue::on;

const LANGUAGE: &str = "lang";

fn here() -> Url {
    Url::new(&window().location().href().unwrap_throw()).unwrap_throw()
}

pub const REVIEW_PAGE: &str = "review.html";

/// The language that this page's address asks for.
pub fn language() -> Option<String> {
    here().search_params().get(LANGUAGE)
}

pub fn drop_language() {
    amend(|url| url.search_params().delete(LANGUAGE));
}

/// Where a link within the site leads. It keeps a language that this page's address asks for.
pub fn of_page(page: &str) -> String {
    let asked = language().filter(|tag| tag.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'));
    asked.map_or(page.into(), |tag| format!("{page}?{LANGUAGE}={tag}"))
}

/// The full address of a page with a fragment, to send to someone.
pub fn to_send(page: &str, fragment: &str) -> String {
    let url = Url::new_with_base(page, &here().href()).unwrap_throw();
    url.set_hash(fragment);
    url.href()
}

/// Where a file of this very build is, whatever a host has cached.
pub fn of_file(file: &str) -> String {
    format!("{file}?v={}", meta("build").unwrap_or_default())
}

/// Hands over the fragment that the page was opened with, and each that the player goes to afterwards.
pub fn follow_fragment(open: impl Fn(&str) + 'static) {
    open(&here().hash());
    // The event comes a little late, and by then the page may have amended the address.
    on(&window(), "hashchange", move |change: &HashChangeEvent| {
        open(&Url::new(&change.new_url()).unwrap_throw().hash());
    });
}

/// Changes the address in the bar, without going anywhere.
pub fn amend(change: impl FnOnce(&Url)) {
    let url = here();
    change(&url);
    let history = window().history().unwrap_throw();
    history.replace_state_with_url(&JsValue::NULL, "", Some(&url.href())).unwrap_throw();
}

/// Where a link leads that starts on a game of this kind.
pub fn to_play(game: GameKind) -> String {
    let page = of_page(page_of(game));
    match game {
        GameKind::SeaBattle(_) => page,
        GameKind::Marks(game) => format!("{page}#{}", game.name()),
    }
}

/// The page on which a game is played.
pub fn page_of(game: GameKind) -> &'static str {
    match game {
        GameKind::SeaBattle(_) => "./",
        GameKind::Marks(_) => "tic-tac-toe.html",
    }
}
