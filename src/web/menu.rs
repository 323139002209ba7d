//! The header's buttons and the settings behind them.

use seabattle_app::store::{Letters, Settings, Theme};
use seabattle_app::text::{Words, chart, say};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Event, HtmlDialogElement, HtmlElement, HtmlInputElement};

use super::app::App;
use super::dom::Markup;
use super::elements::{Choice, Elements, elements};
use super::language;
use super::queue::{self, on};

const THEMES: [(&str, Option<Theme>); 3] =
    [("system", None), ("light", Some(Theme::Light)), ("dark", Some(Theme::Dark))];
/// How many letters of the next language's name its button shows.
const LANGUAGE_LETTERS: usize = 3;

type Switch = fn(&mut Settings) -> &mut bool;

elements! {
    struct Menu {
        open_menu: HtmlElement,
        switch_language: HtmlElement,
        menu_language: HtmlElement,
        menu: HtmlDialogElement,
        theme: Choice,
        sound: HtmlInputElement,
        skip_wait: HtmlInputElement,
        learn: HtmlInputElement,
        outline: HtmlInputElement,
        show_odds: HtmlInputElement,
        letters: Choice,
        forget: HtmlElement,
    }
}

/// Makes the menu change the settings, and follow them.
pub fn start(app: &'static App) {
    let menu: &'static Menu = Box::leak(Box::new(Menu::on_page()));
    menu.bind(app);
    let show = || menu.show(&app.settings(), app.words());
    show();
    app.watch(show);
}

impl Menu {
    fn switches(&self) -> [(&HtmlInputElement, Switch); 5] {
        [
            (&self.sound, |settings| &mut settings.sound),
            (&self.skip_wait, |settings| &mut settings.skip_wait),
            (&self.show_odds, |settings| &mut settings.show_odds),
            (&self.learn, |settings| &mut settings.learn),
            (&self.outline, |settings| &mut settings.outline_by_hand),
        ]
    }

    fn bind(&'static self, app: &'static App) {
        self.open_menu.on_click(|| self.menu.show_modal().unwrap_throw());
        for button in [&self.switch_language, &self.menu_language] {
            button.on_click(|| queue::spawn(app.choose_language(language::after(&app.words().tag))));
        }
        self.forget.on_click(|| {
            let words = app.words();
            app.dialogs.confirm(
                &say!(words, "menu.forget-question"),
                &say!(words, "menu.forget-yes"),
                || {
                    app.change_settings(Settings::forget_habits);
                },
            );
        });
        for (switch, field) in self.switches() {
            on(switch, "change", move |_: &Event| {
                app.change_settings(|settings| *field(settings) = switch.checked());
            });
        }
        self.letters.on_pick(|picked| {
            let letters = Letters::ALL.into_iter().find(|letters| letters.spelt() == picked);
            app.change_settings(|settings| settings.letters = letters);
        });
        self.theme.on_pick(|picked| {
            let theme = THEMES.into_iter().find(|&(name, _)| name == picked).and_then(|(_, theme)| theme);
            app.change_settings(|settings| settings.theme = theme);
        });
    }

    fn show(&self, settings: &Settings, words: &Words) {
        for (switch, field) in self.switches() {
            switch.set_checked(*field(&mut settings.clone()));
        }
        for (name, _) in THEMES.into_iter().filter(|&(_, theme)| theme == settings.theme) {
            self.theme.pick(name);
        }
        self.letters.pick(&chart::columns(words));
        let next = language::after(&words.tag);
        let name = language::own_name(&next);
        self.switch_language.say(&name.chars().take(LANGUAGE_LETTERS).collect::<String>());
        self.switch_language.attr("aria-label", &name);
        self.switch_language.attr("lang", &next);
        self.menu_language.say(&name);
        self.menu_language.attr("lang", &next);
    }
}
