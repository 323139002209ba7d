//! What the computer commits to before a game, and reveals after it.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::ai::{Ai, Habits, Level};
use crate::chance::fresh_seed;
use crate::sea_battle::{Fleet, Rules, with_rules};

/// Before this version of the computer, the mate kept its ships off the rim.
const FIRST_RANDOM_MATE: u32 = 3;

/// Nothing here is checked on loading, so that a record that was altered opens and fails its proof.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Commitment {
    pub ai_version: u32,
    pub level: Level,
    #[serde(with = "with_rules")]
    pub fleet: Fleet,
    pub seed: String,
    /// The exact text that was hashed, since a later version may write habits differently. A link leaves them out.
    pub habits: Option<String>,
    /// Stands for the habits in the revealed text, so that it can be checked without them.
    /// There is none when the computer knew of no habits.
    pub habits_hash: Option<String>,
    pub salt: String,
    /// As it was shown before the game.
    pub fingerprint: String,
}

impl Commitment {
    pub fn draw(rules: Rules, level: Level, habits: &Habits) -> Self {
        Self::from_seeds(rules, level, habits, fresh_seed(), fresh_seed())
    }

    pub fn from_seeds(rules: Rules, level: Level, habits: &Habits, seed: String, salt: String) -> Self {
        // Only the admiral reads habits, so the other levels' games can be proved in full from a link.
        let habits = Some(habits).filter(|habits| level == Level::Admiral && habits.games() > 0);
        let mut commitment = Self {
            ai_version: Ai::VERSION,
            level,
            fleet: Fleet::new(rules),
            seed,
            habits: habits.map(Habits::to_string),
            habits_hash: None,
            salt,
            fingerprint: String::new(),
        };
        commitment.fleet = commitment.ai().place_fleet(rules);
        commitment.habits_hash = commitment.habits_text().as_deref().map(sha256);
        commitment.fingerprint = sha256(&commitment.text());
        commitment
    }

    pub fn rules(&self) -> Rules {
        self.fleet.rules()
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// The SHA-256 of [`Commitment::text`], in hex, as it was shown before the game.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    /// The computer as it was when the game began. There is none if this build lacks that version.
    pub(crate) fn sealed_ai(&self) -> Option<Ai> {
        Ai::of_version(self.ai_version, self.level, &self.seed, &self.known_habits())
    }

    /// The computer that plays the game on. If this build lacks its version, the latest is used.
    pub fn ai(&self) -> Ai {
        self.sealed_ai().unwrap_or_else(|| Ai::new(self.level, &self.seed, &self.known_habits()))
    }

    /// Whether the fleet is a random one, as the odds assume.
    pub fn odds_hold(&self) -> bool {
        match self.level {
            Level::Cadet | Level::Captain => true,
            Level::Mate => self.ai_version >= FIRST_RANDOM_MATE,
            Level::Admiral => false,
        }
    }

    /// Whether the computer knew habits that are not at hand, as in a link.
    pub(crate) fn lacks_habits(&self) -> bool {
        self.habits.is_none() && self.habits_hash.is_some()
    }

    /// What the fingerprint was taken of. It ends in a line break, as a saved text file does.
    pub fn text(&self) -> String {
        let Self { ai_version, level, fleet, seed, salt, .. } = self;
        let (rules, habits) = (self.rules(), self.habits_hash.as_deref().unwrap_or("none"));
        format!(
            "Sea Battle commitment 1\nrules: {rules}\nai-version: {ai_version}\nlevel: {level}\n\
             fleet: {fleet}\nseed: {seed}\nhabits: {habits}\nsalt: {salt}\n"
        )
    }

    /// What the `habits` line of the text is the SHA-256 of.
    pub fn habits_text(&self) -> Option<String> {
        self.habits.as_ref().map(|habits| format!("{habits}\nsalt: {}\n", self.salt))
    }

    fn known_habits(&self) -> Habits {
        self.habits.as_ref().and_then(|habits| habits.parse().ok()).unwrap_or_default()
    }
}

pub(super) fn sha256(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}
