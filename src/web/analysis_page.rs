//! The analysis page: it carries marks and text to the table, and shows the odds.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use seabattle_app::store::{AnalysisBoard, name};
use seabattle_app::table::Gesture;
use seabattle_app::table::analysis::{AnalysisTable, Assessment, Intent, Tool};
use seabattle_app::text::{analysis as text, chart, say};
use seabattle_engine::sea_battle::Turns;
use web_sys::{
    ClipboardEvent, Event, HtmlCanvasElement, HtmlElement, HtmlInputElement, HtmlTextAreaElement,
    KeyboardEvent,
};

use super::app::App;
use super::board::BoardView;
use super::dom::{Markup, document, media_matches};
use super::elements::{Choice, Elements, Template, elements};
use super::panels::Squadron;
use super::queue::on;
use super::rules_picker::RulesPicker;
use super::shortcuts;
use super::storage::{self, LocalValue};

/// Each tool with its value in the markup.
const TOOLS: [(Tool, &str); 4] =
    [(Tool::Miss, "miss"), (Tool::Hit, "hit"), (Tool::Sunk, "sunk"), (Tool::Erase, "erase")];

const ROOM_FOR_TEXT: &str = "(min-width: 900px) and (min-height: 700px) and (orientation: landscape)";

elements! {
    struct Parts {
        status: HtmlElement,
        board: HtmlCanvasElement,
        afloat: HtmlElement,
        tools: Choice,
        candidates: HtmlElement,
        candidate_template: Template,
        rules: HtmlElement,
        salvo: HtmlElement,
        shots: HtmlInputElement,
        undo: HtmlElement,
        clear: HtmlElement,
        text: HtmlTextAreaElement,
        text_fault: HtmlElement,
        as_text: HtmlElement,
    }
}

struct Page {
    app: &'static App,
    parts: Parts,
    board: Rc<BoardView>,
    squadron: Squadron,
    picker: OnceCell<&'static RulesPicker>,
    stored: LocalValue<AnalysisBoard>,
    table: RefCell<AnalysisTable>,
}

