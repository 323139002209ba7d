//! Where each level would fire.

use super::sea::Sea;
use super::spot::DECKS;
use super::{Ai, Level, aim, search};
use crate::chance::Dice;
use crate::error::{Error, Result};
use crate::grid::Cells;
use crate::sea_battle::Chart;

/// The cells that `ai` likes best. There is at least one.
pub(super) fn targets(ai: &Ai, chart: &Chart, dice: &mut Dice) -> Result<Cells> {
    if chart.is_finished() {
        return Err(Error::GameOver);
    }
    let sea = Sea::of(chart);
    let witness = search::finish(&sea, &sea.start).ok_or(Error::ImpossibleBoard)?;
    Ok(match ai.level {
        Level::Cadet => !chart.fired(),
        Level::Mate if sea.hits.is_empty() => sea.start.open,
        Level::Mate | Level::Captain => highest(&density(&sea)),
        Level::Admiral => {
            let belief = ai.opponent(sea.rules).belief(chart, &sea, dice);
            let best = belief.map(|belief| highest(&aim::scores(&sea, &belief)));
            best.filter(|best| !best.is_empty()).unwrap_or(witness.decks() - sea.hits)
        }
    })
}

/// How many ways a ship can lie on each cell, taking each ship afloat on its own.
/// While a ship is wounded, only the ways through a hit count, and the more hits the more.
fn density(sea: &Sea) -> [f64; 100] {
    sea.by_cell(|spot| match (DECKS[spot] & sea.hits).len() {
        0 if !sea.hits.is_empty() => 0.0,
        hits => (sea.start.left(spot.length()) << (4 * hits)) as f64,
    })
}

/// The cells that share the highest score, if that is above zero.
pub(super) fn highest(scores: &[f64; 100]) -> Cells {
    const ROUNDING: f64 = 1e-9;
    let top = scores.iter().fold(0.0, |top: f64, &score| top.max(score));
    Cells::ALL.iter().filter(|cell| scores[cell.index()] > top * (1.0 - ROUNDING)).collect()
}
