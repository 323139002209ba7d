//! Values in `localStorage`, which writes at once. No fault here stops play.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use seabattle_app::store::{Adopted, Stored};
use seabattle_app::text::{notice, transfer};
use seabattle_engine::error::Error;
use wasm_bindgen::JsCast;
use web_sys::{DomException, Event, Storage};

use super::chrome::Notices;
use super::dom::window;
use super::queue::on;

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

/// What all of a page's values share. `App` holds one and is `AsRef<Local>`, so pages pass `app`.
pub struct Local {
    /// Where faults are reported.
    notices: &'static Notices,
    /// The text of each value that could not be written, by name, so that an export still holds it.
    unsaved: RefCell<HashMap<String, String>>,
}

impl Local {
    pub fn new(notices: &'static Notices) -> Self {
        Self { notices, unsaved: RefCell::default() }
    }

    /// The latest text of every value, by name.
    pub fn all(&self) -> HashMap<String, String> {
        let saved = names().into_iter().filter_map(|name| text_of(&name).map(|text| (name, text)));
        saved.chain(self.unsaved.borrow().clone()).collect()
    }
}

fn text_of(name: &str) -> Option<String> {
    local()?.get_item(&format!("{PREFIX}{name}")).ok()?
}

/// The name of every value in storage.
pub fn names() -> Vec<String> {
    let Some(storage) = local() else { return Vec::new() };
    let keys = (0..).map_while(|index| storage.key(index).ok().flatten());
    keys.filter_map(|key| key.strip_prefix(PREFIX).map(String::from)).collect()
}

/// One stored value, which other tabs and an import may change too.
pub struct LocalValue<T> {
    text: LocalText,
    /// The value as this tab last read or wrote it: what a merge measures both sides' changes against.
    base: RefCell<T>,
}

impl<T: Stored> LocalValue<T> {
    pub fn new(name: &str) -> Self {
        Self { text: LocalText::new(name), base: RefCell::default() }
    }

    /// What is stored, or else the default.
    pub fn load(&self, app: &impl AsRef<Local>) -> T {
        if let Some(stored) = self.text.read_unseen::<T>(app) {
            self.base.replace(stored);
        }
        self.base.borrow().clone()
    }

    /// Merges into `value` whatever others have stored, and stores the result. It tells whether `value` changed.
    pub fn sync(&self, app: &impl AsRef<Local>, value: &mut T) -> bool {
        let changed = self.text.read_unseen::<T>(app).is_some_and(|theirs| {
            let (before, base) = (value.clone(), self.base.replace(theirs.clone()));
            value.merge(theirs, &base);
            *value != before
        });
        self.store(app, value);
        changed
    }

    /// Merges in a value from a file, which shares no base with this one.
    pub fn adopt(&self, app: &impl AsRef<Local>, theirs: T) -> Adopted {
        let mut value = self.load(app);
        let conflict = value.merge(theirs, &T::default());
        let changed = value != *self.base.borrow();
        Adopted { changed, conflict, saved: self.store(app, &value) }
    }

    /// It is false if `value` is not in storage afterwards.
    fn store(&self, app: &impl AsRef<Local>, value: &T) -> bool {
        app.as_ref().unsaved.borrow_mut().remove(&self.text.name);
        let stored = *value == *self.base.borrow() || self.text.write(app, value.write());
        if stored {
            self.base.replace(value.clone());
        }
        stored
    }
}

/// The part of a [`LocalValue`] that is the same for every type. A value that does its own merging needs no more.
pub struct LocalText {
    pub name: String,
    /// The text that this tab last read or wrote.
    seen: RefCell<Option<String>>,
    /// Set while the stored text is something that must not be overwritten.
    locked: Cell<bool>,
}

impl LocalText {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), seen: RefCell::default(), locked: Cell::default() }
    }

    /// The stored value, unless this tab has seen it as it stands.
    pub fn read_unseen<T: Stored>(&self, app: &impl AsRef<Local>) -> Option<T> {
        let text = self.unseen()?;
        T::read(&text).map_err(|error| self.refuse(app.as_ref().notices, &text, &error)).ok()
    }

    pub fn remove(&self) {
        if let Some(storage) = local().filter(|_| !self.locked.get()) {
            storage.remove_item(&self.key()).ok();
        }
    }

    fn key(&self) -> String {
        format!("{PREFIX}{}", self.name)
    }

    fn unseen(&self) -> Option<String> {
        let text = text_of(&self.name)?;
        if self.seen.replace(Some(text.clone())).as_ref() == Some(&text) {
            return None;
        }
        self.locked.set(false);
        Some(text)
    }

    /// Leaves a later version's text alone, and moves damaged text out of the way.
    fn refuse(&self, notices: &Notices, text: &str, error: &Error) {
        if *error == Error::NewerRecord {
            notices.once(notice::newer);
            self.locked.set(true);
        } else if let Some(storage) = local() {
            notices.once(notice::damaged);
            let aside = format!("{}.damaged.{}", self.key(), js_sys::Date::now() as u64);
            let moved = storage.set_item(&aside, text).and_then(|()| storage.remove_item(&self.key()));
            self.locked.set(moved.is_err());
        }
    }

    pub fn write(&self, app: &impl AsRef<Local>, text: String) -> bool {
        let Local { notices, unsaved } = app.as_ref();
        unsaved.borrow_mut().remove(&self.name);
        if self.locked.get() {
            return false;
        }
        match local().map(|storage| storage.set_item(&self.key(), &text)) {
            Some(Ok(())) => {
                self.seen.replace(Some(text));
                return true;
            }
            Some(Err(thrown)) if thrown.dyn_ref().is_some_and(is_full) => {
                notices.offer_export(transfer::values_full)
            }
            _ => notices.once(notice::cannot_save),
        }
        unsaved.borrow_mut().insert(self.name.clone(), text);
        false
    }
}

pub fn is_full(exception: &DomException) -> bool {
    exception.name() == "QuotaExceededError"
}
