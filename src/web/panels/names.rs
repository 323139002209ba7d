//! The fields for the names of two friends at one screen.

use seabattle_app::store::clean_name;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use crate::web::app::App;
use crate::web::elements::{Elements, elements};
use crate::web::queue::on;

elements! {
    pub struct NameFields {
        name_0: HtmlInputElement,
        name_1: HtmlInputElement,
    }
}

impl NameFields {
    /// Keeps what is typed as the two friends' names. Enter and Esc leave a field.
    pub fn bind(app: &'static App) -> Self {
        let fields = Self::on_page();
        for (index, field) in fields.both().into_iter().enumerate() {
            let (typed_in, left) = (field.clone(), field.clone());
            on(field, "input", move |_: &Event| {
                app.change_settings(|settings| settings.names[index] = clean_name(&typed_in.value()));
            });
            on(field, "keydown", move |event: &KeyboardEvent| {
                if matches!(event.key().as_str(), "Enter" | "Escape") && !event.is_composing() {
                    left.blur().unwrap_throw();
                }
            });
        }
        fields
    }

    pub fn show(&self, names: &[String; 2]) {
        for (field, name) in self.both().into_iter().zip(names) {
            // Names are stored trimmed, so rewriting the field would remove a space that was just typed.
            if clean_name(&field.value()) != *name {
                field.set_value(name);
            }
        }
    }

    fn both(&self) -> [&HtmlInputElement; 2] {
        [&self.name_0, &self.name_1]
    }
}
