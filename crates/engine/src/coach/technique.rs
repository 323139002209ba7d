//! The few rules of thumb that the coach teaches by name. Each can be applied by eye, with no odds.

use serde::{Deserialize, Serialize};

use super::{Advice, Reason, Turn};
use crate::grid::{Cell, Cells};
use crate::sea_battle::{Chart, Spacing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Technique {
    /// Fire beside a hit, and after two in a row keep to their line.
    Finish,
    /// Where ships keep apart, nothing lies at the corners of a hit.
    Corners,
    /// Search only where the longest ship afloat can lie.
    Fit,
    /// Never search beside a miss, which leaves the shots in diagonal stripes.
    Stripes,
}

impl Technique {
    pub const ALL: [Self; 4] = [Self::Finish, Self::Corners, Self::Fit, Self::Stripes];

    pub fn name(self) -> &'static str {
        ["finish", "corners", "fit", "stripes"][self as usize]
    }

    /// The open cells that keep to it.
    pub fn allows(self, chart: &Chart) -> Cells {
        let open = chart.open();
        match self {
            Self::Finish => follow_ups(chart),
            Self::Corners if chart.rules().spacing() != Spacing::Apart => open,
            Self::Corners => open - corners(chart.hits()),
            Self::Fit => open & chart.afloat().first().into_iter().flat_map(|&it| chart.places(it)).collect(),
            Self::Stripes if chart.afloat().first() == Some(&1) => open,
            Self::Stripes => open - search_misses(chart).with_sides(),
        }
    }

    /// The two that bear on a shot, the more particular first. A salvo that follows up a hit may also search.
    pub(super) fn for_shot(turn: &Turn, cell: Cell) -> [Self; 2] {
        let follow_ups = follow_ups(&turn.chart);
        if follow_ups.contains(cell) || !(follow_ups.is_empty() || follow_ups.meets(turn.cells())) {
            [Self::Corners, Self::Finish]
        } else {
            [Self::Fit, Self::Stripes]
        }
    }

    /// Whether a shot at `cell` kept to it. There is no answer where every open cell would have, or none.
    pub(super) fn is_kept(self, chart: &Chart, cell: Cell) -> Option<bool> {
        let allowed = self.allows(chart);
        (!allowed.is_empty() && allowed != chart.open()).then(|| allowed.contains(cell))
    }

    /// The one that a piece of advice is an example of.
    pub fn behind(advice: Advice, chart: &Chart) -> Option<Self> {
        let carries_on_a_stripe = corners(search_misses(chart)).contains(advice.cell);
        let candidates: &[Self] = match advice.reason {
            Reason::Finishes(_) | Reason::MustGoOn | Reason::BestSide | Reason::MayGoOn => &[Self::Finish],
            Reason::Ways { .. } if carries_on_a_stripe => &[Self::Stripes, Self::Fit],
            Reason::OnlyPlace(_) | Reason::FewPlaces { .. } | Reason::Ways { .. } => &[Self::Fit],
            Reason::OnlySingles | Reason::Likeliest => &[],
        };
        candidates.iter().copied().find(|technique| technique.allows(chart).contains(advice.cell))
    }
}

/// The cells beside a hit where its ship can go on: at the ends of a line of hits, if there are such.
fn follow_ups(chart: &Chart) -> Cells {
    let hits = chart.hits();
    let places = chart.afloat().into_iter().filter(|_| !hits.is_empty()).flat_map(|it| chart.places(it));
    let (mut beside, mut in_line) = (Cells::NONE, Cells::NONE);
    for decks in places.filter(|decks| decks.meets(hits)) {
        let next = ((decks & hits).with_sides() & decks) - hits;
        beside |= next;
        if (decks & hits).len() > 1 {
            in_line |= next;
        }
    }
    if in_line.is_empty() { beside } else { in_line }
}

/// The cells that touch one of `cells` at a corner.
fn corners(cells: Cells) -> Cells {
    cells.iter().map(Cells::from).map(|cell| cell.with_neighbours() - cell.with_sides()).collect()
}

/// The misses that were not spent on finishing a ship.
fn search_misses(chart: &Chart) -> Cells {
    chart.misses() - (chart.wrecks() | chart.hits()).with_sides()
}
