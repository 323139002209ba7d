//! Where a board's pointer and keys send what the player did.

use std::cell::OnceCell;

use seabattle_app::table::Gesture;

use crate::web::queue;

#[derive(Default)]
pub(super) struct Gestures {
    listener: OnceCell<Box<dyn Fn(Gesture)>>,
}

impl Gestures {
    pub fn listen(&self, listener: impl Fn(Gesture) + 'static) {
        assert!(self.listener.set(Box::new(listener)).is_ok(), "a board has one listener");
    }

    pub fn send(&'static self, gesture: Gesture) {
        if let Some(listener) = self.listener.get() {
            queue::push(move || listener(gesture));
        }
    }
}
