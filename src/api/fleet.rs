use js_sys::Array;
use seabattle_engine::error::{Error, Result};
use seabattle_engine::parse;
use wasm_bindgen::prelude::*;

use super::argument::{self, both};
use super::{Refusal, array};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Reflect, catch)]
    fn apply(function: &mut dyn FnMut(&Fleet), this: &JsValue, arguments: &Array) -> Result<(), JsValue>;
}

/// One side's ships, which always obey the rules. It may be incomplete.
#[wasm_bindgen]
pub struct Fleet(pub(super) crate::Fleet);

/// Copies the fleet that `value` holds, and leaves `value` usable.
///
/// Only the glue can borrow an exported object, so this has it call back, and catches its complaint.
pub fn read(value: &JsValue) -> Result<crate::Fleet> {
    let mut copy = None;
    let called = apply(&mut |fleet| copy = Some(fleet.0.clone()), &JsValue::NULL, &Array::of1(value));
    called.ok().and(copy).ok_or_else(|| argument::expected("a Fleet that has not been freed", value))
}

#[wasm_bindgen]
impl Fleet {
    /// An empty fleet.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Rules")] rules: JsValue,
    ) -> Result<Fleet, Refusal> {
        Ok(Self(crate::Fleet::new(argument::rules(&rules)?)))
    }

    /// Every legal fleet is equally likely. A seed gives the same fleet in every release.
    pub fn random(
        #[wasm_bindgen(unchecked_optional_param_type = "Rules")] rules: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] seed: JsValue,
    ) -> Result<Fleet, Refusal> {
        let (rules, seed) = both(argument::rules(&rules), argument::seed(&seed))?;
        Ok(Self(crate::Fleet::random(rules, &seed)))
    }

    /// Reads ships such as `A1-D1 J10`.
    pub fn parse(
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Rules")] rules: JsValue,
    ) -> Result<Fleet, Refusal> {
        let (text, rules) = (argument::text(&text, "a fleet"), argument::rules(&rules));
        if let (Ok(text), Err(fault)) = (&text, &rules) {
            // Text that is no fleet under any rules outranks rules that are impossible.
            Error::foremost(
                std::iter::once(fault.clone()).chain(parse::ships(text).filter_map(Result::err)),
            )?;
        }
        let (text, rules) = both(text, rules)?;
        Ok(Self(crate::Fleet::parse(&text, rules)?))
    }

    /// Adds a ship, given as its two end cells or its one cell.
    pub fn place(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] ship: JsValue,
    ) -> Result<(), Refusal> {
        Ok(self.0.place(argument::parsed(&ship, "a ship")?)?)
    }

    /// Takes off the ship on that cell.
    pub fn remove(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Cell")] cell: JsValue,
    ) -> Result<(), Refusal> {
        self.0.remove(argument::parsed(&cell, "a cell")?)?;
        Ok(())
    }

    /// The lengths left to place, longest first.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn unplaced(&self) -> Array {
        array(self.0.unplaced())
    }

    /// The ships, longest first and then by first cell.
    #[wasm_bindgen(js_name = toString)]
    pub fn notation(&self) -> String {
        self.0.to_string()
    }
}
