//! The player's settings, shared by every page and tab.

use std::cell::RefCell;

use super::storage::{self, LocalValue};
use crate::store::Settings;

thread_local! {
    static STORED: LocalValue<Settings> = LocalValue::new("settings");
    static CURRENT: RefCell<Settings> = RefCell::default();
    static WATCHERS: RefCell<Vec<Box<dyn Fn()>>> = RefCell::default();
}

pub fn load() {
    follow();
    storage::watch(follow);
}

pub fn get() -> Settings {
    CURRENT.with_borrow(Clone::clone)
}

pub fn change(edit: impl FnOnce(&mut Settings)) {
    let mut settings = STORED.with(LocalValue::news).unwrap_or_else(get);
    edit(&mut settings);
    STORED.with(|stored| stored.save(&settings));
    adopt(settings);
}

/// Calls `refresh` whenever a setting changes, the language and the theme included.
pub fn watch(refresh: impl Fn() + 'static) {
    WATCHERS.with_borrow_mut(|watchers| watchers.push(Box::new(refresh)));
}

pub(super) fn tell_watchers() {
    WATCHERS.with_borrow(|watchers| watchers.iter().for_each(|refresh| refresh()));
}

/// Takes up what was stored from outside this module.
pub fn follow() {
    if let Some(settings) = STORED.with(LocalValue::news) {
        adopt(settings);
    }
}

fn adopt(settings: Settings) {
    CURRENT.set(settings);
    tell_watchers();
}
