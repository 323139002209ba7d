use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::constraints::Constraints;
use super::crowded::{self, Count};
use super::placement::{ByCell, ByPlacement, CELLS};
use super::smc::Estimate;
use super::style::Style;
use super::symmetry::Symmetries;
use super::{exact, scores, search};
use crate::chance::{Dice, dice};
use crate::error::Result;
use crate::grid::{Bitboard, Cell, Cells};
use crate::sea_battle::{Chart, Rules};

/// The work allowed to an exact count: a short one is tried before sampling, and a long one after a poor
/// sample. The long one needs about 20 MB.
const SHORT_COUNT: usize = 200_000;
const LONG_COUNT: usize = 1_500_000;
/// With more placements than this, a short count is not worth trying.
const FEW_PLACEMENTS: usize = 250;
/// A sample whose effective size is a smaller share than this is not to be trusted.
const EFFICIENT: f64 = 0.85;
/// The least chance given to a ship or to water, on a cell where that can be.
const TINY_CHANCE: f64 = 1e-6;
const NEARLY_CERTAIN: f64 = 0.98;

/// A sample errs more, the smaller the chance that ships dropped at random make a fleet that fits. Down to this chance the
/// first sample will do. The presets' fleets are easier to sample than most.
const ROOMY: f64 = 1e-3;
const ROOMY_IN_A_PRESET: f64 = 1e-6;
/// Below these chances even a large sample is poor, and a beam is allowed this much work in its place. The tighter the
/// fit, the wider a beam must be, and the sooner its layouts run out, which pays for that.
const WIDE_BEAMS: [(f64, usize); 3] = [(1e-13, 3_000_000), (3e-12, 1_600_000), (3e-11, 800_000)];
/// A narrow beam is tried before a large sample, in case it is exact.
const NARROW_BEAM: usize = 300_000;
/// A large sample is drawn in rounds of this many particles, until they agree to this standard error in every cell.
const ROUND_SIZE: usize = 20_000;
const ROUNDS: RangeInclusive<usize> = 4..=14;
const STANDARD_ERROR: f64 = 0.004;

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
        let chances = |marginals: &ByPlacement<f64>| constraints.by_cell(&|placement| marginals[placement]);
        let count = |most_work| exact::marginals(constraints, most_work).map(|it| Self::exact(chances(&it)));
        if constraints.placements.len() <= FEW_PLACEMENTS
            && let Some(exact) = count(SHORT_COUNT)
        {
            return Ok(exact);
        }
        let dice = &mut dice(&["odds"]);
        let first =
            Estimate::sample(constraints, &Style::uniform(chart.rules()), sample_size(constraints), dice);
        let is_efficient = first.efficiency >= EFFICIENT;
        if !is_efficient && let Some(exact) = count(LONG_COUNT) {
            return Ok(exact);
        }

        let room = first.evidence / loose_fleets(constraints);
        let roomy = if Rules::PRESETS.contains(&chart.rules()) { ROOMY_IN_A_PRESET } else { ROOMY };
        if room >= roomy && is_efficient {
            let seen = first.seen;
            return Ok(Self::estimated(
                constraints,
                &chances(&first.with_control_variate(constraints).marginals),
                seen,
            ));
        }
        let count = match WIDE_BEAMS.into_iter().find(|&(tight, _)| room < tight) {
            Some((_, work)) => crowded::count(constraints, work, Some(dice)),
            None => crowded::count(constraints, NARROW_BEAM, None),
        };
        Ok(match count {
            Some(Count { chances, is_exact: true }) => Self::exact(chances),
            Some(Count { chances, .. }) => {
                let seen = Bitboard::ALL.iter().filter(|cell| chances[cell.index()] > 0.0);
                Self::estimated(constraints, &chances, seen.collect())
            }
            None => {
                let (chances, seen) = large_sample(constraints, dice);
                Self::estimated(constraints, &chances, seen)
            }
        })
    }

    fn exact(chances: ByCell) -> Self {
        const ROUNDING: f64 = 1e-12;
        Self(chances.map(|chance| if chance > 1.0 - ROUNDING { 1.0 } else { chance }))
    }

    /// Only a search gives a cell 0 or 1. `seen` are those on which a fleet that fits has had a ship.
    fn estimated(constraints: &Constraints, estimates: &ByCell, seen: Bitboard) -> Self {
        let possible = (seen | search::possible(constraints, !(seen | constraints.hits))) - constraints.hits;
        let likely = possible.iter().filter(|cell| estimates[cell.index()] > NEARLY_CERTAIN);
        let certain = search::certain(constraints, likely.collect());
        let mut chances = [0.0; CELLS];
        for cell in possible.iter() {
            let estimate = estimates[cell.index()].clamp(TINY_CHANCE, 1.0 - TINY_CHANCE);
            chances[cell.index()] = if certain.contains(cell) { 1.0 } else { estimate };
        }
        Self(chances)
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

/// How many fleets there would be if the ships afloat could lie over each other, and need explain no hit.
fn loose_fleets(constraints: &Constraints) -> f64 {
    let of_length = |length| {
        let places = constraints.placements.iter().filter(|placement| placement.length() == length).count();
        (1..=constraints.start.left(length)).map(move |alike| places as f64 / alike as f64)
    };
    constraints.start.lengths().flat_map(of_length).product()
}

/// The chances, and the cells on which a fleet was seen to have a ship.
fn large_sample(constraints: &Constraints, dice: &mut Dice) -> (ByCell, Bitboard) {
    let (uniform, symmetries) = (Style::uniform(constraints.rules), Symmetries::of(constraints));
    let chances = |marginals: ByPlacement<f64>| symmetries.average(&constraints.by_cell(&|it| marginals[it]));
    let (mut means, mut seen, mut rounds) = (chances(independent(constraints)), Bitboard::NONE, Vec::new());
    for _ in 0..*ROUNDS.end() {
        let sample = Estimate::sample(constraints, &uniform, ROUND_SIZE, dice);
        if sample.evidence == 0.0 {
            continue;
        }
        seen |= sample.seen;
        rounds.push((sample.evidence, chances(sample.with_control_variate(constraints).marginals)));
        let total: f64 = rounds.iter().map(|(evidence, _)| evidence).sum();
        let weighted = || rounds.iter().map(|(evidence, chances)| (evidence / total, chances));
        means = std::array::from_fn(|at| weighted().map(|(weight, chances)| weight * chances[at]).sum());
        let is_settled = |at: usize| {
            let strays = weighted().map(|(weight, chances)| weight * (chances[at] - means[at]));
            strays.map(|stray| stray * stray).sum::<f64>() < STANDARD_ERROR * STANDARD_ERROR
        };
        if ROUNDS.contains(&rounds.len()) && (0..CELLS).all(is_settled) {
            break;
        }
    }
    (means, seen)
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
