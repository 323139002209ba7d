use super::sea::Sea;
use super::style::Style;
use super::survey::Survey;
use super::{census, search, shooting};
use crate::chance::dice;
use crate::{Cell, Cells, Chart, Error, Result};

/// A layout costs more the more spots the chart has, so a late board gets more layouts for this work.
const WORK: usize = 4_000_000;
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
        let size = WORK / (sea.spots.len() + 250);
        let survey = Survey::take(&sea, &Style::uniform(), size, &mut dice(&["odds"])).steadied(&sea);
        if survey.evenness < EVEN_ENOUGH
            && let Some(shares) = census::shares(&sea)
        {
            return Ok(Self(sea.by_cell(|spot| shares[spot]).map(|chance| chance.min(1.0))));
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
