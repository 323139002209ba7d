//! Ships drawn beside a board.

use seabattle_app::text::{Words, say};
use seabattle_engine::sea_battle::Chart;
use web_sys::HtmlElement;

use crate::web::dom::Markup;
use crate::web::elements::{Elements, Template, elements};
use crate::web::paint::ships;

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
        for (portrait, length) in self.template.fill(&self.element, lengths.len()).iter().zip(lengths) {
            let sunk = afloat.iter().position(|&other| other == length).map(|at| afloat.remove(at)).is_none();
            draw_ship(portrait, length);
            portrait.flag("data-sunk", sunk);
        }
    }
}
