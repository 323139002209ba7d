//! Turns clicks and keys into intents.

use std::cell::RefCell;

use seabattle_app::store::link;
use seabattle_app::table::Gesture;
use seabattle_app::table::review::{Intent, ReviewTable};
use seabattle_app::text::say;
use seabattle_engine::game::Player;
use web_sys::{ClipboardEvent, Event, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::opening::{Opened, WhyEmpty};
use super::view::{CHAPTERS, View};
use crate::web::app::App;
use crate::web::dom::{Markup, child_under, is_within};
use crate::web::queue::{on, on_capture};
use crate::web::{address, shortcuts};

const TO_THE_END: Intent = Intent::Go(usize::MAX);

struct Controls {
    app: &'static App,
    view: &'static View,
    /// Only read here. It changes through `send`.
    table: &'static RefCell<Result<Opened, WhyEmpty>>,
    send: Box<dyn Fn(Intent)>,
}

pub(super) fn bind(
    app: &'static App,
    view: &'static View,
    table: &'static RefCell<Result<Opened, WhyEmpty>>,
    send: impl Fn(Intent) + 'static,
) {
    let controls: &'static Controls =
        Box::leak(Box::new(Controls { app, view, table, send: Box::new(send) }));
    controls.bind_buttons();
    controls.bind_plot();
    controls.bind_keys();
    let seal = &view.fair_play;
    controls.bind_copying(&seal.revealed, &seal.copy_text);
    controls.bind_copying(&seal.habits_text, &seal.copy_habits);
}

impl Controls {
    fn read<T>(&self, read: impl FnOnce(&ReviewTable) -> T) -> Option<T> {
        self.table.borrow().as_ref().ok()?.battle().map(read)
    }

    fn has_open_puzzle(&self) -> bool {
        self.read(|table| table.puzzle().is_some_and(|puzzle| !puzzle.is_over())).unwrap_or_default()
    }

    fn bind_buttons(&'static self) {
        let parts = &self.view.parts;
        for (button, intent) in [
            (&parts.first, Intent::Go(0)),
            (&parts.back, Intent::Back),
            (&parts.forward, Intent::Forward),
            (&parts.last, TO_THE_END),
            (&parts.proceed, Intent::Proceed),
            (&parts.play_out, Intent::Proceed),
            (&self.view.fair_play.verify, Intent::Verify),
        ] {
            button.on_click(move || (self.send)(intent));
        }
        self.on_child(&parts.chapters, |index| Intent::Open(CHAPTERS[index].0));
        self.on_child(&parts.players, |index| Intent::Follow(Player::BOTH[index]));
        self.on_child(&parts.turning_points, Intent::OpenPuzzle);
        self.on_child(&parts.log, Intent::GoToMove);
        self.view.board.listen(move |gesture| match gesture {
            Gesture::Choose(cell, _) if self.has_open_puzzle() => (self.send)(Intent::Try(cell)),
            _ => {}
        });
        parts.share_game.on_click(move || self.share());
    }

    /// Acts on a click on any child of `list`.
    fn on_child(&'static self, list: &'static HtmlElement, intent: fn(usize) -> Intent) {
        on(list, "click", move |event: &Event| {
            if let Some(index) = child_under(event, list) {
                (self.send)(intent(index));
                // On a phone the board may be above the list, out of sight.
                if self.view.parts.sea.get_bounding_client_rect().top() < 0.0 {
                    self.view.parts.title.scroll_into_view();
                }
            }
        });
    }

    /// A daily game's link shows a fleet that others have yet to play, so it asks first.
    fn share(&'static self) {
        let Ok(opened) = &*self.table.borrow() else { return };
        let (fragment, is_daily) = (link::game(opened.game()), opened.game().seats.date().is_some());
        let (dialogs, words) = (&self.app.dialogs, self.app.words());
        let send = move || {
            dialogs.share(
                words,
                &say!(words, "review.share-title"),
                &address::to_send("review.html", &fragment),
            )
        };
        if is_daily {
            dialogs.confirm(&say!(words, "review.share-daily"), &say!(words, "review.share"), send)
        } else {
            send()
        }
    }

    /// A hash is of the whole text, but a browser leaves the last line break out of a selection.
    fn bind_copying(&'static self, text: &'static HtmlElement, button: &HtmlElement) {
        let whole = || text.text_content().unwrap_or_default();
        button.on_click(move || {
            let words = self.app.words();
            self.app.dialogs.copy(words, &say!(words, "fair-play.revealed"), &whole());
        });
        on(text, "copy", move |event: &ClipboardEvent| {
            if event.clipboard_data().is_some_and(|data| data.set_data("text/plain", &whole()).is_ok()) {
                event.prevent_default();
            }
        });
    }

    fn bind_plot(&'static self) {
        let plot = &self.view.parts.plot;
        let go = move |event: &MouseEvent| {
            let area = plot.get_bounding_client_rect();
            let across = (f64::from(event.client_x()) + 0.5 - area.left()) / area.width();
            let width = self.read(|table| table.plot().width).unwrap_or_default();
            (self.send)(Intent::Go((across * width as f64) as usize));
        };
        on(plot, "click", go);
        on(plot, "pointermove", move |event: &PointerEvent| {
            if event.buttons() == 1 {
                go(event);
            }
        });
    }

    fn bind_keys(&'static self) {
        let parts = &self.view.parts;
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
            (self.send)(intent);
        };
        shortcuts::listen(step);
        // The board gets these keys only while a puzzle waits for a cell, or with Shift.
        on_capture(&parts.sea, "keydown", move |event: &KeyboardEvent| {
            if !(self.has_open_puzzle() || event.alt_key() || event.meta_key()) {
                step(event);
            }
        });
    }
}
