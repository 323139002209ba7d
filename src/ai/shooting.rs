//! Where each level would fire.

use super::layout::{Sea, Shape};
use super::{Level, Odds, search};
use crate::{Cells, Chart, Error, Result};

/// The cells that `level` likes best. There is at least one.
pub(super) fn targets(level: Level, chart: &Chart) -> Result<Cells> {
    if chart.is_finished() {
        return Err(Error::GameOver);
    }
    let sea = Sea::of(chart);
    search::finish(&sea, &sea.start).ok_or(Error::ImpossibleBoard)?;
    Ok(match level {
        Level::Cadet => !chart.fired(),
        Level::Mate if sea.hits.is_empty() => sea.start.open,
        Level::Mate | Level::Captain => highest(&density(&sea)),
        Level::Admiral => Some(Odds::sampled(&sea, 1000).best())
            .filter(|best| !best.is_empty())
            .unwrap_or_else(|| highest(&density(&sea))),
    })
}

/// How many ways a ship can lie on each cell, taking each ship afloat on its own.
/// While a ship is wounded, only the ways through a hit count, and the more hits the more.
fn density(sea: &Sea) -> [f64; 100] {
    let mut ways = [0.0; 100];
    for shape in sea.start.lengths().flat_map(Shape::of_length) {
        for decks in sea.room(shape, sea.start.open, Cells::NONE).map(|spot| sea.decks(spot)) {
            if sea.hits.is_empty() || decks.meets(sea.hits) {
                let weight = sea.start.left(shape.length()) << (4 * (decks & sea.hits).len());
                (decks - sea.hits).iter().for_each(|cell| ways[cell.index()] += weight as f64);
            }
        }
    }
    ways
}

/// The cells that share the highest score, if that is above zero.
pub(super) fn highest(scores: &[f64; 100]) -> Cells {
    const ROUNDING: f64 = 1e-9;
    let top = scores.iter().fold(0.0, |top: f64, &score| top.max(score));
    Cells::ALL.iter().filter(|cell| scores[cell.index()] > top * (1.0 - ROUNDING)).collect()
}
