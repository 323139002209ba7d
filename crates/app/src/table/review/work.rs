//! Which question a review asks next, and where it keeps each answer.

use super::question::{Job, ReviewAnswer, ReviewQuestion};
use super::{Audit, Chapter, ReviewTable};

impl ReviewTable {
    /// The most pressing work that is left. There is none while an answer is awaited.
    pub fn next_question(&mut self) -> Option<ReviewQuestion> {
        if self.job.is_some() {
            return None;
        }
        let (job, question) =
            self.audit_to_run().or_else(|| self.trial_to_run()).or_else(|| self.turn_to_judge())?;
        self.job = Some(job);
        Some(question)
    }

    pub fn take_answer(&mut self, answer: ReviewAnswer) {
        match (self.job.take(), answer) {
            (Some(Job::Odds { player, turn }), ReviewAnswer::Odds(odds)) => {
                self.shots[player.index()].note(turn, *odds);
            }
            (Some(Job::Audit), ReviewAnswer::Findings(findings)) => self.audit = Audit::Done(findings),
            (Some(Job::Trial(owner, level)), ReviewAnswer::Count(shots)) => {
                self.trials[owner.index()].iter_mut().for_each(|trials| trials.note(level, shots));
            }
            (Some(Job::Usual(owner)), ReviewAnswer::Usual(usual)) => {
                self.trials[owner.index()].iter_mut().for_each(|trials| trials.usual = Some(usual));
            }
            _ => {}
        }
    }

    fn audit_to_run(&self) -> Option<(Job, ReviewQuestion)> {
        (self.audit == Audit::Running)
            .then(|| (Job::Audit, ReviewQuestion::Audit(Box::new(self.game.clone()))))
    }

    fn trial_to_run(&self) -> Option<(Job, ReviewQuestion)> {
        let trials = self.trials().filter(|_| self.at.chapter == Chapter::Fleet)?;
        if trials.usual.is_none() {
            return Some((Job::Usual(self.at.player), ReviewQuestion::Usual(trials.fleet.clone())));
        }
        let (level, trial) = trials.next_trial()?;
        Some((Job::Trial(self.at.player, level), ReviewQuestion::Trial(trials.fleet.clone(), level, trial)))
    }

    fn turn_to_judge(&self) -> Option<(Job, ReviewQuestion)> {
        let (number, turn) = self.shots().unjudged(self.step_in_view())?;
        let job = Job::Odds { player: self.at.player, turn: number };
        Some((job, ReviewQuestion::Odds(turn.chart.clone())))
    }
}
