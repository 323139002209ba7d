//! The pages in a browser: painting, input, storage and sound.

pub mod address;
mod analysis_page;
pub mod app;
pub mod board;
pub mod chrome;
pub mod dom;
pub mod elements;
pub mod history;
mod language;
mod memo;
#[cfg_attr(not(feature = "full"), path = "online_lite.rs")]
mod online;
pub mod paint;
pub mod panels;
mod record_page;
mod review;
mod rules_picker;
mod sea_page;
pub mod shortcuts;
pub mod sound;
pub mod storage;
mod thinker;
mod tic_tac_toe_page;

use crate::store::Date;
use app::App;
use dom::Markup;
use wasm_bindgen::prelude::*;

/// Starts the interface of one of the site's own pages, given the catalogue of its `lang`, or their worker.
/// Other programs have no use for it.
#[wasm_bindgen]
pub fn start(page: &str, catalogue: Option<String>) -> Result<(), JsError> {
    console_error_panic_hook::set_once();
    let open: fn(&'static App) = match page {
        "sea-battle" => sea_page::open,
        "review" => review::open,
        "tic-tac-toe" => tic_tac_toe_page::open,
        "analysis" => analysis_page::open,
        "record" => record_page::open,
        "worker" => {
            thinker::worker::listen();
            return Ok(());
        }
        _ => return Err(JsError::new("there is no such page")),
    };
    let words = language::read(&language::current(), &catalogue.unwrap_or_default());
    let app = App::start(words.ok_or_else(|| JsError::new("the catalogue is not JSON"))?);
    dom::root().flag("data-ready", true);
    open(app);
    Ok(())
}

fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year(), now.get_month() + 1, now.get_date()).expect("the clock tells a real date")
}

/// A moment that is on `date` here, in milliseconds since 1970.
fn midday(date: Date) -> f64 {
    let [year, month, day] = date.parts();
    js_sys::Date::new_with_year_month_day_hr(year, month as i32 - 1, day as i32, 12).get_time()
}
