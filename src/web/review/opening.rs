//! Finds the game that the address names, and the reader's place in it.

use seabattle_app::store::link::{self, Link, LinkFault};
use seabattle_app::table::review::{Bookmark, ReviewTable};
use seabattle_app::text::{Words, notice, review as text};
use seabattle_engine::json;
use wasm_bindgen::UnwrapThrowExt;

use crate::web::address;
use crate::web::app::App;
use crate::web::dom::window;
use crate::web::history::{self, Fault};

/// Why there is no game to show. It is a function, so that it follows the language.
pub(super) type WhyEmpty = fn(&Words) -> String;

pub(super) async fn find_game(app: &'static App, fragment: &str) -> Result<ReviewTable, WhyEmpty> {
    if fragment.is_empty() {
        return Err(text::no_game);
    }
    if let Some(rest) = fragment.strip_prefix("#game=") {
        let id = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next().unwrap_or_default();
        return match history::get(app, id).await {
            Ok(Some(game)) => Ok(ReviewTable::new(game, false, kept_bookmark())),
            Ok(None) => Err(text::missing),
            Err(Fault::Damaged) => Err(notice::damaged),
            Err(Fault::Newer) => Err(notice::newer),
            Err(_) => Err(text::denied),
        };
    }
    match link::read(fragment) {
        Ok(Link::Game(game)) => Ok(ReviewTable::new(game, true, kept_bookmark())),
        Ok(Link::Challenge(..)) => {
            window().location().replace(&(address::of_page("./") + fragment)).unwrap_throw();
            Err(text::no_game)
        }
        Err(LinkFault::Damaged) => Err(notice::damaged_link),
        Err(LinkFault::Newer) => Err(notice::newer_link),
    }
}

/// It is the state of this entry in the tab's history, so it survives a reload and does not follow a new link.
fn kept_bookmark() -> Option<Bookmark> {
    json::read(&window().history().ok()?.state().ok()?.as_string()?).ok()
}

pub(super) fn keep_bookmark(bookmark: Bookmark) {
    // Safari refuses more than a hundred changes in ten seconds, which a held key can make.
    drop(window().history().and_then(|history| history.replace_state(&json::write(&bookmark).into(), "")));
}
