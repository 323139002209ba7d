//! A button that names the rules in use, and opens the short list of presets.

mod editor;

use std::cell::{Cell, OnceCell};

use editor::Editor;
use seabattle_app::text::rules;
use seabattle_engine::sea_battle::Rules;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{HtmlDialogElement, HtmlElement};

use super::app::App;
use super::dom::Markup;
use super::elements::{Elements, Template, elements};

elements! {
    struct Parts {
        rules_dialog: HtmlDialogElement,
        presets: HtmlElement,
        own_rules: HtmlElement,
        preset_template: Template,
    }
}

elements! {
    struct Card {
        element: HtmlElement,
        label: HtmlElement,
        summary: HtmlElement,
    }
}

pub struct RulesPicker {
    app: &'static App,
    button: HtmlElement,
    parts: Parts,
    /// One for each preset, and one for the player's own rules.
    cards: Vec<Card>,
    editor: Editor,
    in_use: Cell<Rules>,
    listener: OnceCell<Box<dyn Fn(Rules)>>,
}

impl RulesPicker {
    /// [`Self::on_button`] and [`Self::on_choose`] in one.
    pub fn bind(
        app: &'static App,
        button: &HtmlElement,
        on_choose: impl Fn(Rules) + 'static,
    ) -> &'static Self {
        let picker = Self::on_button(app, button);
        picker.on_choose(on_choose);
        picker
    }

    /// The page must include `parts/rules.html`.
    pub fn on_button(app: &'static App, button: &HtmlElement) -> &'static Self {
        let parts = Parts::on_page();
        let cards = parts.preset_template.fill(&parts.presets, Rules::PRESETS.len() + 1);
        let picker: &Self = Box::leak(Box::new(Self {
            app,
            button: button.clone(),
            cards: cards.iter().map(Card::within).collect(),
            parts,
            editor: Editor::new(app),
            in_use: Cell::default(),
            listener: OnceCell::new(),
        }));
        picker.listen();
        picker
    }

    /// Call it once.
    pub fn on_choose(&self, listener: impl Fn(Rules) + 'static) {
        assert!(self.listener.set(Box::new(listener)).is_ok(), "a picker has one listener");
    }

    pub fn show(&self, in_use: Rules) {
        self.in_use.set(in_use);
        self.button.say(&rules::label(self.app.words(), in_use));
    }

    fn listen(&'static self) {
        self.button.on_click(|| self.open());
        for (place, card) in self.cards.iter().enumerate() {
            card.element.on_click(move || self.offer(place).into_iter().for_each(|rules| self.choose(rules)));
        }
        self.parts.own_rules.on_click(|| {
            self.parts.rules_dialog.close();
            self.editor.open(self.in_use.get());
        });
        self.editor.bind(|rules| self.choose(rules));
    }

    fn offer(&self, place: usize) -> Option<Rules> {
        let own = || Some(self.in_use.get()).filter(is_own).or(self.app.settings().house_rules);
        Rules::PRESETS.get(place).copied().or_else(own)
    }

    pub fn open(&self) {
        let words = self.app.words();
        for (place, card) in self.cards.iter().enumerate() {
            card.element.show(self.offer(place).is_some());
            let Some(offered) = self.offer(place) else { continue };
            card.label.say(&rules::label(words, offered));
            card.summary.say(&rules::summary(words, offered));
            card.element.attr("value", &offered.name());
            card.element.attr("aria-pressed", &(offered == self.in_use.get()).to_string());
            card.element.flag("autofocus", offered == self.in_use.get());
        }
        self.parts.rules_dialog.show_modal().unwrap_throw();
    }

    fn choose(&self, rules: Rules) {
        self.parts.rules_dialog.close();
        if is_own(&rules) {
            self.app.change_settings(|settings| settings.house_rules = Some(rules));
        }
        if let Some(listener) = self.listener.get() {
            listener(rules);
        }
    }
}

fn is_own(rules: &Rules) -> bool {
    !Rules::PRESETS.contains(rules)
}
