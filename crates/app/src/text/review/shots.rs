//! One shot at a time, and the figures of them all.

use seabattle_engine::coach::{Judgement, Quality, Reason, Slip};

use super::{Caption, result};
use crate::table::review::ReviewTable;
use crate::text::common::percent;
use crate::text::{Words, chart, coach};

pub fn step(words: &Words, table: &ReviewTable) -> String {
    match table.step_in_view() {
        Some(step) => say!(words, "review.step", number = step + 1, total = table.shots().count()),
        None => say!(words, "review.end"),
    }
}

pub(super) fn caption(words: &Words, table: &ReviewTable) -> Caption {
    let Some(in_view) = table.step_in_view().and_then(|step| table.shots().shot(step)) else {
        let is_known = table.knows_fleet(table.owner_in_view());
        let detail =
            if is_known { say!(words, "review.ships-shown") } else { say!(words, "review.ships-unknown") };
        return Caption { headline: result(words, table), detail };
    };
    let played = in_view.played;
    let headline = format!("{} — {}", chart::cell(words, played.cell), chart::outcome(words, played.outcome));
    let Some((judgement @ Judgement { shot, quality, .. }, odds)) = in_view.judgement.zip(in_view.odds)
    else {
        return Caption { headline, detail: String::new() };
    };
    let reason = |cell| coach::reason(words, Reason::of(&in_view.turn.chart, odds, cell));
    let (chance, best, best_chance) =
        (percent(shot.chance), chart::cell(words, shot.best), percent(shot.best_chance));
    let chances = say!(words, "review.chances", chance, best, best_chance);
    let (verdict, detail) = match quality {
        Quality::Best => {
            (say!(words, "review.best"), say!(words, "review.chance", chance) + " " + &reason(shot.cell))
        }
        Quality::Good => (say!(words, "review.good"), chances),
        Quality::Weak(_) if shot.hit => (say!(words, "review.lucky-shot"), chances),
        Quality::Weak(slip) => {
            (say!(words, "review.weak-shot"), chances + " " + &fault(words, judgement, slip))
        }
    };
    Caption { headline: format!("{headline}. {verdict}"), detail }
}

/// What was wrong with a weak shot, and the technique that would have helped.
pub(super) fn fault(words: &Words, judgement: Judgement, slip: Slip) -> String {
    let slip = coach::slip(words, slip);
    match judgement.lapse() {
        Some(lapse) => say!(words, "review.remember", slip, technique = coach::technique(words, lapse)),
        None => slip,
    }
}

/// Skill and luck, unless the game has no grade.
pub fn figures(words: &Words, table: &ReviewTable) -> Option<String> {
    let summary = table.shots().summary().filter(|_| table.level().is_some())?;
    let tenths = (summary.review.luck * 10.0).round() as i32;
    let sign = match tenths {
        ..0 => "−",
        0 => "",
        1.. => "+",
    };
    let luck = say!(words, "review.tenths", whole = tenths.abs() / 10, tenth = tenths.abs() % 10);
    Some(say!(words, "review.figures", skill = summary.grade.skill, luck = format!("{sign}{luck}")))
}
