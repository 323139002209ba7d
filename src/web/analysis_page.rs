//! The analysis page: it carries marks and text to the table, and shows the odds.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, HtmlTextAreaElement};

use super::board::BoardView;
use super::chrome::dialogs;
use super::chrome::notices::announce;
use super::dom::{Markup, document, find, on, on_click, on_pick, pick};
use super::storage::{self, LocalValue};
use super::{panels, settings};
use crate::store::AnalysisBoard;
use crate::table::analysis::{AnalysisTable, Intent, Tool, Verdict};
use crate::text::{self, analysis as words};

/// Each tool with its value in the markup and its key, which is the same under every layout.
const TOOLS: [(Tool, &str, &str); 4] = [
    (Tool::Miss, "miss", "KeyM"),
    (Tool::Hit, "hit", "KeyH"),
    (Tool::Sunk, "sunk", "KeyS"),
    (Tool::Erase, "erase", "Delete"),
];
/// Pasted text of this many bytes is a whole board, and replaces the text that is there.
const WHOLE_BOARD: usize = 100;

struct Page {
    table: RefCell<AnalysisTable>,
    stored: LocalValue<AnalysisBoard>,
    board: Rc<BoardView>,
}

pub(super) fn open() {
    let stored = LocalValue::new("analysis");
    let table = RefCell::new(AnalysisTable::new(stored.news().unwrap_or_default()));
    let page = Rc::new(Page { table, stored, board: BoardView::new("#board", 10) });
    let act: Rc<dyn Fn(Option<Intent>)> = Rc::new({
        let page = page.clone();
        move |intent| page.update(intent)
    });
    bind(&page.board, &act);
    let follow = move || act(None);
    follow();
    settings::watch(follow.clone());
    storage::watch(follow);
}

fn bind(board: &BoardView, act: &Rc<dyn Fn(Option<Intent>)>) {
    let send = act.clone();
    board.listen(move |gesture| send(Some(Intent::Board(gesture))));
    for (button, intent) in [("#undo", Intent::Undo), ("#clear", Intent::Clear)] {
        let send = act.clone();
        on_click(button, move || send(Some(intent.clone())));
    }
    let send = act.clone();
    on_pick("#tools", move |value| send(tool_named(value).map(Intent::Pick)));
    let send = act.clone();
    on_pick("#rules", move |value| send(value.parse().ok().map(Intent::ChooseRules)));
    let send = act.clone();
    dialogs::on_shortcut(move |event| {
        let key = if event.key() == "Backspace" { "Delete".into() } else { event.code() };
        send(tool_named(&key).filter(|_| !event.repeat()).map(Intent::Apply));
    });
    let send = act.clone();
    on(&field(), "input", move |_: &Event| send(Some(Intent::Type(field().value()))));
    let send = act.clone();
    on(&document(), "paste", move |event: &ClipboardEvent| {
        let text = event.clipboard_data().and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        if text.len() >= WHOLE_BOARD || !(text.is_empty() || field().matches(":focus").unwrap_or_default()) {
            event.prevent_default();
            send(Some(Intent::Type(text)));
        }
    });
}

fn tool_named(name: &str) -> Option<Tool> {
    TOOLS.into_iter().find(|&(_, value, key)| name == value || name == key).map(|(tool, ..)| tool)
}

fn field() -> HtmlTextAreaElement {
    find("#text").unchecked_into()
}

impl Page {
    fn update(&self, intent: Option<Intent>) {
        let mut table = self.table.borrow_mut();
        if let Some(stored) = self.stored.news() {
            table.adopt(stored);
        }
        let before = table.saved().clone();
        let marked = intent.and_then(|intent| table.act(intent));
        let status = table.text_fault().map_or_else(|| words::verdict(table.verdict()), words::text_fault);
        if let Some(cell) = marked {
            announce(&text::board::describe(&table.scene(), cell));
        }
        if *table.saved() != before {
            self.stored.save(table.saved());
            // While a board is typed, one fault is not read out again at every key.
            if marked.is_some() || find("#status").text_content().as_ref() != Some(&status) {
                announce(&status);
            }
        }
        self.show(&table, &status);
    }

    fn show(&self, table: &AnalysisTable, status: &str) {
        let (malformed, chart) = (table.text_fault().is_some(), table.chart());
        let refused = malformed || matches!(table.verdict(), Verdict::Impossible(_));
        find("#status").say(status);
        find("#status").attr("data-tone", if refused { "warning" } else { "plain" });
        self.board.show(&words::board_name(), table.scene());
        find("#afloat").flag("data-unknown", chart.is_none());
        if let Some(chart) = chart {
            panels::show_ships_left(&find("#afloat"), &chart);
        }
        pick("#tools", TOOLS[table.tool as usize].1);
        pick("#rules", table.saved().rules.name());
        find("#undo").attr("aria-disabled", &(!table.can_undo()).to_string());
        find("#text-fault").say(if refused { status } else { "" });
        field().attr("aria-invalid", &malformed.to_string());
        // Setting the same text again would move the caret.
        if field().value() != table.text() {
            field().set_value(&table.text());
        }
    }
}
