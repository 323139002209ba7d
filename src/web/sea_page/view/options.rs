//! The opponent and the rules of the coming game: two buttons that name them, and open the choice.

use std::cell::OnceCell;

use seabattle_app::table::sea::{Action, Intent, SeaTable};
use seabattle_app::text::sea_page::placing;
use seabattle_engine::games::GameKind;
use web_sys::HtmlElement;

use crate::web::app::App;
use crate::web::dom::Markup;
use crate::web::elements::{Elements, elements};
use crate::web::panels::LevelPicker;
use crate::web::rules_picker::RulesPicker;
use crate::web::sea_page::Page;

elements! {
    struct Parts {
        choose_rules: HtmlElement,
        invite_rules: HtmlElement,
        about_habits: HtmlElement,
    }
}

pub struct OptionsView {
    parts: Parts,
    levels: LevelPicker,
    rules: OnceCell<&'static RulesPicker>,
}

impl OptionsView {
    pub fn new() -> Self {
        Self { parts: Parts::on_page(), levels: LevelPicker::on_page(), rules: OnceCell::new() }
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
        self.levels.bind(move |level| page.act(Intent::ChooseLevel(level)));
    }

    pub fn show(&self, app: &App, table: &SeaTable) {
        let (words, studied) = (app.words(), app.settings().learn.then(|| table.games_studied()));
        self.parts.about_habits.say(&placing::about_habits(words, studied));
        self.parts.choose_rules.show(table.offers(Action::ChooseRules));
        let level = table.offers(Action::ChooseLevel).then(|| table.level());
        self.levels.show(words, level, |level| placing::about_level(words, level));
        self.rules.get().inspect(|picker| picker.show(table.draft().rules()));
    }
}
