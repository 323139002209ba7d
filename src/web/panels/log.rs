//! The list of a battle's shots.

use std::cell::RefCell;

use seabattle_app::text::{Words, chart};
use seabattle_engine::referee::Move;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::HtmlElement;

use crate::web::dom::Markup;
use crate::web::elements::{Elements, Template, elements};

elements! {
    struct LogParts {
        log: HtmlElement,
        shot_template: Template,
    }
}

elements! {
    struct LogLine {
        side: HtmlElement,
        cell: HtmlElement,
        outcome: HtmlElement,
    }
}

pub struct ShotLog {
    parts: LogParts,
    /// Each line's shot and its words. A move leaves most lines as they are.
    shown: RefCell<Vec<(Move, [String; 3])>>,
}

impl ShotLog {
    pub fn on_page() -> Self {
        Self { parts: LogParts::on_page(), shown: RefCell::default() }
    }

    /// Fills it with a line for each shot, and gives the lines. `sides` names the two players.
    pub fn show(&self, words: &Words, shots: &[Move], sides: &[String; 2]) -> Vec<HtmlElement> {
        let word = |shot: &Move| {
            let side = sides[shot.player.index()].clone();
            (*shot, [side, chart::cell(words, shot.cell), chart::outcome(words, shot.outcome)])
        };
        let before = self.shown.replace(shots.iter().map(word).collect());
        let lines = self.parts.shot_template.fill(&self.parts.log, shots.len());
        for (index, (line, now @ (shot, texts))) in lines.iter().zip(&*self.shown.borrow()).enumerate() {
            if before.get(index) != Some(now) {
                let LogLine { side, cell, outcome } = LogLine::within(line);
                line.attr("data-side", &shot.player.index().to_string());
                line.flag("data-struck", shot.outcome.struck());
                [side, cell, outcome].iter().zip(texts).for_each(|(part, text)| part.say(text));
            }
        }
        if before.len() < shots.len() {
            self.scroll_to_end();
        }
        lines
    }

    /// Scrolling lays the page out at once, which a folded log is not worth.
    pub fn is_unfolded(&self) -> bool {
        self.parts.log.matches("[open] *").unwrap_throw()
    }

    pub fn scroll_to_end(&self) {
        if self.is_unfolded() {
            self.parts.log.set_scroll_top(self.parts.log.scroll_height());
        }
    }
}
