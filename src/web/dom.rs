//! Finds the elements of the page and fills them in. Text only ever goes in as text.

use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Document, Event, HtmlElement, Window};

use super::queue::on;

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn root() -> HtmlElement {
    document().document_element().unwrap_throw().unchecked_into()
}

/// What the page's head says under a `<meta name>`.
pub fn meta(name: &str) -> Option<String> {
    root().query_selector(&format!("meta[name={name}]")).ok()??.get_attribute("content")
}

/// For a request that the browser may refuse with no harm done. A dropped promise's refusal would be an uncaught error.
pub fn ignore_answer(request: Result<Promise, JsValue>) {
    drop(request.map(JsFuture::from));
}

/// Whether `event` happened on `element` or on anything inside it.
pub fn is_within(event: &Event, element: &HtmlElement) -> bool {
    element.contains(event.target().as_ref().and_then(JsCast::dyn_ref))
}

/// Which child of `list` the event happened in, counted from 0.
pub fn child_under(event: &Event, list: &HtmlElement) -> Option<usize> {
    list.all(":scope > *").iter().position(|child| is_within(event, child))
}

pub fn media_matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub trait Markup {
    /// The page's own markup is ours, so a selector that finds nothing is a bug.
    fn find(&self, selector: &str) -> HtmlElement;
    fn all(&self, selector: &str) -> Vec<HtmlElement>;
    /// Sets the text, and leaves it alone if it is the same, which keeps a selection.
    fn say(&self, text: &str);
    fn show(&self, shown: bool);
    fn attr(&self, name: &str, value: &str);
    fn flag(&self, name: &str, set: bool);
    fn css(&self, property: &str, value: &str);
    fn add(&self, child: &HtmlElement);
    fn take_focus(&self);
    fn on_click(&self, handle: impl Fn() + 'static);
}

impl Markup for HtmlElement {
    fn find(&self, selector: &str) -> HtmlElement {
        self.query_selector(selector).ok().flatten().expect_throw(selector).unchecked_into()
    }

    fn all(&self, selector: &str) -> Vec<HtmlElement> {
        let found = self.query_selector_all(selector).unwrap_throw();
        (0..found.length()).filter_map(|index| found.get(index)).map(JsCast::unchecked_into).collect()
    }

    fn say(&self, text: &str) {
        if self.text_content().as_deref() != Some(text) {
            self.set_text_content(Some(text));
        }
    }

    fn show(&self, shown: bool) {
        self.flag("hidden", !shown);
    }

    fn attr(&self, name: &str, value: &str) {
        if self.get_attribute(name).as_deref() != Some(value) {
            self.set_attribute(name, value).unwrap_throw();
        }
    }

    fn flag(&self, name: &str, set: bool) {
        self.toggle_attribute_with_force(name, set).unwrap_throw();
    }

    fn css(&self, property: &str, value: &str) {
        self.style().set_property(property, value).unwrap_throw();
    }

    fn add(&self, child: &HtmlElement) {
        self.append_child(child).unwrap_throw();
    }

    fn on_click(&self, handle: impl Fn() + 'static) {
        on(self, "click", move |_: &Event| handle());
    }

    fn take_focus(&self) {
        self.focus().unwrap_throw();
    }
}
