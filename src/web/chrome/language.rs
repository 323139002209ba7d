//! Puts the page's fixed text into the player's language.
//!
//! The markup is English and carries its Russian along: `data-ru` for an element's text, and
//! `data-ru-NAME` for its attribute NAME.

use wasm_bindgen::UnwrapThrowExt;
use web_sys::UrlSearchParams;

use crate::store::Language;
use crate::text;
use crate::web::dom::{Markup, amend_address, root, window};
use crate::web::settings;

const ATTRIBUTES: [&str; 4] = ["aria-label", "title", "placeholder", "content"];

pub(super) fn apply(chosen: Option<Language>) {
    let asked = query().get("lang").and_then(|tag| Language::of_tag(&tag));
    let browser =
        || window().navigator().languages().iter().find_map(|tag| Language::of_tag(&tag.as_string()?));
    let language = asked.or(chosen).or_else(browser).unwrap_or(Language::English);
    text::speak(language);
    let tag = language.tag();
    root().attr("lang", tag);

    for attribute in ATTRIBUTES.map(Some).into_iter().chain([None]) {
        let store = |tag: &str| attribute.map_or(format!("data-{tag}"), |name| format!("data-{tag}-{name}"));
        for element in root().all(&format!("[{}]", store("ru"))) {
            if !element.has_attribute(&store("en")) {
                let english = attribute.map_or(element.text_content(), |name| element.get_attribute(name));
                element.attr(&store("en"), &english.unwrap_or_default());
            }
            let words = element.get_attribute(&store(tag)).unwrap_or_default();
            match attribute {
                Some(name) => element.attr(name, &words),
                None => element.say(&words),
            }
        }
    }
    for link in root().all("a[data-page]") {
        link.attr("href", &address(&link.get_attribute("data-page").unwrap_or_default()));
    }
}

/// The address of one of our pages, keeping a language that this page's address asks for.
pub fn address(page: &str) -> String {
    let asked = query().get("lang").and_then(|tag| Language::of_tag(&tag));
    asked.map_or(page.into(), |language| format!("{page}?lang={}", language.tag()))
}

pub(super) fn switch() {
    let language = text::language().other();
    // Left in the address, the old language would win again.
    amend_address(|url| url.search_params().delete("lang"));
    settings::change(|settings| settings.language = Some(language.tag().into()));
}

fn query() -> UrlSearchParams {
    UrlSearchParams::new_with_str(&window().location().search().unwrap_throw()).unwrap_throw()
}
