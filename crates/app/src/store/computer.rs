//! The computer in its seat.

use seabattle_engine::ai::{Ai, Habits, Level};
use seabattle_engine::chance::fresh_seed;
use seabattle_engine::coach::Commitment;
use seabattle_engine::error::Error;
use seabattle_engine::json::{self, Value};
use serde::{Deserialize, Serialize};

/// All that the computer's moves in one game follow from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, try_from = "Value", rename_all_fields = "camelCase")]
pub enum Computer {
    /// Where it hides a fleet, it commits to that before the game.
    Committed(Box<Commitment>),
    /// Where nothing is hidden, it has nothing to prove.
    Seeded { ai_version: u32, level: Level, seed: String },
}

/// Serde's own reading of an untagged enum would add a second deserializer to the module, and hide a fault's cause.
impl TryFrom<Value> for Computer {
    type Error = Error;

    fn try_from(fields: Value) -> Result<Self, Error> {
        if fields.get("fleet").is_some() {
            return json::decode(&fields).map(Self::Committed);
        }
        Ok(Self::Seeded {
            ai_version: json::decode(&fields["aiVersion"])?,
            level: json::decode(&fields["level"])?,
            seed: json::decode(&fields["seed"])?,
        })
    }
}

impl Computer {
    pub fn seeded(level: Level) -> Self {
        Self::Seeded { ai_version: Ai::VERSION, level, seed: fresh_seed() }
    }

    pub fn level(&self) -> Level {
        match self {
            Self::Committed(commitment) => commitment.level(),
            Self::Seeded { level, .. } => *level,
        }
    }

    /// If this build lacks its version, the latest stands in.
    pub fn ai(&self) -> Ai {
        match self {
            Self::Committed(commitment) => commitment.ai(),
            &Self::Seeded { ai_version, level, ref seed } => {
                Ai::of_version(ai_version, level, seed, &Habits::default())
                    .unwrap_or_else(|| Ai::new(level, seed, &Habits::default()))
            }
        }
    }
}
