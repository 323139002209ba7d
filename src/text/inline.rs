//! Text that is still written inline in both languages.

use std::cell::Cell;

use js_sys::{Array, Intl, Object};

pub use super::common::percent;
use crate::ai::Level;
use crate::sea_battle::Rules;
use crate::store::Language;

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

pub fn language() -> Language {
    LANGUAGE.get()
}

pub fn speak(language: Language) {
    LANGUAGE.set(language);
}

/// A number and its noun. English has forms for one and many; Russian for one, a few and many.
pub fn counted(count: usize, english: [&str; 2], russian: [&str; 3]) -> String {
    let rules = Intl::PluralRules::new(&Array::of1(&language().tag().into()), &Object::new());
    let noun = match (language(), String::from(rules.select(count as f64)).as_str()) {
        (Language::English, "one") => english[0],
        (Language::English, _) => english[1],
        (Language::Russian, "one") => russian[0],
        (Language::Russian, "few") => russian[1],
        (Language::Russian, _) => russian[2],
    };
    format!("{count}\u{a0}{noun}")
}

/// A day, such as "25 December".
pub fn day(date: &js_sys::Date) -> String {
    let options = Intl::DateTimeFormatOptions::new();
    options.set_day(Intl::DayFormat::Numeric);
    options.set_month(Intl::MonthFormat::Long);
    date.to_locale_date_string(language().tag(), &options).into()
}

pub fn shots(count: usize) -> String {
    counted(count, ["shot", "shots"], ["выстрел", "выстрела", "выстрелов"])
}

pub fn level(level: Level) -> String {
    match level {
        Level::Cadet => say!("Cadet", "Юнга"),
        Level::Mate => say!("Mate", "Мичман"),
        Level::Captain => say!("Captain", "Капитан"),
        Level::Admiral => say!("Admiral", "Адмирал"),
    }
}

pub fn rules(rules: Rules) -> String {
    match rules {
        Rules::Classic => say!("Classic", "Классические"),
        Rules::International => say!("International", "Международные"),
        _ => rules.name().into(),
    }
}
