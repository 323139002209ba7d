//! The one rule for the best shot, which hints, the review and the analysis board share, and the reason for it.

use crate::ai::{self, Odds};
use crate::grid::{Cell, Cells};
use crate::sea_battle::Chart;

/// With no more places than this left for a ship, the advice says how many there are.
const FEW_PLACES: usize = 6;
/// A ship that seems to have more places than this is not searched for how many it truly has.
const WORTH_COUNTING: usize = 2 * FEW_PLACES;

/// The best cells for a turn of `shots` shots: that many of the likeliest, and any that shows the same whole
/// percent as one of them. The odds are good to about a point, so a finer difference means nothing.
pub fn best_cells(odds: &Odds, shots: usize) -> Cells {
    let possible: Cells = Cells::SEA.iter().filter(|&cell| odds.at(cell) > 0.0).collect();
    let shown = |cell| match odds.at(cell) {
        1.0.. => 100,
        chance => ((chance * 100.0).round() as u32).min(99),
    };
    let least = likeliest_first(odds, possible).take(shots).last().map(shown);
    possible.iter().filter(|&cell| least.is_some_and(|least| shown(cell) >= least)).collect()
}

/// Equal chances go row by row.
pub(super) fn likeliest_first(odds: &Odds, mut cells: Cells) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let likelier = |best, other| if odds.at(other) > odds.at(best) { other } else { best };
        let next = cells.iter().reduce(likelier)?;
        cells -= next.into();
        Some(next)
    })
}

/// Where to fire, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub best: Cells,
    /// The likeliest of them, which the reason is about.
    pub cell: Cell,
    pub reason: Reason,
}

/// Why a cell is among the best. Each is true of every fleet that fits the chart. A ship is given by its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The shot is sure to sink this ship.
    Finishes(usize),
    /// The shot is sure to hit a ship that is already wounded.
    MustGoOn,
    /// It is beside a hit, and no cell beside that hit is likelier.
    BestSide,
    /// A wounded ship can lie on it.
    MayGoOn,
    /// This ship lies on it, wherever it fits.
    OnlyPlace(usize),
    /// This ship has few places left, and the cell is in one.
    FewPlaces { length: usize, places: usize },
    /// This ship is the longest that can lie on the cell, and it can in this many ways.
    Ways { length: usize, ways: usize },
    /// Every ship afloat has one deck, so there is little to go on.
    OnlySingles,
    /// Nothing simpler explains the odds.
    Likeliest,
}

impl Advice {
    /// For a turn of `shots` shots. There is none once the fleet is sunk.
    pub fn of(chart: &Chart, odds: &Odds, shots: usize) -> Option<Self> {
        let best = best_cells(odds, shots);
        let cell = likeliest_first(odds, best).next()?;
        Some(Self { best, cell, reason: Reason::of(chart, odds, cell) })
    }
}

impl Reason {
    pub fn of(chart: &Chart, odds: &Odds, cell: Cell) -> Self {
        Self::of_a_wound(chart, odds, cell).unwrap_or_else(|| Self::of_a_search(chart, cell))
    }

    fn of_a_wound(chart: &Chart, odds: &Odds, cell: Cell) -> Option<Self> {
        let (hits, crossing) = (chart.hits(), places_on(chart, cell));
        let is_wounded = |decks: &Cells| decks.meets(hits);
        let length = crossing.iter().find(|decks| is_wounded(decks))?.len();
        let sinks_it = |decks: &Cells| decks.len() == length && *decks - hits == cell.into();
        let is_best_side =
            |hit: Cell| Cells::from(hit).with_sides().iter().all(|side| odds.at(side) <= odds.at(cell));
        let is_certain = odds.at(cell) == 1.0;
        Some(match () {
            () if is_certain && crossing.iter().all(sinks_it) => Self::Finishes(length),
            () if is_certain && crossing.iter().all(is_wounded) => Self::MustGoOn,
            () if ai::places(chart, &|decks| decks.contains(cell) && is_wounded(&decks))? == 0 => {
                return None;
            }
            () if (Cells::from(cell).with_sides() & hits).iter().any(is_best_side) => Self::BestSide,
            () => Self::MayGoOn,
        })
    }

    fn of_a_search(chart: &Chart, cell: Cell) -> Self {
        let mut lengths = chart.afloat();
        lengths.dedup();
        if lengths == [1] {
            return Self::OnlySingles;
        }
        for length in lengths.into_iter().filter(|&length| length > 1) {
            let ways = match ai::places(chart, &|decks| decks.len() == length && decks.contains(cell)) {
                Some(0) => continue,
                Some(ways) => ways,
                None => break,
            };
            let is_cornered = chart.places(length).count() <= WORTH_COUNTING;
            return match is_cornered.then(|| ai::places(chart, &|decks| decks.len() == length)).flatten() {
                Some(places) if places == ways => Self::OnlyPlace(length),
                Some(places @ ..=FEW_PLACES) => Self::FewPlaces { length, places },
                _ => Self::Ways { length, ways },
            };
        }
        Self::Likeliest
    }
}

/// Each place on `cell` where a ship afloat could lie if the others gave way, longest first.
pub(super) fn places_on(chart: &Chart, cell: Cell) -> Vec<Cells> {
    let mut lengths = chart.afloat();
    lengths.dedup();
    lengths.into_iter().flat_map(|length| chart.places(length)).filter(|decks| decks.contains(cell)).collect()
}
