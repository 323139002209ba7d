//! What Verify says of each check.

use seabattle_engine::coach::Commitment;
use seabattle_engine::coach::audit::{Check, Finding};
use seabattle_engine::game::Move;

use super::{Words, chart};
use crate::table::review::Audit;

pub fn name(words: &Words, check: Check) -> String {
    match check {
        Check::Fingerprint => say!(words, "fair-play.fingerprint"),
        Check::Habits => say!(words, "fair-play.habits"),
        Check::Answers => say!(words, "fair-play.answers"),
        Check::Shots => say!(words, "fair-play.shots"),
    }
}

/// The mark beside a check, for those who cannot see it.
pub fn mark(words: &Words, finding: Finding) -> String {
    match finding {
        Finding::Passed => say!(words, "fair-play.passed"),
        Finding::Failed | Finding::FailedAt(_) => say!(words, "fair-play.failed"),
        Finding::NeedsHabits | Finding::OtherVersion => say!(words, "fair-play.unchecked"),
    }
}

pub fn finding(
    words: &Words,
    check: Check,
    finding: Finding,
    commitment: &Commitment,
    moves: &[Move],
) -> String {
    let cell = |index: usize| chart::cell(words, moves[index].cell);
    match (check, finding) {
        (Check::Fingerprint, Finding::Passed) => say!(words, "fair-play.fingerprint-passed"),
        (Check::Fingerprint, _) => say!(words, "fair-play.fingerprint-failed"),
        (Check::Habits, Finding::Passed) if commitment.habits.is_none() => say!(words, "fair-play.no-habits"),
        (Check::Habits, Finding::Passed) => say!(words, "fair-play.habits-passed"),
        (Check::Habits, Finding::NeedsHabits) => say!(words, "fair-play.habits-left-out"),
        (Check::Habits, _) => say!(words, "fair-play.habits-failed"),
        (Check::Answers, Finding::Passed) => say!(words, "fair-play.answers-passed"),
        (Check::Answers, Finding::FailedAt(index)) => {
            say!(words, "fair-play.answer-failed", cell = cell(index))
        }
        (Check::Answers, _) => say!(words, "fair-play.fleet-failed"),
        (Check::Shots, Finding::Passed) => say!(words, "fair-play.shots-passed"),
        (Check::Shots, Finding::FailedAt(index)) => say!(words, "fair-play.shot-failed", cell = cell(index)),
        (Check::Shots, Finding::Failed) => say!(words, "fair-play.moves-failed"),
        (Check::Shots, Finding::NeedsHabits) => say!(words, "fair-play.needs-habits"),
        (Check::Shots, Finding::OtherVersion) => {
            say!(words, "fair-play.other-version", version = commitment.ai_version)
        }
    }
}

pub fn conclusion(words: &Words, audit: &Audit) -> String {
    let findings = match audit {
        Audit::NotAsked => return String::new(),
        Audit::Running => return say!(words, "fair-play.checking"),
        Audit::Done(findings) => findings,
    };
    let names = |wanted: fn(Finding) -> bool| {
        let checks = Check::ALL.into_iter().zip(findings).filter(|&(_, &finding)| wanted(finding));
        checks.map(|(check, _)| name(words, check)).collect::<Vec<_>>().join(", ")
    };
    let (failed, unchecked) = (names(Finding::is_failure), names(|finding| finding != Finding::Passed));
    if !failed.is_empty() {
        say!(words, "fair-play.refuted", checks = failed)
    } else if !unchecked.is_empty() {
        say!(words, "fair-play.partly", checks = unchecked)
    } else {
        say!(words, "fair-play.verified")
    }
}
