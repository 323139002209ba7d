//! A rule set as text: a preset's name, or four words such as `8x8 4,3,2,2,1 apart again`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Rules, Spacing, Turns};
use crate::error::{Error, Result, within_limit};
use crate::grid::notation::{Scanner, is_space};

const A_RULE_SET: &str =
    "a rule set: use classic, international, quick, salvo, or a description such as 8x8 4,3,2 apart again";
/// The last two are Cyrillic.
const TIMES_SIGNS: [char; 5] = ['x', 'X', '×', 'х', 'Х'];

/// Values that are well formed, but may be outside the limits.
struct Description {
    columns: usize,
    rows: usize,
    lengths: Vec<usize>,
    spacing: Spacing,
    turns: Turns,
}

impl Description {
    fn scan(scanner: &mut Scanner) -> Option<Self> {
        let columns = scanner.number()?;
        scanner.sign(&TIMES_SIGNS).then_some(())?;
        let rows = scanner.number()?;
        let mut lengths = vec![scanner.number()?];
        while scanner.sign(&[',']) {
            let length = scanner.number()?;
            // One too many is enough for the refusal, however long the list.
            if lengths.len() <= Rules::MOST_SHIPS {
                lengths.push(length);
            }
        }
        let word = scanner.word();
        let spacing = Spacing::ALL.into_iter().find(|spacing| spacing.name().eq_ignore_ascii_case(word))?;
        let word = scanner.word();
        let turns = Turns::ALL.into_iter().find(|turns| turns.name().eq_ignore_ascii_case(word))?;
        Some(Self { columns, rows, lengths, spacing, turns })
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = within_limit(text)?.trim_matches(is_space);
        if let Some(preset) = Self::PRESETS.into_iter().find(|rules| rules.name().eq_ignore_ascii_case(name))
        {
            return Ok(preset);
        }
        let Description { columns, rows, lengths, spacing, turns } =
            Scanner::whole(name, Description::scan).ok_or_else(|| Error::not_a(A_RULE_SET, text))?;
        if columns != rows {
            return Err(Error::BadInput("a board has as many rows as columns".into()));
        }
        Self::new(rows, &lengths, spacing, turns)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name())
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name())
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
