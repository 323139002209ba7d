//! When a press brings up another screen, the second half of a double press must not act on that one.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent};

use crate::web::dom::window;
use crate::web::queue;

/// The longest gap between the halves of a double press of a key, in milliseconds.
const DOUBLE_PRESS: f64 = 500.0;

#[derive(Default)]
pub(super) struct SecondPress {
    /// When Enter or the space bar went down, if that was the last key to.
    pressed_at: Cell<Option<f64>>,
    screen_has_changed: Cell<bool>,
}

impl SecondPress {
    pub fn bind(&'static self) {
        for kind in ["keydown", "click"] {
            let guard = |event: &Event| {
                if self.is_second(event) && self.screen_has_changed.get() {
                    event.prevent_default();
                    event.stop_propagation();
                } else {
                    self.screen_has_changed.set(false);
                }
            };
            queue::on_capture(&window(), kind, guard);
        }
    }

    pub fn note_new_screen(&self) {
        self.screen_has_changed.set(true);
    }

    fn is_second(&self, event: &Event) -> bool {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else {
            let clicks = event.unchecked_ref::<MouseEvent>().detail();
            // A click that is counted came from a pointer, and so ends any double press of a key.
            if clicks > 0 {
                self.pressed_at.take();
            }
            return clicks > 1;
        };
        let now = matches!(key.key().as_str(), "Enter" | " ").then(|| event.time_stamp());
        let before = self.pressed_at.replace(now);
        now.zip(before).is_some_and(|(now, before)| now - before < DOUBLE_PRESS || key.repeat())
    }
}
