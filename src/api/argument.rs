//! Reads arguments, whatever JavaScript values they are. Nothing that a value throws gets past here.

use std::str::FromStr;

use js_sys::{JsString, Reflect};
use seabattle_engine::chance::fresh_seed;
use seabattle_engine::error::{Error, Result, TEXT_LIMIT, within_limit};
use seabattle_engine::game::Player;
use seabattle_engine::games::{Board, View};
use seabattle_engine::sea_battle::Rules;
use wasm_bindgen::prelude::*;

/// The most items that a list may hold. A sparse array can claim billions.
const LIST_LIMIT: u32 = 100_000;

#[wasm_bindgen]
extern "C" {
    /// It throws on a revoked proxy, which the binding in `js_sys` does not catch.
    #[wasm_bindgen(js_namespace = Array, js_name = isArray, catch)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;
}

/// Two arguments, or the fault that takes precedence.
pub fn both<A, B>(one: Result<A>, other: Result<B>) -> Result<(A, B)> {
    Error::foremost([one.as_ref().err().cloned(), other.as_ref().err().cloned()].into_iter().flatten())?;
    Ok((one?, other?))
}

/// Reads an argument that may be left out.
pub fn optional<T>(value: &JsValue, read: impl FnOnce(&JsValue) -> Result<T>) -> Result<Option<T>> {
    (!value.is_undefined()).then(|| read(value)).transpose()
}

pub fn expected(what: &str, value: &JsValue) -> Error {
    let kind = if value.is_null() { Some("null".into()) } else { value.js_typeof().as_string() };
    Error::BadInput(format!("expected {what}, and got another value ({})", kind.unwrap_or_default()))
}

pub fn text(value: &JsValue, what: &str) -> Result<String> {
    let string: &JsString = value.dyn_ref().ok_or_else(|| expected(&format!("{what} as a string"), value))?;
    // Measured before it is copied in, because the module never gives memory back.
    if string.length() as usize > TEXT_LIMIT {
        return Err(Error::TooLarge);
    }
    let text = String::from(string);
    within_limit(&text)?;
    Ok(text)
}

pub fn parsed<T: FromStr<Err = Error>>(value: &JsValue, what: &str) -> Result<T> {
    text(value, what)?.parse()
}

pub fn rules(value: &JsValue) -> Result<Rules> {
    optional(value, |value| parsed(value, "a rule set")).map(Option::unwrap_or_default)
}

pub fn seed(value: &JsValue) -> Result<String> {
    Ok(optional(value, |value| text(value, "a seed"))?.unwrap_or_else(fresh_seed))
}

pub fn player(value: &JsValue) -> Result<Player> {
    let player = Player::BOTH.into_iter().find(|&player| *value == u8::from(player));
    player.ok_or_else(|| expected("player 0 or 1", value))
}

/// Who opens a game.
pub fn first(value: &JsValue) -> Result<Player> {
    optional(value, player).map(Option::unwrap_or_default)
}

pub fn view(value: &JsValue) -> Result<View> {
    if !value.is_object() {
        return Err(expected("a view", value));
    }
    let game = text(&field(value, "game"), "the view's game");
    let board = text(&field(value, "board"), "the view's board");
    let ((game, board), player) = both(both(game, board), player(&field(value, "player")))?;
    Ok(View { player, board: Board::parse(&board, &game)? })
}

/// How many shots the turn of a view takes.
pub fn shots(view: &JsValue) -> Result<usize> {
    let count = |value: &JsValue| {
        let whole = value.as_f64().filter(|&number| number == f64::from(number as u32));
        whole
            .map(|number| number as usize)
            .ok_or_else(|| expected("the view's shots as a whole number", value))
    };
    Ok(optional(&field(view, "shots"), count)?.unwrap_or(1))
}

/// Reads every item, since a later fault may take precedence over an earlier one.
pub fn list<T>(value: &JsValue, read: impl Fn(&JsValue) -> Result<T>) -> Result<Vec<T>> {
    let length = field(value, "length").as_f64().filter(|_| is_array(value).unwrap_or(false));
    let length = length.map(|length| length as u32).filter(|&length| length <= LIST_LIMIT);
    let length = length.ok_or_else(|| expected("an array of 100,000 items at most", value))?;
    let mut items = Ok(Vec::new());
    for index in 0..length {
        items = both(items, read(&field(value, index))).map(|(mut items, item)| {
            items.push(item);
            items
        });
    }
    items
}

/// A field whose getter throws counts as missing.
fn field(object: &JsValue, key: impl Into<JsValue>) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or_default()
}
