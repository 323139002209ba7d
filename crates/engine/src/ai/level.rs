use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::grid::notation::is_space;

/// How well the computer plays, weakest first.
///
/// ```
/// use seabattle_engine::Level;
///
/// assert_eq!(" Captain ".parse(), Ok(Level::Captain));
/// assert!(Level::Cadet < Level::Admiral);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Cadet,
    #[default]
    Mate,
    Captain,
    Admiral,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Cadet, Self::Mate, Self::Captain, Self::Admiral];

    pub fn name(self) -> &'static str {
        match self {
            Self::Cadet => "cadet",
            Self::Mate => "mate",
            Self::Captain => "captain",
            Self::Admiral => "admiral",
        }
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim_matches(is_space);
        let level = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name));
        level.ok_or_else(|| Error::not_a("a level: use cadet, mate, captain or admiral", text))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
