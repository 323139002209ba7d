use std::{fmt, str::FromStr};

use base64ct::{Base64UrlUnpadded as Base64, Encoding};

use crate::error::{Error, Result, within_limit};
use crate::game::Player;
use crate::grid::notation::is_space;
use crate::referee::Referee;
use crate::sea_battle::{Fleet, Rules};

const VERSION: &str = "2";

/// Where a player put their ships in their latest finished games.
///
/// As text it is the version and then each fleet, oldest first, joined by dots. A fleet is its packed rules
/// and ships in base64. Version 1, which is still read, had a letter for the rules.
///
/// ```
/// use seabattle_engine::{Ai, Fleet, Habits, Level, Player, Referee, Rules};
///
/// let fleet = Fleet::random(Rules::Quick, "a favourite");
/// let mut game = Referee::sea_battle(&fleet, &fleet, Player::First)?;
/// game.resign(Player::First)?;
///
/// let habits = Habits::of([&game], Player::First);
/// assert_eq!(habits.games(), 1);
/// let admiral = Ai::new(Level::Admiral, "a seed", &habits.to_string().parse()?);
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    fleets: Vec<Fleet>,
}

impl Habits {
    /// How many of the latest games count.
    pub const REMEMBERED: usize = 24;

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

    /// How many of those were under `rules`. The admiral learns each rule set from its own games.
    pub fn games_under(&self, rules: Rules) -> usize {
        self.fleets(rules).len()
    }

    pub fn has_seen(&self, fleet: &Fleet) -> bool {
        self.fleets.contains(fleet)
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
        let read_fleet = match parts.next() {
            Some("1") => read_version_1,
            Some(VERSION) => read_fleet,
            _ => |_: &str| None,
        };
        let fleets: Option<Vec<Fleet>> = parts.take(Self::REMEMBERED + 1).map(read_fleet).collect();
        let fleets = fleets.filter(|fleets| (1..=Self::REMEMBERED).contains(&fleets.len()));
        fleets.map(|fleets| Self { fleets }).ok_or_else(|| Error::not_a("a summary of habits", text))
    }
}

fn read_fleet(text: &str) -> Option<Fleet> {
    let bytes = Base64::decode_vec(text).ok()?;
    let mut ships = bytes.as_slice();
    let rules = Rules::unpack(&mut ships)?;
    Fleet::unpack(ships, rules)
}

fn read_version_1(text: &str) -> Option<Fleet> {
    let (letter, ships) = text.split_at_checked(1)?;
    let rules = match letter {
        "c" => Rules::Classic,
        "i" => Rules::International,
        _ => return None,
    };
    Fleet::unpack(&Base64::decode_vec(ships).ok()?, rules)
}

impl fmt::Display for Habits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.fleets.is_empty() {
            f.write_str(VERSION)?;
        }
        self.fleets.iter().try_for_each(|fleet| {
            write!(f, ".{}", Base64::encode_string(&[fleet.rules().packed(), fleet.packed()].concat()))
        })
    }
}
