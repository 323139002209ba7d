//! Asks the browser not to evict the site's data, as Safari does after seven days without a visit.

use js_sys::Promise;
use seabattle_app::text::transfer;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::web::app::App;
use crate::web::dom::ignore_answer;
use crate::web::queue;

/// With fewer games than this there is little to lose, and a newcomer is not troubled with a warning.
const WORTH_A_WARNING: usize = 5;

// They throw where there is no `navigator.storage`, as over plain HTTP.
#[wasm_bindgen(js_namespace = ["navigator", "storage"])]
extern "C" {
    #[wasm_bindgen(catch)]
    fn persist() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch)]
    fn persisted() -> Result<Promise, JsValue>;
}

/// Call it when the history has grown to `games`. It asks at the first game, and once more at `WORTH_A_WARNING`.
pub(super) fn request(app: &'static App, games: usize) {
    let last_time = games >= WORTH_A_WARNING && !app.settings().asked_to_persist;
    if last_time {
        app.change_settings(|settings| settings.asked_to_persist = true);
    }
    if games == 1 || last_time {
        // Firefox asks the player, who may never answer.
        queue::spawn(async move {
            if !answer(persist()).await && last_time {
                app.notices.offer_export(transfer::may_be_erased);
            }
        });
    }
}

/// Asks, with no warning if the answer is no. The record page carries its own.
pub fn ask_to_persist() {
    ignore_answer(persist());
}

pub async fn is_persistent() -> bool {
    answer(persisted()).await
}

async fn answer(question: Result<Promise, JsValue>) -> bool {
    let Ok(question) = question else { return false };
    JsFuture::from(question).await.is_ok_and(|granted| granted.is_truthy())
}
