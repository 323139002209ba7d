//! Keeps the screen awake while a player watches a friend move.

use std::cell::RefCell;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::web::dom::ignore_answer;
use crate::web::queue;

#[wasm_bindgen]
extern "C" {
    // It throws where there is no `navigator.wakeLock`, as over plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;

    #[wasm_bindgen(catch, method)]
    fn release(sentinel: &Sentinel) -> Result<Promise, JsValue>;
}

/// Holds the request while the lock is wanted.
#[derive(Default)]
pub struct WakeLock(RefCell<Option<Option<JsFuture>>>);

impl WakeLock {
    /// A page that is hidden loses its lock, so it must stop wanting it then.
    pub fn hold(&self, is_wanted: bool) {
        let mut held = self.0.borrow_mut();
        if is_wanted {
            held.get_or_insert_with(|| request("screen").ok().map(JsFuture::from));
        } else if let Some(granted) = held.take().flatten() {
            queue::spawn(async move {
                if let Ok(sentinel) = granted.await {
                    ignore_answer(sentinel.unchecked_into::<Sentinel>().release());
                }
            });
        }
    }
}
