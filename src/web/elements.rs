//! Binds markup to typed structs, so that each element is looked up once and in one place.

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{
    HtmlCanvasElement, HtmlDialogElement, HtmlElement, HtmlInputElement, HtmlTemplateElement,
    HtmlTextAreaElement,
};

use super::dom::{Markup, document, root};
use super::queue::on;

/// Declares a struct of elements. The field `quick_start` is `#quick-start` on a page, and `.quick-start`
/// within a copy of a template, where the field `element` is the copy itself. `= "selector"` overrides both.
macro_rules! elements {
    ($(#[$about:meta])* $visibility:vis struct $name:ident {
        $($(#[$note:meta])* $field:ident: $kind:ty $(= $selector:literal)?),* $(,)?
    }) => {
        $(#[$about])*
        $visibility struct $name {
            $($(#[$note])* pub $field: $kind),*
        }

        impl $crate::web::elements::Elements for $name {
            fn find(scope: &$crate::web::elements::Scope) -> Self {
                Self { $($field: $crate::web::elements::Bound::of(scope.find([$($selector,)? stringify!($field)][0]))),* }
            }
        }
    };
}
pub(crate) use elements;

pub trait Elements: Sized {
    fn find(scope: &Scope) -> Self;

    /// Finds each field by its id.
    fn on_page() -> Self {
        Self::find(&Scope { root: root(), sigil: '#' })
    }

    /// Finds each field by its class.
    fn within(element: &HtmlElement) -> Self {
        Self::find(&Scope { root: element.clone(), sigil: '.' })
    }
}

pub struct Scope {
    root: HtmlElement,
    sigil: char,
}

impl Scope {
    pub fn find(&self, name: &str) -> HtmlElement {
        match name {
            "element" => self.root.clone(),
            _ if name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') => {
                self.root.find(&format!("{}{}", self.sigil, name.replace('_', "-")))
            }
            selector => self.root.find(selector),
        }
    }
}

/// What a field can hold.
pub trait Bound {
    fn of(element: HtmlElement) -> Self;
}

macro_rules! bound_by_cast {
    ($($kind:ty),*) => {$(
        impl Bound for $kind {
            fn of(element: HtmlElement) -> Self {
                element.unchecked_into()
            }
        }
    )*};
}
bound_by_cast!(HtmlElement, HtmlCanvasElement, HtmlDialogElement, HtmlInputElement, HtmlTextAreaElement);

/// A `<template>` of one element.
pub struct Template(HtmlTemplateElement);

impl Bound for Template {
    fn of(element: HtmlElement) -> Self {
        Self(element.unchecked_into())
    }
}

impl Template {
    pub fn copy(&self) -> HtmlElement {
        let original = self.0.content().first_element_child().unwrap_throw();
        document().import_node_with_deep(&original, true).unwrap_throw().unchecked_into()
    }

    /// Makes `list` hold `count` copies, keeping those that it has.
    pub fn fill(&self, list: &HtmlElement, count: usize) -> Vec<HtmlElement> {
        let mut rows = list.all(":scope > *");
        rows.drain(count.min(rows.len())..).for_each(|spare| spare.remove());
        while rows.len() < count {
            let row = self.copy();
            list.add(&row);
            rows.push(row);
        }
        rows
    }
}

/// A group of radio buttons. It derefs to the element that holds them.
pub struct Choice(HtmlElement);

impl Bound for Choice {
    fn of(element: HtmlElement) -> Self {
        Self(element)
    }
}

impl std::ops::Deref for Choice {
    type Target = HtmlElement;

    fn deref(&self) -> &HtmlElement {
        &self.0
    }
}

impl Choice {
    /// Tells the value of each button that the player picks.
    pub fn on_pick(&self, handle: impl Fn(&str) + 'static) {
        on(self, "change", move |event: &web_sys::Event| {
            handle(&event.target().unwrap_throw().unchecked_into::<HtmlInputElement>().value());
        });
    }

    /// Checks the button that has this value, and no other.
    pub fn pick(&self, value: &str) {
        for button in self.all("[type=radio]").iter().map(JsCast::unchecked_ref::<HtmlInputElement>) {
            button.set_checked(button.value() == value);
        }
    }
}
