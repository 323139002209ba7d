use serde::{Deserialize, Serialize};

use super::{SlotName, Stored};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// A tag such as `en`. `None` follows the browser.
    pub language: Option<String>,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    pub sound: bool,
    /// Whether the computer answers at once.
    pub skip_wait: bool,
    /// Whether the admiral studies the player's past fleets.
    pub learn: bool,
    /// The admiral knows nothing of games that ended before this, in milliseconds since 1970.
    pub forgotten_at: u64,
    /// Two friends at one screen. An empty name is none.
    pub names: [String; 2],
    /// The sea battle mode that was open last.
    pub mode: SlotName,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: None,
            sound: true,
            skip_wait: false,
            learn: true,
            forgotten_at: 0,
            names: Default::default(),
            mode: SlotName::Computer,
        }
    }
}

impl Stored for Settings {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Russian,
}

impl Language {
    /// Reads a tag such as `ru` or `en-GB`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let primary = tag.trim().split(['-', '_']).next()?;
        [Self::English, Self::Russian]
            .into_iter()
            .find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Russian => "ru",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Russian,
            Self::Russian => Self::English,
        }
    }
}
