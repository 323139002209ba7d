//! The slow work of a review, in pieces small enough that what is in view never waits long.

use seabattle_engine::ai::Level;
use seabattle_engine::coach::Appraisal;
use seabattle_engine::coach::audit::{Check, Finding};
use seabattle_engine::coach::placing::{Cover, shots_to_sink};
use seabattle_engine::game::Player;
use seabattle_engine::sea_battle::{Chart, Fleet, with_rules};
use serde::{Deserialize, Serialize};

use super::{Audit, Chapter, ReviewTable};
use crate::store::Match;
use crate::table::Question;

#[derive(Serialize, Deserialize)]
pub enum Inquiry {
    /// With the number of shots in the turn.
    Appraise(Chart, usize),
    Audit(Box<Match>),
    /// With the number of the trial.
    Trial(#[serde(with = "with_rules")] Fleet, Level, usize),
    UsualCover(#[serde(with = "with_rules")] Fleet),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Appraisal(Box<Appraisal>),
    Findings(Vec<Finding>),
    Count(usize),
}

/// Where the reply to an inquiry belongs.
#[derive(Clone, Copy)]
pub(super) enum Job {
    Appraise { player: Player, turn: usize },
    Audit,
    Trial(Player, Level),
    UsualCover(Player),
}

impl Question for Inquiry {
    const KIND: &'static str = "review";

    type Answer = Reply;

    fn answer(self) -> Reply {
        match self {
            Self::Appraise(chart, shots) => Reply::Appraisal(Box::new(Appraisal::of(&chart, shots))),
            Self::Audit(game) => {
                let run = |commitment| Check::ALL.map(|check| check.run(commitment, &game.referee)).into();
                Reply::Findings(game.seats.commitment().map_or(Vec::new(), run))
            }
            Self::Trial(fleet, level, trial) => Reply::Count(shots_to_sink(&fleet, level, trial)),
            Self::UsualCover(fleet) => Reply::Count(Cover::of(&fleet).usual(&fleet)),
        }
    }
}

impl ReviewTable {
    /// The most pressing work that is left. There is none while a reply is awaited.
    pub fn ask(&mut self) -> Option<Inquiry> {
        if self.job.is_some() {
            return None;
        }
        let (job, inquiry) =
            self.audit_to_run().or_else(|| self.trial_to_run()).or_else(|| self.turn_to_appraise())?;
        self.job = Some(job);
        Some(inquiry)
    }

    pub fn hear(&mut self, reply: Reply) {
        match (self.job.take(), reply) {
            (Some(Job::Appraise { player, turn }), Reply::Appraisal(appraisal)) => {
                self.shots[player.index()].note(turn, *appraisal);
            }
            (Some(Job::Audit), Reply::Findings(findings)) => self.audit = Audit::Done(findings),
            (Some(Job::Trial(owner, level)), Reply::Count(shots)) => {
                self.trials[owner.index()].iter_mut().for_each(|trials| trials.note(level, shots));
            }
            (Some(Job::UsualCover(owner)), Reply::Count(usual)) => {
                self.trials[owner.index()].iter_mut().for_each(|trials| trials.usual_cover = Some(usual));
            }
            _ => {}
        }
    }

    fn audit_to_run(&self) -> Option<(Job, Inquiry)> {
        (self.audit == Audit::Running).then(|| (Job::Audit, Inquiry::Audit(Box::new(self.game.clone()))))
    }

    fn trial_to_run(&self) -> Option<(Job, Inquiry)> {
        let trials = self.trials().filter(|_| self.at.chapter == Chapter::Fleet)?;
        if trials.usual_cover.is_none() {
            return Some((Job::UsualCover(self.at.player), Inquiry::UsualCover(trials.fleet.clone())));
        }
        let (level, trial) = trials.next_trial()?;
        Some((Job::Trial(self.at.player, level), Inquiry::Trial(trials.fleet.clone(), level, trial)))
    }

    fn turn_to_appraise(&self) -> Option<(Job, Inquiry)> {
        let (number, turn) = self.shots().unappraised(self.step_in_view())?;
        let job = Job::Appraise { player: self.at.player, turn: number };
        Some((job, Inquiry::Appraise(turn.chart.clone(), turn.shots.len())))
    }
}
