//! Links that come in to the page.

use seabattle_app::store::SlotName;
use seabattle_app::store::link::{self, Link, LinkFault};
use seabattle_app::table::online::RoomLink;
use seabattle_app::table::play::Input;
use seabattle_app::table::sea::Intent;
use seabattle_app::text::notice;
use wasm_bindgen::UnwrapThrowExt;

use super::Page;
use crate::web::address;
use crate::web::address::REVIEW_PAGE;
use crate::web::clock::today;
use crate::web::dom::window;

/// Leads to hiding a fleet for a friend.
const COMPOSE: &str = "#challenge";
/// Leads to today's fleet.
pub(super) const DAILY: &str = "#daily";

pub(super) fn bind(page: &'static Page) {
    address::follow_fragment(move |fragment| open_fragment(page, fragment));
}

fn open_fragment(page: &'static Page, fragment: &str) {
    let (location, notices) = (window().location(), &page.app.notices);
    // A room's link stays in the address while the room is open.
    if fragment.is_empty() || RoomLink::read(fragment).is_some() {
        return;
    }
    notices.withdraw(&notice::damaged_link);
    notices.withdraw(&notice::newer_link);
    // The game is in its slot from here on, so a reload must not open the link again.
    address::amend(|url| url.set_hash(""));
    // A messenger may have put something after it.
    let leads_to =
        |name| fragment.strip_prefix(name).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
    if leads_to(COMPOSE) {
        page.switch_to(SlotName::Challenge, Input::Refresh);
        return page.act(Intent::SendBack);
    }
    if leads_to(DAILY) {
        return page.switch_to(SlotName::Daily, Intent::OpenDaily(today()));
    }
    match link::read(fragment) {
        Ok(Link::Challenge(fleet, challenge)) => {
            page.switch_to(SlotName::Challenge, Intent::OpenChallenge(fleet, challenge));
        }
        Ok(Link::Game(_)) => location.replace(&(address::of_page(REVIEW_PAGE) + fragment)).unwrap_throw(),
        Err(LinkFault::Damaged) => notices.show(notice::damaged_link),
        Err(LinkFault::Newer) => notices.show(notice::newer_link),
    }
}
