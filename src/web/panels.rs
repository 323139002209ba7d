//! What stands beside the boards on several pages: the log, the ships left and the players' names.

use web_sys::{Event, HtmlElement};

use super::dom::{Markup, find, input, on};
use super::paint::ships;
use super::settings;
use crate::referee::Move;
use crate::sea_battle::Chart;
use crate::store::clean_name;
use crate::text;

/// Fills `#log` with a line for each shot, and gives the lines. `sides` names the two players.
pub fn show_log(shots: &[Move], sides: &[String; 2]) -> Vec<HtmlElement> {
    let log = find("#log");
    let lines = log.rows("#shot-template", shots.len());
    for (line, shot) in lines.iter().zip(shots) {
        line.attr("data-side", &shot.player.index().to_string());
        line.flag("data-struck", shot.outcome.struck());
        line.find(".side").say(&sides[shot.player.index()]);
        line.find(".cell").say(&text::board::cell(shot.cell));
        line.find(".outcome").say(&text::board::outcome(shot.outcome));
    }
    // It stays where the player has scrolled it until it gets a new line or a new size.
    let shape = format!("{} {}", shots.len(), log.client_height());
    if log.get_attribute("data-shape").as_ref() != Some(&shape) {
        log.attr("data-shape", &shape);
        log.set_scroll_top(log.scroll_height());
    }
    lines
}

/// Fills a `.squadron` with the fleet that `chart` is of, its sunk ships struck out.
pub fn show_ships_left(squadron: &HtmlElement, chart: &Chart) {
    let (lengths, mut afloat) = (chart.rules().lengths(), chart.afloat());
    squadron.attr("aria-label", &text::board::ships_left(afloat.len()));
    for (portrait, &length) in squadron.rows("#ship-template", lengths.len()).iter().zip(lengths) {
        let sunk = afloat.iter().position(|&other| other == length).map(|at| afloat.remove(at)).is_none();
        draw_ship(portrait, length);
        portrait.flag("data-sunk", sunk);
    }
}

/// Draws a ship in a copy of `#ship-template`.
pub fn draw_ship(portrait: &HtmlElement, length: usize) {
    portrait.css("--decks", &length.to_string());
    portrait.find("svg").attr("viewBox", &ships::view_box(length));
    portrait.find(".hull").attr("d", &ships::hull(length));
    portrait.find(".deck").attr("d", &ships::deck(length));
}

/// Keeps what is typed into `#name-0` and `#name-1` as the two friends' names.
pub fn bind_names() {
    for index in 0..2 {
        let field = input(&format!("#name-{index}"));
        on(&field.clone(), "input", move |_: &Event| {
            settings::change(|settings| settings.names[index] = clean_name(&field.value()));
        });
    }
}

pub fn show_names() {
    for (index, name) in settings::get().names.iter().enumerate() {
        let field = input(&format!("#name-{index}"));
        // A space that is being typed is not trimmed from under the fingers.
        if clean_name(&field.value()) != *name {
            field.set_value(name);
        }
    }
}
