//! Shows the marks, the odds and the board as text.

use std::rc::Rc;

use seabattle_app::table::analysis::{AnalysisTable, Assessment, Tool};
use seabattle_app::text::{analysis as text, chart, say};
use seabattle_engine::games::GameKind;
use seabattle_engine::sea_battle::Turns;
use web_sys::{HtmlCanvasElement, HtmlElement, HtmlInputElement, HtmlTextAreaElement};

use crate::web::app::App;
use crate::web::board::BoardView;
use crate::web::dom::{Markup, media_matches};
use crate::web::elements::{Choice, Elements, Template, elements};
use crate::web::panels::Squadron;
use crate::web::rules_picker::RulesPicker;

/// Each tool with its value in the markup.
pub(super) const TOOLS: [(Tool, &str); 4] =
    [(Tool::Miss, "miss"), (Tool::Hit, "hit"), (Tool::Sunk, "sunk"), (Tool::Erase, "erase")];

/// On a screen this large, the board as text starts unfolded.
const ROOM_FOR_TEXT: &str = "(min-width: 900px) and (min-height: 700px) and (orientation: landscape)";

elements! {
    pub(super) struct Parts {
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

pub(super) struct View {
    app: &'static App,
    pub parts: Parts,
    pub board: Rc<BoardView>,
    pub picker: &'static RulesPicker,
    squadron: Squadron,
}

impl View {
    pub fn new(app: &'static App) -> Self {
        let parts = Parts::on_page();
        parts.as_text.flag("open", media_matches(ROOM_FOR_TEXT));
        let (board, squadron) = (BoardView::of(app, &parts.board), Squadron::of(&parts.afloat));
        Self { app, picker: RulesPicker::on_button(app, &parts.rules), parts, board, squadron }
    }

    pub fn show(&self, table: &AnalysisTable) {
        let (parts, words) = (&self.parts, self.app.words());
        let (board, status) = (table.board(), text::status(words, table));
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

        self.picker.show(board.rules);
        self.app.help.follow(GameKind::SeaBattle(board.rules));
        parts.salvo.show(board.rules.turns() == Turns::Salvo);
        parts.shots.set_max(&board.rules.ship_count().to_string());
        parts.shots.set_value(&board.shots().to_string());

        parts.text_fault.say(if is_refused { &status } else { "" });
        parts.text.attr("aria-invalid", &is_malformed.to_string());
        // Setting the same text again would move the caret.
        if parts.text.value() != table.text() {
            parts.text.set_value(&table.text());
        }
        self.show_candidates(table.assessment());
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
