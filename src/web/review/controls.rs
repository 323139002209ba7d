//! Turns clicks and keys into steps through the game.

use std::rc::Rc;

use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::Page;
use crate::coach::Commitment;
use crate::game::Player;
use crate::store::link;
use crate::table::review::Intent;
use crate::text::{fair_play, sharing};
use crate::web::chrome::dialogs;
use crate::web::dom::{Markup, find, on, on_click, on_pick, root};

const TO_THE_END: Intent = Intent::Go(usize::MAX);

pub(super) fn bind(page: &Rc<Page>) {
    let with_page = |selector, handle: fn(&Rc<Page>)| {
        let page = page.clone();
        on_click(selector, move || handle(&page));
    };
    with_page("#first", |page| page.act(Intent::Go(0)));
    with_page("#back", |page| page.act(Intent::Back));
    with_page("#forward", |page| page.act(Intent::Forward));
    with_page("#last", |page| page.act(TO_THE_END));
    with_page("#verify", |page| page.act(Intent::Verify));
    with_page("#copy-text", |page| copy(page, |commitment| Some(commitment.text())));
    with_page("#copy-habits", |page| copy(page, Commitment::habits_text));
    with_page("#share-game", |page| {
        let fragment = page.study(|study| link::game(&study.game)).unwrap_or_default();
        dialogs::share(&sharing::game_title(), &dialogs::link("review.html", &fragment));
    });
    on_click("#to-fair-play", || {
        find("#fair-play").scroll_into_view();
        find("#verify").take_focus();
    });

    on_line(page, "#log", |page, index| page.act(Intent::GoToMove(index)));
    on_line(page, "#lessons", |page, index| {
        if let Some(Some(lesson)) = page.study(|study| study.shots().lessons().get(index).copied()) {
            page.act(Intent::Go(lesson.worst));
        }
    });
    let followed = page.clone();
    on_pick("#shooter", move |seat| followed.act(Intent::Follow(Player::BOTH[usize::from(seat == "1")])));
    bind_plot(page);
    bind_keys(page);
}

fn copy(page: &Page, text: fn(&Commitment) -> Option<String>) {
    if let Some(text) = page.study(|study| study.commitment().and_then(text)).flatten() {
        dialogs::share(&fair_play::revealed_title(), &text);
    }
}

/// Listens to a list whose lines each lead to a shot.
fn on_line(page: &Rc<Page>, list: &'static str, handle: fn(&Rc<Page>, usize)) {
    let page = page.clone();
    on(&find(list), "click", move |event: &Event| {
        let path = event.composed_path();
        if let Some(index) = find(list).all("li").iter().position(|line| path.includes(line, 0)) {
            handle(&page, index);
            // On a phone the board is above both lists, out of sight.
            if find("#enemy-sea").get_bounding_client_rect().top() < 0.0 {
                find("header").scroll_into_view();
            }
        }
    });
}

fn bind_plot(page: &Rc<Page>) {
    let page = page.clone();
    let go = move |event: &MouseEvent| {
        let area = find("#plot").get_bounding_client_rect();
        let across = (f64::from(event.client_x()) + 0.5 - area.left()) / area.width();
        let width = page.study(|study| study.plot().width).unwrap_or_default();
        page.act(Intent::Go((across * width as f64) as usize));
    };
    on(&find("#plot"), "click", go.clone());
    on(&find("#plot"), "pointermove", move |event: &PointerEvent| {
        if event.buttons() == 1 {
            go(event);
        }
    });
}

fn bind_keys(page: &Rc<Page>) {
    let page = page.clone();
    dialogs::on_shortcut(move |event: &KeyboardEvent| {
        let within =
            |selector| root().all(selector).iter().any(|element| event.composed_path().includes(element, 0));
        let intent = match event.key().as_str() {
            // A board and a row of radio buttons have their own use for these keys.
            _ if event.default_prevented() || within("input") => return,
            "ArrowLeft" => Intent::Back,
            "ArrowRight" => Intent::Forward,
            "Home" => Intent::Go(0),
            "End" => TO_THE_END,
            "ArrowUp" if within("#log") => Intent::Back,
            "ArrowDown" if within("#log") => Intent::Forward,
            "ArrowUp" if within("#plot") => Intent::Forward,
            "ArrowDown" if within("#plot") => Intent::Back,
            _ => return,
        };
        event.prevent_default();
        page.act(intent);
    });
}
