//! The pages in a browser: painting, input, storage and sound.

pub mod address;
mod analysis_page;
pub mod app;
pub mod board;
pub mod chrome;
mod clock;
pub mod dom;
pub mod elements;
mod game_page;
pub mod history;
mod language;
mod marks_page;
mod menu;
mod online;
pub mod paint;
pub mod panels;
mod practice;
mod queue;
mod record_page;
mod review;
mod rules_picker;
mod sea_page;
pub mod shortcuts;
pub mod sound;
pub mod storage;
mod worker;

use app::App;
use dom::Markup;
use game_page::GamePage;
use wasm_bindgen::prelude::*;

/// Starts the interface of one of the site's own pages, given the catalogue of its `lang`, or their worker.
/// Other programs have no use for it.
#[wasm_bindgen]
pub fn start(page: &str, catalogue: Option<String>) -> Result<(), JsError> {
    console_error_panic_hook::set_once();
    let open: fn(&'static App) = match page {
        "sea-battle" => |app| GamePage::open(app, sea_page::View::on_page(app)),
        "review" => review::open,
        "tic-tac-toe" => |app| GamePage::open(app, marks_page::View::on_page(app)),
        "analysis" => analysis_page::open,
        "record" => record_page::open,
        "worker" => {
            worker::inside::listen();
            return Ok(());
        }
        _ => return Err(JsError::new("there is no such page")),
    };
    let words = language::read(&language::current(), &catalogue.unwrap_or_default());
    let words = words.ok_or_else(|| JsError::new("the catalogue is not JSON"))?;
    queue::push(move || {
        let app = App::start(words);
        menu::start(app);
        practice::start(app);
        app.notices.on_export(|| history::download(app));
        dom::root().flag("data-ready", true);
        open(app);
    });
    Ok(())
}
