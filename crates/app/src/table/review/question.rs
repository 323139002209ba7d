//! The slow work of a review, in pieces small enough that what is in view never waits long.

use seabattle_engine::ai::Level;
use seabattle_engine::coach::Appraisal;
use seabattle_engine::coach::audit::{Check, Finding};
use seabattle_engine::coach::placing::{Cover, shots_to_sink};
use seabattle_engine::game::Player;
use seabattle_engine::sea_battle::{Chart, Fleet, with_rules};
use serde::{Deserialize, Serialize};

use crate::store::Match;
use crate::table::Question;

#[derive(Serialize, Deserialize)]
pub enum ReviewQuestion {
    /// With the number of shots in the turn.
    Appraise(Chart, usize),
    Audit(Box<Match>),
    /// With the number of the trial.
    Trial(#[serde(with = "with_rules")] Fleet, Level, usize),
    UsualCover(#[serde(with = "with_rules")] Fleet),
}

#[derive(Serialize, Deserialize)]
pub enum ReviewAnswer {
    Appraisal(Box<Appraisal>),
    Findings(Vec<Finding>),
    Count(usize),
}

/// What a question was for, so that its answer can be put in the right place.
#[derive(Clone, Copy)]
pub(super) enum Job {
    Appraise { player: Player, turn: usize },
    Audit,
    Trial(Player, Level),
    UsualCover(Player),
}

impl Question for ReviewQuestion {
    const KIND: &'static str = "review";

    type Answer = ReviewAnswer;

    fn answer(self) -> ReviewAnswer {
        match self {
            Self::Appraise(chart, shots) => ReviewAnswer::Appraisal(Box::new(Appraisal::of(&chart, shots))),
            Self::Audit(game) => {
                let run = |commitment| Check::ALL.map(|check| check.run(commitment, &game.referee)).into();
                ReviewAnswer::Findings(game.seats.commitment().map_or(Vec::new(), run))
            }
            Self::Trial(fleet, level, trial) => ReviewAnswer::Count(shots_to_sink(&fleet, level, trial)),
            Self::UsualCover(fleet) => ReviewAnswer::Count(Cover::of(&fleet).usual(&fleet)),
        }
    }
}
