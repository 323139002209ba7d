//! The header's buttons and the settings behind them.

use web_sys::Event;

use super::{dialogs, language};
use crate::store::{Settings, Theme};
use crate::text::notices as words;
use crate::web::dom::{Markup, find, input, on, on_click, on_pick, pick};
use crate::web::settings;

type Switch = (&'static str, fn(&mut Settings) -> &mut bool);

const SWITCHES: [Switch; 3] = [
    ("#sound", |settings| &mut settings.sound),
    ("#skip-wait", |settings| &mut settings.skip_wait),
    ("#learn", |settings| &mut settings.learn),
];
const THEMES: [(&str, Option<Theme>); 3] =
    [("system", None), ("light", Some(Theme::Light)), ("dark", Some(Theme::Dark))];

pub(super) fn bind() {
    on_click("#open-menu", || dialogs::open("#menu"));
    on_click("#open-help", || dialogs::open("#help"));
    on_click("#switch-language", language::switch);
    on_click("#forget", || {
        dialogs::confirm(&words::forget_question(), &words::forget(), || {
            settings::change(|settings| settings.forgotten_at = js_sys::Date::now() as u64);
        });
    });
    for (id, field) in SWITCHES {
        on(&find(id), "change", move |_: &Event| {
            settings::change(|settings| *field(settings) = input(id).checked());
        });
    }
    on_pick("#theme", |picked| {
        let theme = THEMES.into_iter().find(|&(name, _)| name == picked).and_then(|(_, theme)| theme);
        settings::change(|settings| settings.theme = theme);
    });
}

pub(super) fn show(settings: &Settings) {
    for (id, field) in SWITCHES {
        input(id).set_checked(*field(&mut settings.clone()));
    }
    for (name, _) in THEMES.into_iter().filter(|&(_, theme)| theme == settings.theme) {
        pick("#theme", name);
    }
    find("#switch-language").attr("lang", crate::text::language().other().tag());
}
