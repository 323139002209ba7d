//! A turning point as a puzzle: find the better shot.

use seabattle_engine::coach::{Judgement, Reason, best_cells};
use seabattle_engine::grid::Cell;

use super::shots::Shot;

const TRIES: usize = 2;
/// A try solves the puzzle if it makes up this share of the chance that the shot passed up.
const NEAR_ENOUGH: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    pub step: usize,
    /// Of the shot that was fired.
    pub judgement: Judgement,
    /// The last cell tried that was open.
    pub tried: Option<Try>,
    pub progress: Progress,
    /// A best cell: the one tried, if it was one.
    pub answer: Try,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Try {
    pub cell: Cell,
    pub chance: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Set,
    /// The cell had been fired at, which costs no try.
    Taken,
    SecondTry,
    Solved,
    /// The tries were spent, or the answer was asked for.
    Shown,
}

impl Puzzle {
    pub(super) fn of(shot: &Shot, step: usize, tries: &[Cell], gave_up: bool) -> Option<Self> {
        let (odds, judgement, chart) = (shot.odds?, shot.judgement?, &shot.turn.chart);
        let at = |cell| Try { cell, chance: odds.at(cell) };
        let open = chart.unfired() - shot.turn.cells();
        let counted = || tries.iter().copied().filter(|&cell| open.contains(cell));
        let tried = counted().next_back().map(at);

        let best = best_cells(odds, shot.turn.shots.len());
        let enough = judgement.shot.chance + NEAR_ENOUGH * judgement.shot.cost();
        let progress = match tried {
            Some(tried) if best.contains(tried.cell) || tried.chance >= enough => Progress::Solved,
            _ if gave_up || counted().count() >= TRIES => Progress::Shown,
            _ if tries.last().is_some_and(|&cell| !open.contains(cell)) => Progress::Taken,
            Some(_) => Progress::SecondTry,
            None => Progress::Set,
        };
        let answer = tried.filter(|tried| best.contains(tried.cell)).unwrap_or(at(judgement.shot.best));
        Some(Self { step, judgement, tried, progress, answer, reason: Reason::of(chart, odds, answer.cell) })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.progress, Progress::Solved | Progress::Shown)
    }
}
