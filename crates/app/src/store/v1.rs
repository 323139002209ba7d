//! Version 1 of each stored format, as it was released. Nothing here may change.
//!
//! The few types that it borrows are written in public notations, which are as fixed as this file.

use seabattle_engine::ai::Level;
use seabattle_engine::game::Player;
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::Rules;
use seabattle_engine::versioned::Versioned;
use serde::Deserialize;

use super::Date;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    /// `english` or `russian`.
    pub language: Option<String>,
    /// `light` or `dark`.
    pub theme: Option<String>,
    pub sound: bool,
    pub skip_wait: bool,
    pub learn: bool,
    pub forgotten_at: u64,
    pub names: [String; 2],
    /// `computer`, `friend`, `daily` or `challenge`.
    pub mode: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Slot {
    pub fleet: Fleet,
    /// The player's fleet of the game before, or the first friend's while the second places.
    pub earlier_fleet: Fleet,
    pub secret: Option<Commitment>,
    pub opener: Player,
    pub games: Vec<Match>,
    pub hints: bool,
    pub unfiled: Vec<Match>,
}

/// Its rules, and its ships in their notation.
pub type Fleet = (Rules, String);

#[derive(Deserialize)]
pub struct Match {
    pub id: String,
    pub mode: Mode,
    pub referee: Referee,
    pub hinted: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Computer(Commitment),
    Friend { names: [String; 2] },
    Daily { date: Date, admiral: usize },
    Challenge,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Commitment {
    pub ai_version: u32,
    pub level: Level,
    pub fleet: Fleet,
    pub seed: String,
    pub habits: Option<String>,
    pub habits_hash: Option<String>,
    pub salt: String,
    pub fingerprint: String,
}

#[derive(Deserialize)]
pub struct Entry {
    pub ended: u64,
    pub skill: Option<u8>,
    pub game: Match,
}

#[derive(Deserialize)]
pub struct Summary {
    pub id: String,
    pub ended: u64,
    pub against: Against,
    pub rules: Rules,
    pub winner: Player,
    pub resigned: bool,
    pub shots: [usize; 2],
    pub skill: Option<u8>,
    pub hinted: bool,
    /// The first player's cells as a bitboard, the low half first.
    pub ships: [u64; 2],
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Against {
    Computer(Level),
    Friend([String; 2]),
    /// The date, and the admiral's shots.
    Daily(Date, usize),
    Challenge,
}

#[derive(Deserialize)]
pub struct AnalysisBoard {
    pub rules: Rules,
    pub marks: String,
    pub typed: Option<String>,
}

macro_rules! version_1 {
    ($($format:ty),+) => {$(
        impl Versioned for $format {
            const VERSION: u32 = 1;
        }
    )+};
}

version_1!(Settings, Slot, Entry, Summary, AnalysisBoard);
