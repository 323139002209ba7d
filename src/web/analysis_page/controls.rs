//! Turns clicks, keys and pasted text into intents.

use std::cell::RefCell;

use seabattle_app::table::analysis::{AnalysisTable, Intent, Tool};
use web_sys::{ClipboardEvent, Event, KeyboardEvent};

use super::view::{Parts, TOOLS, View};
use crate::web::dom::{Markup, child_under, document};
use crate::web::queue::on;
use crate::web::shortcuts;

pub(super) fn bind(
    view: &'static View,
    table: &'static RefCell<AnalysisTable>,
    send: impl Fn(Intent) + Copy + 'static,
) {
    let Parts { tools, candidates, shots, undo, clear, text, .. } = &view.parts;
    view.board.listen(move |gesture| send(Intent::Board(gesture)));
    view.picker.on_choose(move |rules| send(Intent::ChooseRules(rules)));
    undo.on_click(move || send(Intent::Undo));
    clear.on_click(move || send(Intent::Clear));
    tools.on_pick(move |value| {
        if let Some((tool, _)) = TOOLS.into_iter().find(|&(_, name)| name == value) {
            send(Intent::Pick(tool));
        }
    });
    shortcuts::listen(move |event| {
        if let Some(tool) = tool_of(event) {
            send(Intent::Apply(tool));
        }
    });
    on(shots, "input", move |_: &Event| {
        if let Ok(count) = shots.value().parse() {
            send(Intent::ChooseShots(count));
        }
    });

    on(candidates, "click", move |event: &Event| {
        if let Some(number) = child_under(event, candidates) {
            send(Intent::Sink(number));
        }
    });
    for pointing in ["pointerover", "focusin"] {
        on(candidates, pointing, move |event: &Event| send(Intent::Preview(child_under(event, candidates))));
    }

    on(text, "input", move |_: &Event| send(Intent::Type(text.value())));
    on(&document(), "paste", move |event: &ClipboardEvent| {
        let pasted = event.clipboard_data().and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        // Text as long as a whole board replaces what is there. Less is an edit, if the field has the focus.
        let is_whole = pasted.len() >= table.borrow().board().rules.cells().len();
        if is_whole || !(pasted.is_empty() || text.matches(":focus").unwrap_or_default()) {
            event.prevent_default();
            send(Intent::Type(pasted));
        }
    });
}

fn tool_of(event: &KeyboardEvent) -> Option<Tool> {
    match (shortcuts::letter(event), event.key().as_str()) {
        _ if event.repeat() => None,
        (Some('m'), _) => Some(Tool::Miss),
        (Some('h'), _) => Some(Tool::Hit),
        (Some('s'), _) => Some(Tool::Sunk),
        (_, "Delete" | "Backspace") => Some(Tool::Erase),
        _ => None,
    }
}
