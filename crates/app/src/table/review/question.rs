//! The slow work of a review, in pieces small enough that what is in view never waits long.

use seabattle_engine::ai::{Ai, Level, Odds};
use seabattle_engine::coach::audit::{Check, Finding};
use seabattle_engine::coach::placing::{Cover, shots_to_sink, usual_shots};
use seabattle_engine::game::Player;
use seabattle_engine::sea_battle::{Chart, Fleet, with_rules};
use serde::{Deserialize, Serialize};

use super::fleet_trials::Usual;
use crate::store::Match;
use crate::table::Question;

#[derive(Serialize, Deserialize)]
pub enum ReviewQuestion {
    Odds(Chart),
    Audit(Box<Match>),
    /// With the number of the trial.
    Trial(#[serde(with = "with_rules")] Fleet, Level, usize),
    Usual(#[serde(with = "with_rules")] Fleet),
}

#[derive(Serialize, Deserialize)]
pub enum ReviewAnswer {
    Odds(Box<Odds>),
    Findings(Vec<Finding>),
    Count(usize),
    Usual(Usual),
}

/// What a question was for, so that its answer can be put in the right place.
#[derive(Clone, Copy)]
pub(super) enum Job {
    Odds { player: Player, turn: usize },
    Audit,
    Trial(Player, Level),
    Usual(Player),
}

impl Question for ReviewQuestion {
    const KIND: &'static str = "review";

    type Answer = ReviewAnswer;

    fn answer(self) -> ReviewAnswer {
        match self {
            Self::Odds(chart) => ReviewAnswer::Odds(
                Ai::odds(&chart).expect("the fleet that was fired at fits its chart").into(),
            ),
            Self::Audit(game) => {
                let run = |commitment| Check::ALL.map(|check| check.run(commitment, &game.referee)).into();
                ReviewAnswer::Findings(game.seats.commitment().map_or(Vec::new(), run))
            }
            Self::Trial(fleet, level, trial) => ReviewAnswer::Count(shots_to_sink(&fleet, level, trial)),
            Self::Usual(fleet) => ReviewAnswer::Usual(Usual {
                cover: Cover::of(&fleet).usual(&fleet),
                shots: usual_shots(fleet.rules()),
            }),
        }
    }
}
