use seabattle_engine::ai::{Ai, Odds};
use seabattle_engine::coach::Grade;
use seabattle_engine::game::Player;
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::Chart;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Work too slow for the page's own thread. A table asks it, a worker answers it, and both ways it travels as JSON.
pub trait Question: Serialize + DeserializeOwned {
    /// Tells the worker which type to read.
    const KIND: &'static str;

    type Answer: Serialize + DeserializeOwned;

    fn answer(self) -> Self::Answer;
}

/// The odds of a chart. There are none if no fleet fits it.
#[derive(Serialize, Deserialize)]
pub struct OddsOf(pub Chart);

impl Question for OddsOf {
    const KIND: &'static str = "odds";

    type Answer = Option<Odds>;

    fn answer(self) -> Option<Odds> {
        Ai::odds(&self.0).ok()
    }
}

/// How a player shot in a game.
#[derive(Serialize, Deserialize)]
pub struct GradeOf(pub Referee, pub Player);

impl Question for GradeOf {
    const KIND: &'static str = "grade";

    type Answer = Grade;

    fn answer(self) -> Grade {
        Grade::of(&self.0, self.1)
    }
}
