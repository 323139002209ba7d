//! The choice of the computer's level: a button with its portrait, which opens a card for each.

use seabattle_app::text::{Words, common, seats};
use seabattle_engine::ai::Level;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{HtmlDialogElement, HtmlElement};

use crate::web::dom::Markup;
use crate::web::elements::{Elements, Template, elements};

elements! {
    struct Parts {
        choose_level: HtmlElement,
        level_dialog: HtmlDialogElement,
        levels: HtmlElement,
        level_template: Template,
    }
}

elements! {
    struct Portrait {
        element: HtmlElement,
        likeness: HtmlElement,
        rank: HtmlElement,
        difficulty: HtmlElement,
    }
}

elements! {
    struct Card {
        summary: HtmlElement,
    }
}

impl Portrait {
    fn show(&self, words: &Words, level: Level) {
        self.likeness.attr("href", &format!("#face-{level}"));
        self.rank.say(&common::level(words, level));
        self.difficulty.say(&seats::difficulty(words, level));
    }
}

pub struct LevelPicker {
    parts: Parts,
    chosen: Portrait,
    cards: Vec<(Portrait, Card)>,
}

impl LevelPicker {
    pub fn on_page() -> Self {
        let parts = Parts::on_page();
        let cards = parts.level_template.fill(&parts.levels, Level::ALL.len());
        Self {
            chosen: Portrait::within(&parts.choose_level),
            cards: cards.iter().map(|card| (Portrait::within(card), Card::within(card))).collect(),
            parts,
        }
    }

    pub fn bind(&'static self, choose: impl Fn(Level) + Copy + 'static) {
        self.parts.choose_level.on_click(|| self.parts.level_dialog.show_modal().unwrap_throw());
        for ((portrait, _), level) in self.cards.iter().zip(Level::ALL) {
            portrait.element.on_click(move || {
                self.parts.level_dialog.close();
                choose(level);
            });
        }
    }

    /// With no level, there is nothing to choose. `about` says how a level plays the game in hand.
    pub fn show(&self, words: &Words, chosen: Option<Level>, about: impl Fn(Level) -> String) {
        self.parts.choose_level.show(chosen.is_some());
        let Some(chosen) = chosen else { return };
        self.chosen.show(words, chosen);
        for ((portrait, card), level) in self.cards.iter().zip(Level::ALL) {
            portrait.show(words, level);
            card.summary.say(&about(level));
            portrait.element.attr("value", level.name());
            portrait.element.attr("aria-pressed", &(level == chosen).to_string());
            portrait.element.flag("autofocus", level == chosen);
        }
    }
}