pub(super) fn open(app: &'static App) {
    let (parts, stored) = (Parts::on_page(), LocalValue::new(name::ANALYSIS));
    let table = RefCell::new(AnalysisTable::new(stored.load(app)));
    let (board, squadron) = (BoardView::of(app, &parts.board), Squadron::of(&parts.afloat));
    let page: &'static Page =
        Box::leak(Box::new(Page { app, parts, board, squadron, picker: OnceCell::new(), stored, table }));
    page.parts.as_text.flag("open", media_matches(ROOM_FOR_TEXT));
    page.bind();
    app.watch(|| page.show());
    storage::watch(|| {
        page.sync();
        page.show();
    });
    page.show();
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

impl Page {
    fn bind(&'static self) {
        let Parts { tools, candidates, rules, shots, undo, clear, text, .. } = &self.parts;
        self.board.listen(|gesture| match gesture {
            Gesture::Point(_) => self.hover(Intent::Board(gesture)),
            _ => self.act(Intent::Board(gesture)),
        });
        undo.on_click(|| self.act(Intent::Undo));
        clear.on_click(|| self.act(Intent::Clear));
        tools.on_pick(|value| {
            TOOLS
                .into_iter()
                .filter(|&(_, name)| name == value)
                .for_each(|(tool, _)| self.act(Intent::Pick(tool)));
        });
        shortcuts::listen(|event| tool_of(event).into_iter().for_each(|tool| self.act(Intent::Apply(tool))));
        self.picker
            .get_or_init(|| RulesPicker::bind(self.app, rules, |rules| self.act(Intent::ChooseRules(rules))));
        on(shots, "input", |_: &Event| {
            shots.value().parse().into_iter().for_each(|shots| self.act(Intent::ChooseShots(shots)))
        });

        let candidate = |event: &Event| {
            candidates.all("button").iter().position(|button| event.composed_path().includes(button, 0))
        };
        on(candidates, "click", move |event: &Event| {
            candidate(event).into_iter().for_each(|number| self.act(Intent::Sink(number)))
        });
        for pointing in ["pointerover", "focusin"] {
            on(candidates, pointing, move |event: &Event| self.hover(Intent::Preview(candidate(event))));
        }

        on(text, "input", |_: &Event| self.act(Intent::Type(text.value())));
        on(&document(), "paste", |event: &ClipboardEvent| {
            let pasted =
                event.clipboard_data().and_then(|data| data.get_data("text").ok()).unwrap_or_default();
            // Text as long as a whole board replaces what is there. Less is an edit, if the field has the focus.
            let is_whole = pasted.len() >= self.table.borrow().board().rules.cells().len();
            if is_whole || !(pasted.is_empty() || text.matches(":focus").unwrap_or_default()) {
                event.prevent_default();
                self.act(Intent::Type(pasted));
            }
        });
    }

    fn hover(&self, intent: Intent) {
        self.table.borrow_mut().act(intent);
        self.board.hover(self.table.borrow().scene());
    }

    fn act(&'static self, intent: Intent) {
        self.sync();
        let marked = self.table.borrow_mut().act(intent);
        self.sync();
        if let Some(cell) = marked {
            self.app.notices.announce(&chart::describe(self.app.words(), &self.table.borrow().scene(), cell));
        }
        self.show();
    }

    /// Stores this tab's changes, and takes up those of another.
    fn sync(&self) {
        let mut board = self.table.borrow().board().clone();
        if self.stored.sync(self.app, &mut board) {
            self.table.borrow_mut().adopt(board);
        }
    }

    fn think(&'static self) {
        let Some(question) = self.table.borrow_mut().ask() else { return };
        self.app.think(&question, |odds| {
            self.table.borrow_mut().hear(odds);
            self.show();
        });
    }

    fn show(&'static self) {
        self.think();
        let (parts, words, table) = (&self.parts, self.app.words(), self.table.borrow());
        let (board, status) = (table.board(), text::status(words, &table));
        let is_malformed = matches!(table.assessment(), Assessment::NotABoard(_));
        let is_refused = is_malformed || matches!(table.assessment(), Assessment::Impossible(_));
        // While a board is typed, one fault is not read out again at every key.
        if !status.is_empty() && parts.status.text_content().as_ref() != Some(&status) {
            self.app.notices.announce(&status);
        }
        parts.status.say(&status);
        parts.status.attr("data-tone", if is_refused { "warning" } else { "plain" });
        parts.status.attr("aria-busy", &table.is_thinking().to_string());

        self.board.show(&say!(words, "analysis.heading"), table.scene());
        let chart = board.chart().inspect(|chart| self.squadron.show(words, chart));
        parts.afloat.flag("data-unknown", chart.is_none());
        parts.tools.pick(TOOLS[table.tool as usize].1);
        parts.undo.attr("aria-disabled", &(!table.can_undo()).to_string());

        self.picker.get().inspect(|picker| picker.show(board.rules));
        self.app.help.follow(board.rules);
        parts.salvo.show(board.rules.turns() == Turns::Salvo);
        parts.shots.set_max(&board.rules.ship_count().to_string());
        parts.shots.set_value(&board.shots().to_string());

        parts.text_fault.say(if is_refused { &status } else { "" });
        parts.text.attr("aria-invalid", &is_malformed.to_string());
        // Setting the same text again would move the caret.
        if parts.text.value() != table.text() {
            parts.text.set_value(&table.text());
        }
        // Moving the focus is an event, whose handlers need the table.
        let assessment = table.assessment().clone();
        drop(table);
        self.show_candidates(&assessment);
    }

    /// The question of which ship was sunk takes the place of the tools.
    fn show_candidates(&self, assessment: &Assessment) {
        let Parts { candidates, candidate_template, tools, .. } = &self.parts;
        let ships = if let Assessment::WhichShip(ships) = assessment { ships.as_slice() } else { &[] };
        let (was_asking, had_focus) =
            (!candidates.hidden(), candidates.matches(":focus-within").unwrap_or_default());
        tools.show(ships.is_empty());
        candidates.show(!ships.is_empty());
        let buttons = candidate_template.fill(candidates, ships.len());
        for (button, &ship) in buttons.iter().zip(ships) {
            button.say(&chart::place(self.app.words(), ship));
        }
        match buttons.first() {
            Some(first) if !was_asking => first.take_focus(),
            None if had_focus => self.board.focus(),
            _ => {}
        }
    }
}
