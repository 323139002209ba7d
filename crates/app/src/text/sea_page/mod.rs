//! What the sea battle page says, phase by phase.

pub mod battle;
pub mod coaching;
pub mod placing;
pub mod result;
pub mod solo;
#[cfg(test)]
mod tests;

use super::{Words, seats};
use crate::table::play::Phase;
use crate::table::sea::{Placing, SeaTable};

/// What has just happened, and what happens next.
pub fn status(words: &Words, table: &SeaTable) -> String {
    let remark = table.remark();
    let news = match table.phase() {
        Phase::Placing(_) => remark.and_then(|remark| placing::remark(words, remark)),
        Phase::Playing(turn) => match remark {
            Some(remark) => battle::remark(words, remark),
            None => battle::news(words, &turn.game),
        },
        Phase::Waiting(_) | Phase::Result(_) => None,
    };
    match news {
        Some(news) if remark.is_some_and(|remark| remark.says_what_to_do()) => news,
        Some(news) => format!("{news} {}", prompt(words, table)),
        None => prompt(words, table),
    }
}

/// What happens next, or how it ended.
pub fn prompt(words: &Words, table: &SeaTable) -> String {
    match table.phase() {
        &Phase::Placing(Placing { placer, is_covered: true, .. }) => {
            let [name, other] =
                [placer, placer.other()].map(|player| seats::side(words, &table.seats(), player));
            say!(words, "placing.look-away", name, other)
        }
        Phase::Placing(_) => placing::prompt(words, table),
        Phase::Waiting(_) => say!(words, "sea.waiting"),
        Phase::Playing(turn) => battle::prompt(words, turn),
        Phase::Result(game) => result::verdict(words, game),
    }
}
