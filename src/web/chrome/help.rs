//! How to play, under the rules in use.

use std::cell::Cell;

use seabattle_app::text::{Words, rules, say};
use seabattle_engine::games::GameKind;
use seabattle_engine::sea_battle::{Chart, Rules};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{HtmlDialogElement, HtmlElement};

use crate::web::dom::Markup;
use crate::web::elements::{Elements, elements};
use crate::web::panels::Squadron;

elements! {
    struct Parts {
        open_help: HtmlElement,
        menu_help: HtmlElement,
        help: HtmlDialogElement,
        help_rules: HtmlElement,
        help_hide: HtmlElement,
        help_fleet: HtmlElement,
        help_spacing: HtmlElement,
        help_turns: HtmlElement,
    }
}

pub struct Help {
    parts: Parts,
    rules: Cell<Rules>,
}

impl Help {
    pub(in crate::web) fn new() -> Self {
        Self { parts: Parts::on_page(), rules: Cell::default() }
    }

    pub(in crate::web) fn bind(&'static self, words: impl Fn() -> &'static Words + Copy + 'static) {
        for button in [&self.parts.open_help, &self.parts.menu_help] {
            button.on_click(move || self.open(words()));
        }
    }

    /// Tells it which game the page is showing.
    pub fn follow(&self, game: GameKind) {
        let about = match game {
            GameKind::SeaBattle(_) => "sea-battle",
            GameKind::Marks(game) => game.name(),
        };
        self.parts.help.attr("data-about", about);
        self.rules.set(game.fleet_rules().unwrap_or_default());
    }

    fn open(&self, words: &Words) {
        let (parts, in_use) = (&self.parts, self.rules.get());
        parts.help_rules.say(&rules::label(words, in_use));
        parts.help_hide.say(&say!(words, "help.hide", size = in_use.size()));
        Squadron::of(&parts.help_fleet).show(words, &Chart::new(in_use));
        parts.help_spacing.say(&rules::spacing(words, in_use.spacing()));
        parts.help_turns.say(&rules::turns(words, in_use.turns()));
        parts.help.attr("data-spacing", in_use.spacing().name());
        parts.help.show_modal().unwrap_throw();
    }
}
