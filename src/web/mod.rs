//! The pages in a browser: painting, input, storage and sound.

mod analysis_page;
pub mod board;
pub mod chrome;
pub mod dom;
pub mod history;
pub mod paint;
pub mod panels;
mod record_page;
mod review;
mod sea_page;
pub mod settings;
pub mod sound;
pub mod storage;
mod tic_tac_toe_page;

use crate::store::Date;
use dom::Markup;
use wasm_bindgen::prelude::*;

/// The pause before each of the computer's moves, in milliseconds.
const COMPUTER_PAUSE: u32 = 400;

/// Starts the interface of one of the site's own pages. Other programs have no use for it.
#[wasm_bindgen]
pub fn start(page: &str) -> Result<(), JsError> {
    console_error_panic_hook::set_once();
    let open: fn() = match page {
        "sea-battle" => sea_page::open,
        "review" => review::open,
        "tic-tac-toe" => tic_tac_toe_page::open,
        "analysis" => analysis_page::open,
        "record" => record_page::open,
        _ => return Err(JsError::new("there is no such page")),
    };
    chrome::install();
    dom::root().flag("data-ready", true);
    open();
    Ok(())
}

fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::new(now.get_full_year(), now.get_month() + 1, now.get_date()).expect("the clock tells a real date")
}
