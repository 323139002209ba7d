//! Small boards on which to practise a technique. They are generated, and kept only if the odds bear them out.

use rand::seq::SliceRandom;

use super::Technique;
use crate::ai::Ai;
use crate::chance::dice;
use crate::grid::{Cell, Cells};
use crate::sea_battle::{Chart, Fleet, Rules, Spacing, Turns};

/// A board with fewer shots than this looks made up.
const FEWEST_SHOTS: usize = 4;
const STRIPE_GAP: i32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub chart: Chart,
    /// The cells to fire at or, for [`Technique::Corners`], those that must be water.
    pub answers: Cells,
}

impl Exercise {
    /// How many each technique has.
    pub const EACH: usize = 3;

    /// The same number always gives the same board.
    pub fn of(technique: Technique, number: usize) -> Self {
        let found = (0..).find_map(|attempt| Self::search(technique, &format!("{number} {attempt}")));
        found.expect("the attempts have no end")
    }

    /// Fires at a random fleet until the board suits.
    fn search(technique: Technique, seed: &str) -> Option<Self> {
        let rules = Rules::new(6, &[4, 3], Spacing::Apart, Turns::Again).ok()?;
        let (fleet, mut chart) = (Fleet::random(rules, seed), Chart::new(rules));
        let mut cells: Vec<Cell> = rules.cells().iter().collect();
        cells.shuffle(&mut dice(&[technique.name(), seed]));
        let stripe = |cell: Cell| (cell.row() + cell.column()) % STRIPE_GAP;
        let is_wanted = |cell: &&Cell| match technique {
            Technique::Finish | Technique::Corners => true,
            Technique::Fit => !fleet.cells().contains(**cell),
            Technique::Stripes => !fleet.cells().contains(**cell) && stripe(**cell) == stripe(cells[0]),
        };
        cells.iter().filter(is_wanted).find_map(|&cell| {
            chart.note(cell, fleet.ship_at(cell));
            (chart.fired().len() >= FEWEST_SHOTS).then(|| Self::checked(technique, &chart))?
        })
    }

    /// Few cells are answers, and the odds part them from all the others.
    fn checked(technique: Technique, chart: &Chart) -> Option<Self> {
        let (allowed, barred) = (technique.allows(chart), chart.open() - technique.allows(chart));
        let answers = if technique == Technique::Corners { barred } else { allowed };
        if answers.is_empty() || 2 * answers.len() > chart.open().len() {
            return None;
        }
        let odds = Ai::odds(chart).ok()?;
        let is_likelier = |cell: Cell| barred.iter().all(|other| odds.at(cell) > odds.at(other));
        allowed.iter().all(is_likelier).then(|| Self { chart: chart.clone(), answers })
    }
}
