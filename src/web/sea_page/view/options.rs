//! The opponent and the rules of the coming game: two buttons that name them, and open the choice.

use std::cell::OnceCell;

use seabattle_app::table::sea::{Action, Intent, SeaTable};
use seabattle_app::text::sea_page::placing;
use seabattle_app::text::{Words, common, seats};
use seabattle_engine::ai::Level;
use seabattle_engine::games::GameKind;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{HtmlDialogElement, HtmlElement};

use crate::web::app::App;
use crate::web::dom::Markup;
use crate::web::elements::{Elements, Template, elements};
use crate::web::rules_picker::RulesPicker;
use crate::web::sea_page::Page;

elements! {
    struct Parts {
        choose_level: HtmlElement,
        choose_rules: HtmlElement,
        invite_rules: HtmlElement,
        level_dialog: HtmlDialogElement,
        levels: HtmlElement,
        about_habits: HtmlElement,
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

pub struct OptionsView {
    parts: Parts,
    chosen: Portrait,
    cards: Vec<(Portrait, Card)>,
    rules: OnceCell<&'static RulesPicker>,
}

impl OptionsView {
    pub fn new() -> Self {
        let parts = Parts::on_page();
        let cards = parts.level_template.fill(&parts.levels, Level::ALL.len());
        Self {
            chosen: Portrait::within(&parts.choose_level),
            cards: cards.iter().map(|card| (Portrait::within(card), Card::within(card))).collect(),
            rules: OnceCell::new(),
            parts,
        }
    }

    pub fn bind(&'static self, page: &'static Page) {
        // A room's rules are fixed, so other rules take another room.
        let choose = |rules| match page.online() {
            Some(online) => online.invite_to(GameKind::SeaBattle(rules)),
            None => page.act(Intent::ChooseRules(rules)),
        };
        let picker =
            *self.rules.get_or_init(|| RulesPicker::bind(page.app, &self.parts.choose_rules, choose));
        self.parts.invite_rules.on_click(|| picker.open());
        self.parts.choose_level.on_click(|| self.open_levels(page));
        for ((portrait, _), level) in self.cards.iter().zip(Level::ALL) {
            portrait.element.on_click(move || {
                self.parts.level_dialog.close();
                page.act(Intent::ChooseLevel(level));
            });
        }
    }

    pub fn show(&self, app: &App, table: &SeaTable) {
        let (words, studied) = (app.words(), app.settings().learn.then(|| table.games_studied()));
        self.parts.about_habits.say(&placing::about_habits(words, studied));
        self.parts.choose_level.show(table.offers(Action::ChooseLevel));
        self.parts.choose_rules.show(table.offers(Action::ChooseRules));
        self.chosen.show(words, table.level());
        self.rules.get().inspect(|picker| picker.show(table.draft().rules()));
    }

    fn open_levels(&self, page: &Page) {
        let words = page.app.words();
        let chosen = page.table(SeaTable::level);
        for ((portrait, card), level) in self.cards.iter().zip(Level::ALL) {
            portrait.show(words, level);
            card.summary.say(&placing::about_level(words, level));
            portrait.element.attr("value", level.name());
            portrait.element.attr("aria-pressed", &(level == chosen).to_string());
            portrait.element.flag("autofocus", level == chosen);
        }
        self.parts.level_dialog.show_modal().unwrap_throw();
    }
}
