//! The export as a download, and the import from a file that the player picks.

use js_sys::{Array, Promise};
use seabattle_app::store::{FileFault, IMPORT_LIMIT, Imported};
use seabattle_app::text::say;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileReader, HtmlElement, Url};

use super::fault::Fault;
use super::transfer::{export, import};
use crate::web::app::App;
use crate::web::clock::today;
use crate::web::dom::{Markup, document};
use crate::web::queue;

/// A browser may read a file long after the click, as when it first asks where to put it. In milliseconds.
const FILE_LIFETIME: u32 = 10 * 60 * 1000;

/// Hands the player everything as JSON.
pub fn download(app: &'static App) {
    queue::spawn(async move {
        match export(app).await {
            Ok(export) => {
                let count = export.online_games();
                if count > 0 {
                    app.notices.show(move |words| say!(words, "export.online-games", count));
                }
                (1..).zip(export.files()).for_each(|(number, text)| offer(&text, number));
            }
            Err(fault) => fault.report(app),
        }
    });
}

fn offer(text: &str, number: usize) {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let file = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options).unwrap_throw();
    let address = Url::create_object_url_with_blob(&file).unwrap_throw();
    let part = if number > 1 { format!("-part-{number}") } else { String::new() };
    let link: HtmlElement = document().create_element("a").unwrap_throw().unchecked_into();
    link.attr("href", &address);
    link.attr("download", &format!("sea-battle-{}{part}.json", today()));
    link.click();
    queue::after(FILE_LIFETIME, move || drop(Url::revoke_object_url(&address))).forget();
}

pub async fn upload(app: &'static App, file: &File) -> Result<Imported, Fault> {
    if file.size() > IMPORT_LIMIT as f64 {
        return Err(Fault::File(FileFault::TooLarge));
    }
    import(app, &read(file).await.ok_or(Fault::File(FileFault::Unreadable))?).await
}

/// Unlike `Blob::text`, a `FileReader` heeds a byte-order mark, so it takes UTF-16 too.
async fn read(file: &File) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let end = Promise::new(&mut |ended, _| reader.set_onloadend(Some(&ended)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(end).await.ok()?;
    reader.result().ok()?.as_string()
}
