//! The one rule for the best shot, which hints, the review and the analysis board share, and the reason for it.

use crate::ai::Odds;
use crate::grid::{Cell, Cells};
use crate::sea_battle::{Chart, Spacing};

/// Odds that are summed from parts reach 1 only to within rounding.
const CERTAIN: f64 = 1.0 - 1e-9;
/// With no more places than this left for a ship, the advice says how many there are.
const FEW_PLACES: usize = 6;

/// The best cells for a turn of `shots` shots: that many of the likeliest, and any that shows the same whole
/// percent as one of them. The odds are good to about a point, so a finer difference means nothing.
pub fn best_cells(odds: &Odds, shots: usize) -> Cells {
    let possible: Cells = Cells::SEA.iter().filter(|&cell| odds.at(cell) > 0.0).collect();
    let shown = |cell| match odds.at(cell) {
        CERTAIN.. => 100,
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

/// Why a cell is among the best. A ship is given by its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The shot is sure to sink this ship.
    Finishes(usize),
    /// The shot is sure to hit a ship that is already wounded.
    MustGoOn,
    /// It is in line with a hit.
    FollowsUp,
    /// This ship fits nowhere else.
    OnlyPlace(usize),
    /// This ship has few places left, and the cell is in one.
    FewPlaces { length: usize, places: usize },
    /// Every ship afloat has one deck, so there is little to go on.
    OnlySingles,
    /// The ships afloat can cross the cell in this many ways, and no cell in more.
    MostWays(usize),
    /// On the rim a ship keeps the others out of less water, so more fleets have one there.
    LeavesRoom,
    /// Nothing simpler explains the odds.
    MostFleets,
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
        let places = places_left(chart, odds);
        let crossing = |cell| places.iter().filter(move |decks| decks.contains(cell));
        let is_certain = odds.at(cell) >= CERTAIN;

        if let Some(wounded) = crossing(cell).find(|decks| decks.meets(chart.hits())) {
            let sinks_it =
                |decks: &Cells| decks.len() == wounded.len() && *decks - chart.hits() == cell.into();
            return match is_certain {
                true if crossing(cell).all(sinks_it) => Self::Finishes(wounded.len()),
                true => Self::MustGoOn,
                false => Self::FollowsUp,
            };
        }
        let Some(length) = crossing(cell).next().map(|decks| decks.len()) else { return Self::MostFleets };
        let of_length = || places.iter().filter(|decks| decks.len() == length);
        let (count, ways) = (of_length().count(), crossing(cell).count());
        if of_length().all(|decks| decks.contains(cell)) {
            Self::OnlyPlace(length)
        } else if count <= FEW_PLACES {
            Self::FewPlaces { length, places: count }
        } else if places.iter().all(|decks| decks.len() == 1) {
            Self::OnlySingles
        } else if chart.unfired().iter().all(|other| crossing(other).count() <= ways) {
            Self::MostWays(ways)
        } else if chart.rules().spacing() != Spacing::Touching && is_on_rim(cell, chart.rules().size()) {
            Self::LeavesRoom
        } else {
            Self::MostFleets
        }
    }
}

/// Each place where a ship afloat could lie, longest first. Ships of one length share their places.
fn places_left(chart: &Chart, odds: &Odds) -> Vec<Cells> {
    let mut lengths = chart.afloat();
    lengths.dedup();
    let is_possible = |decks: &Cells| (*decks - chart.hits()).iter().all(|cell| odds.at(cell) > 0.0);
    lengths.into_iter().flat_map(|length| chart.places(length)).filter(is_possible).collect()
}

pub(super) fn is_on_rim(cell: Cell, size: usize) -> bool {
    [cell.column(), cell.row()].into_iter().any(|line| line == 0 || line as usize == size - 1)
}
