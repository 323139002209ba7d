use std::{fmt, str::FromStr};

use base64ct::{Base64UrlUnpadded as Base64, Encoding};

use crate::error::{Error, Result, within_limit};
use crate::game::Player;
use crate::grid::notation::is_space;
use crate::referee::Referee;
use crate::sea_battle::{Fleet, Rules};

const VERSION: &str = "1";

/// Where a player put their ships in their latest finished games.
///
/// As text it is the version and then each fleet, oldest first, joined by dots. A fleet is the first
/// letter of its rules and its packed ships in base64.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    fleets: Vec<Fleet>,
}

impl Habits {
    /// How many of the latest games count.
    pub(crate) const REMEMBERED: usize = 24;

    /// Takes `games` oldest first, and passes over all but finished battles where `player` had a fleet.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Referee>, player: Player) -> Self {
        let finished = games.into_iter().filter(|game| game.status().is_over());
        let fleets: Vec<&Fleet> = finished.filter_map(|game| game.battle()?.fleet(player)).collect();
        let forgotten = fleets.len().saturating_sub(Self::REMEMBERED);
        Self { fleets: fleets.into_iter().skip(forgotten).cloned().collect() }
    }

    /// How many games they were learnt from.
    pub fn games(&self) -> usize {
        self.fleets.len()
    }

    pub(super) fn fleets(&self, rules: Rules) -> Vec<&Fleet> {
        self.fleets.iter().filter(|fleet| fleet.rules() == rules).collect()
    }
}

impl FromStr for Habits {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let line = within_limit(text)?.trim_matches(is_space);
        if line.is_empty() {
            return Ok(Self::default());
        }
        let mut parts = line.split('.');
        let known = parts.next() == Some(VERSION);
        let fleets: Option<Vec<Fleet>> = parts.take(Self::REMEMBERED + 1).map(read_fleet).collect();
        let fleets = fleets.filter(|fleets| known && (1..=Self::REMEMBERED).contains(&fleets.len()));
        fleets.map(|fleets| Self { fleets }).ok_or_else(|| Error::not_a("a summary of habits", text))
    }
}

fn read_fleet(text: &str) -> Option<Fleet> {
    let (letter, ships) = text.split_at_checked(1)?;
    let rules = Rules::ALL.into_iter().find(|rules| rules.name().starts_with(letter))?;
    Fleet::unpack(&Base64::decode_vec(ships).ok()?, rules)
}

impl fmt::Display for Habits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.fleets.is_empty() {
            f.write_str(VERSION)?;
        }
        self.fleets.iter().try_for_each(|fleet| {
            write!(f, ".{}{}", &fleet.rules().name()[..1], Base64::encode_string(&fleet.packed()))
        })
    }
}
