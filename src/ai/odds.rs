use super::sea::Sea;
use super::style::Style;
use super::survey::Survey;
use super::{census, search, shooting};
use crate::chance::dice;
use crate::error::{Error, Result};
use crate::grid::{Cell, Cells};
use crate::sea_battle::Chart;

/// Many hits make sampling noisy, so with few spots they are worth a short try at an exact count.
const MANY_HITS: usize = 4;
const FEW_SPOTS: usize = 160;
/// The states that a short count may take, and the most that any may: about 10 MB.
const SHORT_COUNT: usize = 4_000;
const LONG_COUNT: usize = 110_000;
/// A survey whose weight is spread less evenly than this is not to be trusted.
const EVEN_ENOUGH: f64 = 0.85;
/// The least chance given to a cell where a ship can be.
const TRACE: f64 = 1e-6;

/// The chance that a shot hits, for each cell. A cell that was fired at has 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds([f64; 100]);

impl Odds {
    pub(super) fn of(chart: &Chart) -> Result<Self> {
        let sea = Sea::of(chart);
        search::finish(&sea, &sea.start).ok_or(Error::ImpossibleBoard)?;
        let count = |most_states| {
            let shares = census::shares(&sea, most_states)?;
            Some(Self(sea.by_cell(|spot| shares[spot]).map(|chance| chance.min(1.0))))
        };
        if sea.hits.len() >= MANY_HITS
            && sea.spots.len() <= FEW_SPOTS
            && let Some(exact) = count(SHORT_COUNT)
        {
            return Ok(exact);
        }
        let survey =
            Survey::take(&sea, &Style::uniform(), sample_size(&sea), &mut dice(&["odds"])).steadied(&sea);
        if survey.evenness < EVEN_ENOUGH
            && let Some(exact) = count(LONG_COUNT)
        {
            return Ok(exact);
        }
        let possible = (survey.seen | search::possible(&sea, !(survey.seen | sea.hits))) - sea.hits;
        let estimates = sea.by_cell(|spot| survey.shares[spot]);
        let mut chances = [0.0; 100];
        possible.iter().for_each(|cell| chances[cell.index()] = estimates[cell.index()].clamp(TRACE, 1.0));
        Ok(Self(chances))
    }

    pub fn at(&self, cell: Cell) -> f64 {
        self.0[cell.index()]
    }

    /// Every cell's chance, row by row.
    pub fn values(&self) -> &[f64; 100] {
        &self.0
    }

    /// The likeliest cells; none once the fleet is sunk.
    pub fn best(&self) -> Cells {
        shooting::highest(&self.0)
    }
}

/// As many layouts as take about the same time on any chart.
fn sample_size(sea: &Sea) -> usize {
    let size = 4_000_000 / (sea.spots.len() + 250);
    // Where ships may touch, each hit can be explained in many ways, all of them quick to lay.
    if sea.rules.ships_may_touch() { size * (4 + sea.hits.len().min(8)) / 6 } else { size }
}
