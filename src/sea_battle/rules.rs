use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Ship;
use crate::error::{Error, Result, within_limit};
use crate::grid::Cells;
use crate::grid::notation::is_space;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rules {
    #[default]
    Classic,
    International,
}

/// All that differs between the rule sets.
struct Terms {
    name: &'static str,
    lengths: &'static [usize],
    ships_may_touch: bool,
    hit_shoots_again: bool,
}

impl Rules {
    pub(crate) const ALL: [Self; 2] = [Self::Classic, Self::International];

    fn terms(self) -> Terms {
        match self {
            Self::Classic => Terms {
                name: "classic",
                lengths: &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
                ships_may_touch: false,
                hit_shoots_again: true,
            },
            Self::International => Terms {
                name: "international",
                lengths: &[5, 4, 3, 3, 2],
                ships_may_touch: true,
                hit_shoots_again: false,
            },
        }
    }

    pub fn name(self) -> &'static str {
        self.terms().name
    }

    /// The length of each ship, longest first.
    pub fn lengths(self) -> &'static [usize] {
        self.terms().lengths
    }

    pub fn ships_may_touch(self) -> bool {
        self.terms().ships_may_touch
    }

    pub fn hit_shoots_again(self) -> bool {
        self.terms().hit_shoots_again
    }

    /// The cells that a ship on `decks` keeps all others out of, its own included.
    pub(crate) fn berth(self, decks: Cells) -> Cells {
        if self.ships_may_touch() { decks } else { decks.with_neighbours() }
    }

    /// The lengths that a full fleet has besides `ships`, longest first.
    pub(crate) fn lengths_besides(self, ships: &[Ship]) -> Vec<usize> {
        let mut left = self.lengths().to_vec();
        for ship in ships {
            if let Some(at) = left.iter().position(|&length| length == ship.length()) {
                left.remove(at);
            }
        }
        left
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = within_limit(text)?.trim_matches(is_space);
        let rules = Self::ALL.into_iter().find(|rules| rules.name().eq_ignore_ascii_case(name));
        rules.ok_or_else(|| Error::not_a("a rule set: use classic or international", text))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
