//! What the game says. Text that never changes is in the pages' markup instead.

/// Formats the English or the Russian, so that neither can be left out.
macro_rules! say {
    ($english:literal, $russian:literal) => {
        match $crate::text::language() {
            $crate::store::Language::English => format!($english),
            $crate::store::Language::Russian => format!($russian),
        }
    };
}

pub mod analysis;
pub mod board;
pub mod fair_play;
pub mod notices;
pub mod record;
pub mod review;
pub mod sea;
pub mod sharing;
pub mod tic_tac_toe;
pub mod transfer;

use std::cell::Cell;

use js_sys::{Array, Intl, Object};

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

/// A chance in whole percent, without the sign. It never rounds to a certainty.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() as u32 {
        0 if chance > 0.0 => "<1".into(),
        100 if chance < 1.0 - 1e-9 => "99".into(),
        whole => whole.to_string(),
    }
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
    }
}
