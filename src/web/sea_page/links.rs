//! Links that come in to the page, and links that go out from it.

use std::rc::Rc;

use wasm_bindgen::UnwrapThrowExt;
use web_sys::Event;

use super::Page;
use crate::store::link::{self, Link, LinkFault};
use crate::store::{Match, Mode, SlotName};
use crate::text::{notices as words, sharing};
use crate::web::chrome::{address, dialogs, notices};
use crate::web::dom::{amend_address, on, window};

const REVIEW_PAGE: &str = "review.html";

pub(super) fn bind(page: &Rc<Page>) {
    open_fragment(page);
    let page = page.clone();
    on(&window(), "hashchange", move |_: &Event| open_fragment(&page));
}

fn open_fragment(page: &Rc<Page>) {
    let location = window().location();
    let fragment = location.hash().unwrap_throw();
    if fragment.is_empty() {
        return;
    }
    // The game is in its slot from here on, so a reload must not open the link again.
    amend_address(|url| url.set_hash(""));
    match link::read(&fragment) {
        Ok(Link::Challenge(fleet, _)) => {
            page.edit(SlotName::Challenge, &mut |table| table.open_challenge(&fleet));
            page.switch_to(SlotName::Challenge);
        }
        Ok(Link::Game(_)) => location.replace(&(address(REVIEW_PAGE) + &fragment)).unwrap_throw(),
        Err(LinkFault::Damaged) => notices::show(words::damaged_link),
        Err(LinkFault::Newer) => notices::show(words::newer_link),
    }
}

/// Where a game's review is. One that is not in the history travels in the address.
pub(super) fn review(game: &Match, filed: bool) -> String {
    let fragment = if filed { format!("game={}", game.id) } else { link::game(game) };
    format!("{}#{fragment}", address(REVIEW_PAGE))
}

pub(super) fn share_challenge(page: &Rc<Page>) {
    let fragment = page.table(|table| link::challenge(&table.slot().setup.fleet, &Default::default()));
    dialogs::share(&sharing::challenge_title(), &dialogs::link("./", &fragment));
}

pub(super) fn share_result(page: &Rc<Page>) {
    let Some(game) = page.table(|table| table.game().cloned()) else { return };
    match game.seats.mode() {
        Mode::Daily { date, admiral } => {
            dialogs::share(
                &sharing::daily_title(),
                &sharing::daily_result(&game, date, admiral, page.streak.get()),
            );
        }
        _ => dialogs::share(&sharing::game_title(), &dialogs::link(REVIEW_PAGE, &link::game(&game))),
    }
}
