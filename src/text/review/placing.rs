//! How well a fleet was hidden, and why.

use std::cmp::Ordering;

use super::{Caption, working};
use crate::coach::placing::Cover;
use crate::table::review::ReviewTable;
use crate::text::Words;

pub(super) fn caption(words: &Words, table: &ReviewTable) -> Caption {
    let Some((siege, usual)) = table.siege().and_then(|siege| Some((siege, siege.usual_cover?))) else {
        return working(words);
    };
    let cover = Cover::of(&siege.fleet);
    let measure = cover.measure(&siege.fleet);
    let headline = match Cover::compare(measure, usual) {
        Ordering::Greater => say!(words, "review.hidden-well"),
        Ordering::Equal => say!(words, "review.hidden-usual"),
        Ordering::Less => say!(words, "review.hidden-poorly"),
    };
    let detail = match cover {
        Cover::OpenWater => say!(words, "review.open-water", measure, usual),
        Cover::Rim => say!(words, "review.rim", measure, usual),
    };
    Caption { headline, detail }
}

/// How to hide it better, unless it is hidden well.
pub fn tip(words: &Words, table: &ReviewTable) -> Option<String> {
    let siege = table.siege()?;
    let cover = Cover::of(&siege.fleet);
    Cover::compare(cover.measure(&siege.fleet), siege.usual_cover?).is_le().then(|| match cover {
        Cover::OpenWater => say!(words, "review.open-water-tip"),
        Cover::Rim => say!(words, "review.rim-tip"),
    })
}
