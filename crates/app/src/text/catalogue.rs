//! One language's messages. They are i18next JSON with flat keys, in `www/lang`.

use std::cell::Cell;
use std::fmt::Display;

use crate::store::Letters;

/// What a platform knows of one language: its catalogue, and how it counts and dates.
pub trait Locale {
    fn message(&self, key: &str) -> Option<String>;

    /// The CLDR plural category of `count`, such as `one` or `few`.
    fn plural_category(&self, count: f64) -> String;

    /// The local day of a time in milliseconds since 1970.
    fn date(&self, time: f64, style: DateStyle) -> String;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateStyle {
    /// "25 December"
    Day,
    /// "25 Dec"
    ShortDay,
    /// "25 Dec 2026"
    ShortDayAndYear,
    /// "December 2026"
    Month,
    /// "Fri"
    Weekday,
}

/// The language in use. `say!` reads from it.
pub struct Words {
    /// Such as `en`.
    pub tag: String,
    /// The player's choice of column letters, in place of the language's own.
    pub letters: Cell<Option<Letters>>,
    locale: Box<dyn Locale>,
}

impl Words {
    pub fn new(tag: &str, locale: Box<dyn Locale>) -> Self {
        Self { tag: tag.into(), letters: Cell::default(), locale }
    }

    /// The message of `key`, with each `{{name}}` filled in. An argument named `count` picks the plural form.
    pub fn fill(&self, key: &str, arguments: &[(&str, &dyn Display)]) -> String {
        let value_of =
            |name: &str| arguments.iter().find(|(known, _)| *known == name).map(|(_, value)| value);
        let count = value_of("count").and_then(|count| count.to_string().parse::<u32>().ok());
        let form = count.map(|count| format!("{key}_{}", self.locale.plural_category(count.into())));
        let message = form.and_then(|form| self.locale.message(&form)).or_else(|| self.locale.message(key));
        let message = message.unwrap_or_else(|| key.into());

        // One pass, so that a player's name is never searched for placeholders.
        let (mut text, mut rest) = (String::new(), message.as_str());
        while let Some((before, (name, after))) = next_placeholder(rest) {
            text += before;
            text.extend(value_of(name).map(|value| value.to_string()));
            rest = after;
        }
        text + rest
    }

    pub fn date(&self, time: f64, style: DateStyle) -> String {
        self.locale.date(time, style)
    }
}

/// The text before the first `{{name}}`, then that name and the text after it.
pub(super) fn next_placeholder(message: &str) -> Option<(&str, (&str, &str))> {
    let (before, rest) = message.split_once("{{")?;
    Some((before, rest.split_once("}}")?))
}
