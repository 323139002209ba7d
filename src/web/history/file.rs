//! The export as a download, and the import from a file that the player picks.

use js_sys::{Array, Promise};
use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, File, FileReader, Url};

use super::Fault;
use super::transfer::{Imported, export, import};
use crate::store::{FileFault, IMPORT_LIMIT};
use crate::web::dom::{Markup, find};
use crate::web::today;

/// Hands the player everything as one JSON file.
pub fn download() {
    spawn_local(async {
        match export().await {
            Ok(text) => offer(&text),
            Err(fault) => fault.report(),
        }
    });
}

fn offer(text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let file = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options).unwrap_throw();
    let link = find("#download");
    // A browser may read a file long after the click, so each is let go only when the next is made.
    Url::revoke_object_url(&link.get_attribute("href").unwrap_or_default()).ok();
    link.attr("href", &Url::create_object_url_with_blob(&file).unwrap_throw());
    link.attr("download", &format!("sea-battle-{}.json", today()));
    link.click();
}

pub async fn upload(file: &File) -> Result<Imported, Fault> {
    if file.size() > IMPORT_LIMIT as f64 {
        return Err(Fault::File(FileFault::TooLarge));
    }
    import(&read(file).await.ok_or(Fault::File(FileFault::Unreadable))?).await
}

/// Unlike `Blob::text`, a `FileReader` heeds a byte-order mark, so it takes UTF-16 too.
async fn read(file: &File) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let end = Promise::new(&mut |ended, _| reader.set_onloadend(Some(&ended)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(end).await.ok()?;
    reader.result().ok()?.as_string()
}
