use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::constraints::Constraints;
use super::placement::{ByCell, ByPlacement, CELLS};
use super::smc::Estimate;
use super::style::Style;
use super::{exact, scores, search};
use crate::chance::dice;
use crate::error::Result;
use crate::grid::{Cell, Cells};
use crate::sea_battle::Chart;

/// The work allowed to an exact count: a short one is tried before sampling, and a long one after a poor
/// sample. The long one needs about 20 MB.
const SHORT_COUNT: usize = 200_000;
const LONG_COUNT: usize = 1_500_000;
/// With more placements than this, a short count is not worth trying.
const FEW_PLACEMENTS: usize = 250;
/// A sample whose effective size is a smaller share than this is not to be trusted.
const EFFICIENT: f64 = 0.85;
/// The least chance given to a cell where a ship can be.
const TINY_CHANCE: f64 = 1e-6;

/// The chance that a shot hits, for each cell. A cell that was fired at has 0, as has one off the board.
///
/// ```
/// use seabattle_engine::{Ai, Chart};
///
/// let chart = Chart::parse("xo..../....../....../....../....../......", "6x6 3,2 apart again".parse()?)?;
/// let odds = Ai::odds(&chart)?;
/// let below = "A2".parse()?;
/// assert!(odds.at(below) > 0.999);
/// assert_eq!(odds.best().first(), Some(below));
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Odds(ByCell);

impl Odds {
    pub(super) fn of(chart: &Chart) -> Result<Self> {
        let constraints = &Constraints::of(chart);
        search::any_layout(constraints)?;
        let count = |most_work| {
            let marginals = exact::marginals(constraints, most_work)?;
            Some(Self(constraints.by_cell(&|placement| marginals[placement]).map(|chance| chance.min(1.0))))
        };
        if constraints.placements.len() <= FEW_PLACEMENTS
            && let Some(exact) = count(SHORT_COUNT)
        {
            return Ok(exact);
        }
        let uniform = Style::uniform(chart.rules());
        let estimate =
            Estimate::sample(constraints, &uniform, sample_size(constraints), &mut dice(&["odds"]));
        if estimate.efficiency < EFFICIENT
            && let Some(exact) = count(LONG_COUNT)
        {
            return Ok(exact);
        }
        let possible = estimate.seen | search::possible(constraints, !(estimate.seen | constraints.hits));
        let marginals = if estimate.evidence > 0.0 {
            estimate.with_control_variate(constraints).marginals
        } else {
            independent(constraints)
        };
        let estimates = constraints.by_cell(&|placement| marginals[placement]);
        let mut chances = [0.0; CELLS];
        for cell in (possible - constraints.hits).iter() {
            chances[cell.index()] = estimates[cell.index()].clamp(TINY_CHANCE, 1.0);
        }
        Ok(Self(chances))
    }

    pub fn at(&self, cell: Cell) -> f64 {
        self.0.get(cell.index()).copied().unwrap_or(0.0)
    }

    /// The chance for every cell of the top left 10×10, row by row. A smaller board is its top left corner.
    pub fn values(&self) -> &[f64; 100] {
        &self.0
    }

    /// The likeliest cells; none once the fleet is sunk.
    pub fn best(&self) -> Cells {
        scores::highest(&self.0).into()
    }
}

/// As many particles as take about the same time on any chart.
fn sample_size(constraints: &Constraints) -> usize {
    const WORK: usize = 4_000_000;
    /// What a particle costs besides its placements, in placements.
    const OVERHEAD: usize = 250;
    /// Where ships may touch, each hit can be explained in many ways, all of them quick to lay.
    const SIXTHS_BY_HITS: [usize; 9] = [4, 5, 6, 7, 8, 9, 10, 11, 12];
    let size = WORK / (constraints.placements.len() + OVERHEAD);
    let sixths = SIXTHS_BY_HITS[constraints.hits.len().min(SIXTHS_BY_HITS.len() - 1)];
    if constraints.rules.ships_may_touch() { size * sixths / 6 } else { size }
}

/// Marginals that take each ship afloat on its own, and favour its placements on hits. They stand in where
/// the ships fit so tightly that no sample has room for them all.
pub(super) fn independent(constraints: &Constraints) -> ByPlacement<f64> {
    let mut marginals = ByPlacement::filled(0.0);
    for &placement in &constraints.placements {
        marginals[placement] = constraints.likelihood(placement);
    }
    constraints.normalise(&mut marginals);
    marginals
}

/// Each chance is written as its bits, so that it reads back exactly.
impl Serialize for Odds {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.map(f64::to_bits))
    }
}

impl<'de> Deserialize<'de> for Odds {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let bits = <[u64; CELLS]>::try_from(Vec::deserialize(deserializer)?);
        let bits =
            bits.map_err(|_| serde::de::Error::custom("odds have a chance for each cell of the grid"))?;
        Ok(Self(bits.map(f64::from_bits)))
    }
}
