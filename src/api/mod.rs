//! The JavaScript exports. Every argument arrives as a `JsValue`, because the glue's own conversions
//! coerce silently or throw errors that have no `code`.

mod ai;
mod argument;
mod fleet;
mod referee;

use js_sys::{Array, Object, Reflect};
use seabattle_engine::error::Error;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// What a refused call throws: an `Error` with a `code`.
pub struct Refusal(Error);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(error): Refusal) -> Self {
        with_fields(js_sys::Error::new(&error.to_string()).into(), &[("code", error.code().into())])
    }
}

fn object(fields: &[(&str, JsValue)]) -> JsValue {
    with_fields(Object::new().into(), fields)
}

fn with_fields(target: JsValue, fields: &[(&str, JsValue)]) -> JsValue {
    for (name, value) in fields {
        Reflect::set(&target, &(*name).into(), value).expect("a new object takes any field");
    }
    target
}

fn array(items: impl IntoIterator<Item = impl Into<JsValue>>) -> Array {
    items.into_iter().map(Into::into).collect()
}
