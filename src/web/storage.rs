//! Values in `localStorage`, which writes at once. No fault here stops play.

use std::cell::{Cell, RefCell};
use std::marker::PhantomData;

use web_sys::{Event, Storage};

use super::chrome::notices;
use super::dom::{on, window};
use crate::error::Error;
use crate::store::Stored;
use crate::text::notices as words;

/// Starts every key, because other sites may share the origin.
pub const PREFIX: &str = "seabattle.";

pub fn local() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

/// Calls `follow` when another tab may have stored something.
pub fn watch(follow: impl Fn() + Clone + 'static) {
    // A page that comes back from the browser's history has missed its storage events.
    for event in ["storage", "pageshow"] {
        let follow = follow.clone();
        on(&window(), event, move |_: &Event| follow());
    }
}

/// One stored value.
pub struct LocalValue<T> {
    key: String,
    /// The text that this tab last read or wrote.
    seen: RefCell<Option<String>>,
    /// Set while the stored text is something that must not be overwritten.
    locked: Cell<bool>,
    value: PhantomData<T>,
}

impl<T: Stored> LocalValue<T> {
    pub fn new(name: &str) -> Self {
        let key = format!("{PREFIX}{name}");
        Self { key, seen: RefCell::default(), locked: Cell::default(), value: PhantomData }
    }

    /// The stored value, if it is one that this tab has not seen yet.
    pub fn news(&self) -> Option<T> {
        let storage = local()?;
        let text = storage.get_item(&self.key).ok()??;
        if self.seen.replace(Some(text.clone())).as_ref() == Some(&text) {
            return None;
        }
        let value = T::read(&text);
        self.locked.set(match &value {
            Ok(_) => false,
            Err(Error::NewerRecord) => {
                notices::once(words::newer);
                true
            }
            Err(_) => {
                notices::once(words::damaged);
                let aside = format!("{}.damaged.{}", self.key, js_sys::Date::now() as u64);
                storage.set_item(&aside, &text).and_then(|()| storage.remove_item(&self.key)).is_err()
            }
        });
        value.ok()
    }

    pub fn save(&self, value: &T) {
        let text = value.write();
        if self.locked.get() || self.seen.borrow().as_ref() == Some(&text) {
            return;
        }
        match local().map(|storage| storage.set_item(&self.key, &text)) {
            Some(Ok(())) => *self.seen.borrow_mut() = Some(text),
            _ => notices::once(words::cannot_save),
        }
    }
}
