//! Keeps what is slow to get from the browser and is asked for hundreds of times a move.

use std::cell::RefCell;

/// Values by name. It forgets nothing, so its names must come from a small set.
/// It is a sorted list because a `BTreeMap` adds 2 kB to the download.
pub struct Memo<T>(RefCell<Vec<(String, T)>>);

impl<T: Clone> Memo<T> {
    pub fn new() -> Self {
        Self(RefCell::default())
    }

    pub fn recall(&self, name: &str, fetch: impl FnOnce() -> T) -> T {
        let mut known = self.0.borrow_mut();
        let at = known.binary_search_by(|(other, _)| other.as_str().cmp(name)).unwrap_or_else(|at| {
            known.insert(at, (name.into(), fetch()));
            at
        });
        known[at].1.clone()
    }
}
