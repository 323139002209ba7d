//! The worker's side: a question comes in as its kind and its JSON, and the answer goes back as JSON.

use seabattle_app::table::play::TurnQuestion;
use seabattle_app::table::replay::MistakesIn;
use seabattle_app::table::review::ReviewQuestion;
use seabattle_app::table::sea::AdmiralsTry;
use seabattle_app::table::{GradeOf, OddsOf, Question};
use seabattle_engine::json;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::web::queue::on;

type Answerer = (&'static str, fn(&str) -> String);

/// Every type of question that a page asks.
const ANSWERERS: &[Answerer] = &[
    answerer::<OddsOf>(),
    answerer::<GradeOf>(),
    answerer::<ReviewQuestion>(),
    answerer::<MistakesIn>(),
    answerer::<TurnQuestion>(),
    answerer::<AdmiralsTry>(),
];

const fn answerer<Q: Question>() -> Answerer {
    (Q::KIND, |question| {
        json::write(&json::read::<Q>(question).expect("the page runs this very build").answer())
    })
}

pub(super) fn answer(message: &str) -> String {
    let (kind, question) = message.split_once(' ').unwrap_throw();
    let (_, answer) = ANSWERERS.iter().find(|(known, _)| *known == kind).expect("every kind is listed");
    answer(question)
}

pub(in crate::web) fn listen() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.post_message(&JsValue::NULL).unwrap_throw();
    on(&scope.clone(), "message", move |event: &MessageEvent| {
        scope.post_message(&answer(&event.data().as_string().unwrap_throw()).into()).unwrap_throw();
    });
}
