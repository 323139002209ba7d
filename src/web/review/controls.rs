//! Turns clicks and keys into steps through the game.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use seabattle_app::store::link;
use seabattle_app::table::Gesture;
use seabattle_app::table::review::Intent;
use seabattle_app::text::say;
use seabattle_engine::game::Player;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::Page;
use super::view::CHAPTERS;
use crate::web::dom::Markup;
use crate::web::queue::on;
use crate::web::{address, shortcuts};

const TO_THE_END: Intent = Intent::Go(usize::MAX);

pub(super) fn bind(page: &'static Page) {
    let parts = &page.view.parts;
    for (button, intent) in [
        (&parts.first, Intent::Go(0)),
        (&parts.back, Intent::Back),
        (&parts.forward, Intent::Forward),
        (&parts.last, TO_THE_END),
        (&parts.proceed, Intent::Proceed),
        (&page.view.fair_play.verify, Intent::Verify),
    ] {
        button.on_click(move || page.act(intent));
    }
    on_child(page, &parts.chapters, |index| Intent::Open(CHAPTERS[index].0));
    on_child(page, &parts.players, |index| Intent::Follow(Player::BOTH[index]));
    on_child(page, &parts.turning_points, Intent::OpenPuzzle);
    on_child(page, &parts.log, Intent::GoToMove);
    on(&parts.log_fold, "toggle", move |_: &Event| page.show());
    page.view.board.listen(move |gesture| match gesture {
        Gesture::Choose(cell, _) if page.is_puzzling() => page.act(Intent::Try(cell)),
        _ => {}
    });
    parts.share_game.on_click(move || share(page));
    bind_plot(page);
    bind_keys(page);
    let seal = &page.view.fair_play;
    bind_copying(page, &seal.revealed, &seal.copy_text);
    bind_copying(page, &seal.habits_text, &seal.copy_habits);
}

impl Page {
    fn is_puzzling(&self) -> bool {
        self.read(|table| table.puzzle().is_some_and(|puzzle| !puzzle.is_over())).unwrap_or_default()
    }
}

/// Acts on a click on any child of `list`.
fn on_child(page: &'static Page, list: &'static HtmlElement, intent: fn(usize) -> Intent) {
    on(list, "click", move |event: &Event| {
        if let Some(index) = list.all(":scope > *").iter().position(|child| is_within(event, child)) {
            page.act(intent(index));
            // On a phone the board may be above the list, out of sight.
            if page.view.parts.sea.get_bounding_client_rect().top() < 0.0 {
                page.view.parts.chapters.scroll_into_view();
            }
        }
    });
}

fn is_within(event: &Event, element: &HtmlElement) -> bool {
    event.composed_path().includes(element, 0)
}

/// A daily game's link shows a fleet that others have yet to play, so it asks first.
fn share(page: &'static Page) {
    let Some((fragment, is_daily)) =
        page.read(|table| (link::game(&table.game), table.game.seats.date().is_some()))
    else {
        return;
    };
    let (dialogs, words) = (&page.app.dialogs, page.app.words());
    let send = move || {
        dialogs.share(words, &say!(words, "review.share-title"), &address::to_send("review.html", &fragment))
    };
    if is_daily {
        dialogs.confirm(&say!(words, "review.share-daily"), &say!(words, "review.share"), send)
    } else {
        send()
    }
}

/// A hash is of the whole text, but a browser leaves the last line break out of a selection.
fn bind_copying(page: &'static Page, text: &'static HtmlElement, button: &HtmlElement) {
    let whole = || text.text_content().unwrap_or_default();
    button.on_click(move || {
        let words = page.app.words();
        page.app.dialogs.copy(words, &say!(words, "fair-play.revealed"), &whole());
    });
    on(text, "copy", move |event: &ClipboardEvent| {
        if event.clipboard_data().is_some_and(|data| data.set_data("text/plain", &whole()).is_ok()) {
            event.prevent_default();
        }
    });
}

fn bind_plot(page: &'static Page) {
    let plot = &page.view.parts.plot;
    let go = move |event: &MouseEvent| {
        let area = plot.get_bounding_client_rect();
        let across = (f64::from(event.client_x()) + 0.5 - area.left()) / area.width();
        let width = page.read(|table| table.plot().width).unwrap_or_default();
        page.act(Intent::Go((across * width as f64) as usize));
    };
    on(plot, "click", go);
    on(plot, "pointermove", move |event: &PointerEvent| {
        if event.buttons() == 1 {
            go(event);
        }
    });
}

fn bind_keys(page: &'static Page) {
    let parts = &page.view.parts;
    let step = move |event: &KeyboardEvent| {
        let intent = match event.key().as_str() {
            _ if event.default_prevented() || event.shift_key() => return,
            "ArrowLeft" => Intent::Back,
            "ArrowRight" => Intent::Forward,
            "Home" => Intent::Go(0),
            "End" => TO_THE_END,
            "ArrowUp" if is_within(event, &parts.log) => Intent::Back,
            "ArrowDown" if is_within(event, &parts.log) => Intent::Forward,
            "ArrowUp" if is_within(event, &parts.plot) => Intent::Forward,
            "ArrowDown" if is_within(event, &parts.plot) => Intent::Back,
            _ => return,
        };
        event.prevent_default();
        event.stop_propagation();
        page.act(intent);
    };
    shortcuts::listen(step);
    // The board gets these keys only while a puzzle waits for a cell, or with Shift.
    let before_board = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&parts.sea, "keydown", before_board, move |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        if !(page.is_puzzling() || event.alt_key() || event.meta_key()) {
            step(event);
        }
    })
    .forget();
}
