//! Chooses a language, fetches its catalogue, and puts the page's fixed text into it.
//!
//! Markup names its messages: `data-say` for an element's text, and `data-say-NAME` for its attribute NAME.

use std::collections::HashMap;

use js_sys::{Array, Date, Intl, JsString, Object, Reflect};
use seabattle_app::text::{DateStyle, Locale, Words};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, HtmlTemplateElement, Response};

use super::address;
use super::dom::{Markup, meta, root, window};

const ATTRIBUTES: [&str; 4] = ["aria-label", "title", "placeholder", "content"];

/// The tags of the catalogues, which the build lists in the head.
fn available() -> Vec<String> {
    meta("languages").unwrap_or_default().split(' ').map(String::from).collect()
}

/// The language that the page is in. The boot script chooses the first, so that it can fetch it early.
pub fn current() -> String {
    root().lang()
}

/// The language that the page should be in, now that the player has `chosen` one.
pub fn wanted(chosen: Option<&str>) -> String {
    let is_fixed = address::language().is_some_and(|asked| catalogue_for(&asked).is_some());
    chosen.filter(|_| !is_fixed).and_then(catalogue_for).unwrap_or_else(current)
}

/// The catalogue with the very tag, or else the first in the same language. `www/boot.js` has this rule too.
fn catalogue_for(wish: &str) -> Option<String> {
    let (tags, wish) = (available(), wish.trim().to_ascii_lowercase().replace('_', "-"));
    let exact = tags.iter().find(|tag| tag.eq_ignore_ascii_case(&wish));
    exact.or_else(|| tags.iter().find(|tag| tag.split('-').next() == wish.split('-').next())).cloned()
}

/// The language that the header's button goes on to.
pub fn after(tag: &str) -> String {
    let mut tags = available();
    let at = tags.iter().position(|known| known == tag).unwrap_or_default();
    tags.swap_remove((at + 1) % tags.len())
}

/// What a language calls itself, with a capital. The browser knows, so its catalogue need not be fetched.
pub fn own_name(tag: &str) -> String {
    let options = Object::new();
    Reflect::set(&options, &"type".into(), &"language".into()).unwrap_throw();
    let names = Intl::DisplayNames::new(&Array::of1(&tag.into()), options.unchecked_ref());
    let name = names.of(tag).unwrap_or_else(|| JsString::from(tag));
    name.slice(0, 1).to_upper_case().concat(&name.slice(1, name.length())).into()
}

pub async fn fetch(tag: &str) -> Option<&'static Words> {
    let file = address::of_file(&format!("lang/{tag}.json"));
    let response: Response = JsFuture::from(window().fetch_with_str(&file)).await.ok()?.into();
    let body = response.text().ok().filter(|_| response.ok())?;
    read(tag, &JsFuture::from(body).await.ok()?.as_string()?)
}

/// The words stay for as long as the page, which reads each catalogue once.
pub fn read(tag: &str, catalogue: &str) -> Option<&'static Words> {
    let messages = serde_json::from_str(catalogue).ok()?;
    let plurals = Intl::PluralRules::new(&Array::of1(&tag.into()), &Object::new());
    let locale = BrowserLocale { tag: tag.into(), messages, plurals };
    Some(Box::leak(Box::new(Words::new(tag, Box::new(locale)))))
}

pub fn translate_page(words: &Words) {
    root().attr("lang", &words.tag);
    translate(&root(), words);
    for template in root().all("template") {
        let content = template.unchecked_into::<HtmlTemplateElement>().content();
        translate(content.first_element_child().unwrap_throw().unchecked_ref(), words);
    }
    for link in root().all("a[data-page]") {
        link.attr("href", &address::of_page(&link.get_attribute("data-page").unwrap_or_default()));
    }
}

fn translate(scope: &HtmlElement, words: &Words) {
    for attribute in ATTRIBUTES.map(Some).into_iter().chain([None]) {
        let hook = attribute.map_or("data-say".into(), |name| format!("data-say-{name}"));
        for element in scope.all(&format!("[{hook}]")).iter().chain([scope]) {
            let Some(key) = element.get_attribute(&hook) else { continue };
            match attribute {
                Some(name) => element.attr(name, &words.fill(&key, &[])),
                None => element.say(&words.fill(&key, &[])),
            }
        }
    }
}

struct BrowserLocale {
    tag: String,
    messages: HashMap<String, String>,
    plurals: Intl::PluralRules,
}

impl Locale for BrowserLocale {
    fn message(&self, key: &str) -> Option<String> {
        self.messages.get(key).cloned()
    }

    fn plural_category(&self, count: f64) -> String {
        self.plurals.select(count).into()
    }

    fn date(&self, time: f64, style: DateStyle) -> String {
        let parts: &[(&str, &str)] = match style {
            DateStyle::Day => &[("day", "numeric"), ("month", "long")],
            DateStyle::ShortDay => &[("day", "numeric"), ("month", "short")],
            DateStyle::ShortDayAndYear => &[("day", "numeric"), ("month", "short"), ("year", "numeric")],
            DateStyle::Month => &[("month", "long"), ("year", "numeric")],
            DateStyle::Weekday => &[("weekday", "short")],
        };
        let options = Object::new();
        for &(part, form) in parts {
            Reflect::set(&options, &part.into(), &form.into()).unwrap_throw();
        }
        Date::new(&time.into()).to_locale_date_string(&self.tag, &options).into()
    }
}
