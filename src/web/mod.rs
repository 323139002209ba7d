//! The pages in a browser: painting, input, storage and sound.

mod analysis_page;
pub mod board;
pub mod chrome;
pub mod dom;
pub mod history;
pub mod paint;
pub mod panels;
mod review;
mod sea_page;
pub mod settings;
pub mod sound;
pub mod storage;
mod tic_tac_toe_page;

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
        _ => return Err(JsError::new("there is no such page")),
    };
    chrome::install();
    dom::root().flag("data-ready", true);
    open();
    Ok(())
}
