//! One sea battle, as every page keeps it.

use serde::{Deserialize, Serialize};

use super::{Date, daily};
use crate::chance::fresh_seed;
use crate::coach::Commitment;
use crate::error::{Error, Result};
use crate::game::{Player, Status};
use crate::grid::notation::is_space;
use crate::referee::Referee;

const NAME_LIMIT: usize = 20;

/// A sea battle, in play or finished. Its version is that of the format that holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub(crate) struct Match {
    pub id: String,
    pub mode: Mode,
    pub referee: Referee,
    /// Whether hints were shown at any time.
    pub hinted: bool,
}

/// Who plays. Except between friends, the person is [`Player::First`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mode {
    Computer(Commitment),
    /// A name is empty if none was given.
    Friend {
        names: [String; 2],
    },
    /// `admiral` is the number of shots to beat.
    Daily {
        date: Date,
        admiral: usize,
    },
    Challenge,
}

impl Match {
    pub fn new(mode: Mode, referee: Referee) -> Self {
        let id = match mode {
            Mode::Daily { date, .. } => daily::id(date),
            _ => fresh_seed()[..16].into(),
        };
        Self { id, mode, referee, hinted: false }
    }

    /// Whether it is over and nobody at the screen has won.
    pub fn is_lost(&self) -> bool {
        self.referee.status() == Status::Won(Player::Second) && !matches!(self.mode, Mode::Friend { .. })
    }
}

#[derive(Deserialize)]
pub(super) struct Unchecked {
    pub id: String,
    pub mode: Mode,
    pub referee: Referee,
    pub hinted: bool,
}

impl TryFrom<Unchecked> for Match {
    type Error = Error;

    fn try_from(Unchecked { id, mut mode, referee, hinted }: Unchecked) -> Result<Self> {
        let plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let dated = match mode {
            Mode::Daily { date, .. } => id == daily::id(date),
            _ => !id.starts_with("daily-"),
        };
        if !(plain && dated && (1..=64).contains(&id.len())) {
            return Err(Error::not_a("this game's id", &id));
        }
        let two_sided = matches!(mode, Mode::Computer(_) | Mode::Friend { .. });
        if referee.battle().map(|battle| battle.fleet(Player::First).is_some()) != Some(two_sided) {
            return Err(Error::BadInput("the game does not suit its mode".into()));
        }
        if let Mode::Friend { names } = &mut mode {
            names.iter_mut().for_each(|name| *name = clean_name(name));
        }
        Ok(Self { id, mode, referee, hinted })
    }
}

/// A player's name as it is kept: trimmed, short, and with nothing that could reorder the text around it.
pub(crate) fn clean_name(typed: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept = typed.chars().filter(|&c| !steers(c)).skip_while(|&c| is_space(c));
    kept.take(NAME_LIMIT).collect::<String>().trim_end_matches(is_space).into()
}
