//! Free functions over the [`App`], for the pages that are not handed it yet.

use std::cell::Cell;

use super::app::App;
use super::dom::{Markup, root};

thread_local! {
    pub(super) static APP: Cell<Option<&'static App>> = const { Cell::new(None) };
}

pub fn app() -> &'static App {
    APP.get().expect("the app has started")
}

pub(super) fn translate(tag: &str) {
    for attribute in ["aria-label", "title", "placeholder", "content"].map(Some).into_iter().chain([None]) {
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
}

pub mod settings {
    use super::app;
    use crate::store::Settings;

    pub fn get() -> Settings {
        app().settings()
    }
    pub fn change(edit: impl FnOnce(&mut Settings)) {
        app().change_settings(edit);
    }
    pub fn watch(refresh: impl Fn() + 'static) {
        app().watch(refresh);
    }
    pub fn follow() {
        app().follow_settings();
    }
}

pub mod notices {
    use super::app;

    pub fn show(wording: fn() -> String) {
        app().notices.withdraw(&|_| wording());
        once(wording);
    }
    pub fn once(wording: fn() -> String) {
        app().notices.once(move |_| wording());
    }
    pub fn announce(text: &str) {
        app().notices.announce(text);
    }
}

pub mod dialogs {
    use super::app;
    pub use crate::web::address::to_send as link;
    pub use crate::web::shortcuts::listen as on_shortcut;

    pub fn close(_: &str) {
        app().dialogs.withdraw_question();
    }
    pub fn confirm(question: &str, yes: &str, act: impl FnOnce() + 'static) {
        app().dialogs.confirm(question, yes, act);
    }
    pub fn share(title: &str, text: &str) {
        app().dialogs.share(app().words(), title, text);
    }
}
