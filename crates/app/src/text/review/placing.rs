//! How well a fleet was hidden, and why.

use std::cmp::Ordering;

use seabattle_engine::coach::placing::Cover;

use super::{Caption, working};
use crate::table::review::ReviewTable;
use crate::text::Words;

pub(super) fn caption(words: &Words, table: &ReviewTable) -> Caption {
    let Some((trials, hiding, usual)) = table.trials().and_then(|it| Some((it, it.hiding()?, it.usual?)))
    else {
        return working(words);
    };
    let cover = Cover::of(&trials.fleet);
    let measure = cover.measure(&trials.fleet);
    let headline = match hiding {
        Ordering::Greater => say!(words, "review.hidden-well"),
        Ordering::Equal => say!(words, "review.hidden-usual"),
        Ordering::Less => say!(words, "review.hidden-poorly"),
    };
    let detail = match cover {
        Cover::OpenWater => say!(words, "review.open-water", measure, usual = usual.cover),
        Cover::Rim => say!(words, "review.rim", measure, usual = usual.cover),
    };
    Caption {
        headline,
        detail: format!("{} {detail}", say!(words, "review.usual-shots", count = usual.shots)),
    }
}

/// How to hide it better, unless it is hidden well.
pub fn tip(words: &Words, table: &ReviewTable) -> Option<String> {
    let trials = table.trials()?;
    let cover = Cover::of(&trials.fleet);
    let would_help = cover == Cover::Rim || cover.measure(&trials.fleet) <= trials.usual?.cover;
    (trials.hiding()?.is_le() && would_help).then(|| match cover {
        Cover::OpenWater => say!(words, "review.open-water-tip"),
        Cover::Rim => say!(words, "review.rim-tip"),
    })
}
