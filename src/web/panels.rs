//! What stands beside the boards on several pages: the log, the ships left and the players' names.

use std::cell::RefCell;

use seabattle_app::store::clean_name;
use seabattle_app::text::{Words, chart, say};
use seabattle_engine::referee::Move;
use seabattle_engine::sea_battle::Chart;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Event, HtmlElement, HtmlInputElement, KeyboardEvent};

use super::app::App;
use super::dom::Markup;
use super::elements::{Elements, Template, elements};
use super::paint::ships;
use super::queue::on;

/// Draws a ship in a copy of `#ship-template`.
pub fn draw_ship(portrait: &HtmlElement, length: usize) {
    let decks = length.to_string();
    if portrait.style().get_property_value("--decks").is_ok_and(|drawn| drawn == decks) {
        return;
    }
    portrait.css("--decks", &decks);
    portrait.find("svg").attr("viewBox", &ships::view_box(length));
    portrait.find(".hull").attr("d", &ships::hull(length));
    portrait.find(".deck").attr("d", &ships::deck(length));
}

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

elements! {
    struct ShipTemplate {
        ship_template: Template,
    }
}

/// A `.squadron`: a whole fleet in a row, with its sunk ships struck out.
pub struct Squadron {
    element: HtmlElement,
    template: Template,
}

impl Squadron {
    pub fn of(element: &HtmlElement) -> Self {
        Self { element: element.clone(), template: ShipTemplate::on_page().ship_template }
    }

    pub fn show(&self, words: &Words, chart: &Chart) {
        let (lengths, mut afloat) = (chart.rules().lengths(), chart.afloat());
        self.element.attr("aria-label", &say!(words, "chart.ships-left", count = afloat.len()));
        self.element.css("--fleet-decks", &lengths.iter().sum::<usize>().to_string());
        for (portrait, &length) in self.template.fill(&self.element, lengths.len()).iter().zip(lengths) {
            let sunk = afloat.iter().position(|&other| other == length).map(|at| afloat.remove(at)).is_none();
            draw_ship(portrait, length);
            portrait.flag("data-sunk", sunk);
        }
    }
}

elements! {
    pub struct NameFields {
        name_0: HtmlInputElement,
        name_1: HtmlInputElement,
    }
}

impl NameFields {
    /// Keeps what is typed as the two friends' names. Enter and Esc leave a field.
    pub fn bind(app: &'static App) -> Self {
        let fields = Self::on_page();
        for (index, field) in fields.both().into_iter().enumerate() {
            let (typed_in, left) = (field.clone(), field.clone());
            on(field, "input", move |_: &Event| {
                app.change_settings(|settings| settings.names[index] = clean_name(&typed_in.value()));
            });
            on(field, "keydown", move |event: &KeyboardEvent| {
                if matches!(event.key().as_str(), "Enter" | "Escape") && !event.is_composing() {
                    left.blur().unwrap_throw();
                }
            });
        }
        fields
    }

    pub fn show(&self, names: &[String; 2]) {
        for (field, name) in self.both().into_iter().zip(names) {
            // A space that is being typed is not trimmed from under the fingers.
            if clean_name(&field.value()) != *name {
                field.set_value(name);
            }
        }
    }

    fn both(&self) -> [&HtmlInputElement; 2] {
        [&self.name_0, &self.name_1]
    }
}
