//! The proposal distribution: a weight for each placement of the next long ship, with one step of lookahead.

use crate::ai::constraints::{Constraints, Layout, MOST_SHIPS};
use crate::ai::placement::{ByPlacement, CELLS, DECKS, LONGEST, Placement, Placements, WITH_NEIGHBOURS};
use crate::ai::style::{Sharing, Style, taken_by};
use crate::grid::Bitboard;

/// About how much likelier a layout becomes when one more hit is explained.
const PER_HIT: f64 = 5.0;
/// A slot for every value of a `u8`, so that counting needs no bounds check. No ship has more than 180.
const MOST_CANDIDATES: usize = 1 << u8::BITS;
/// A slot for every number of open cells. It is a power of two, so that a mask stands in for a bounds check.
const OPEN_COUNTS: usize = CELLS.next_power_of_two();

/// The placements for one ship, with their weights.
pub(super) struct Candidates {
    items: [(Placement, f64); MOST_CANDIDATES],
    count: u8,
    pub total: f64,
}

impl Candidates {
    pub fn new() -> Self {
        Self { items: [Default::default(); MOST_CANDIDATES], count: 0, total: 0.0 }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.count = 0;
        self.total = 0.0;
    }

    #[inline(always)]
    pub fn items(&self) -> &[(Placement, f64)] {
        &self.items[..self.count.into()]
    }
}

/// A style's weights on one chart, scaled so that layouts which are only partly laid can be compared.
pub(super) struct Proposal<'a> {
    pub constraints: &'a Constraints,
    pub with_neighbours: &'static ByPlacement<Bitboard>,
    pub taken_by_wrecks: Bitboard,
    /// What the scaling took out of a whole layout's weight, and the weight of the sunk ships.
    pub unit: f64,
    board: Bitboard,
    alone: ByPlacement<f64>,
    sharing: Option<&'a Sharing>,
    /// A guess at the ways to lay so many more ships on so many open cells.
    lookaheads: [[f64; OPEN_COUNTS]; MOST_SHIPS + 1],
}

impl<'a> Proposal<'a> {
    pub fn new(constraints: &'a Constraints, style: &'a Style) -> Self {
        let placements = &constraints.placements;
        let taken_by_wrecks = taken_by(&constraints.sunk);
        let mut totals = [0.0; LONGEST + 1];
        placements
            .iter()
            .for_each(|&placement| totals[placement.length()] += style.weight(placement, taken_by_wrecks));
        let mut alone = ByPlacement::filled(0.0);
        for &placement in placements {
            let explains = power(PER_HIT, (DECKS[placement] & constraints.hits).len());
            alone[placement] = style.alone[placement] * explains / totals[placement.length()];
        }
        let long = constraints.start.lengths().filter(|&length| length > 1);
        let scaled: f64 = long.map(|length| power(totals[length], constraints.start.left(length))).product();

        let mut lookaheads = [[1.0; OPEN_COUNTS]; MOST_SHIPS + 1];
        for ships in 0..constraints.start.ships_left() {
            let before: [f64; OPEN_COUNTS] = lookaheads[ships];
            for (open, lookahead) in
                lookaheads[ships + 1].iter_mut().enumerate().take(constraints.start.open.len() + 1)
            {
                *lookahead = before[open] * (open as f64 - ships as f64).max(1.0);
            }
        }
        let orders: usize =
            constraints.start.lengths().flat_map(|length| 1..=constraints.start.left(length)).product();
        let unit = style.weight_of_all(&constraints.sunk) * scaled
            / power(PER_HIT, constraints.hits.len())
            / orders as f64;
        Self {
            constraints,
            with_neighbours: &WITH_NEIGHBOURS,
            taken_by_wrecks,
            unit,
            board: style.board,
            alone,
            sharing: style.sharing.as_ref(),
            lookaheads,
        }
    }

    #[inline(always)]
    pub fn lookahead(&self, layout: &Layout, ships_left: usize) -> f64 {
        self.lookaheads[ships_left][layout.open.len()]
    }

    /// Whether neighbouring placements weigh much the same.
    #[inline(always)]
    pub fn is_even(&self) -> bool {
        self.sharing.is_none()
    }

    /// Adds `placements` to the candidates, each weighted by its lookahead for the ships that are laid `later`.
    /// Most of the computer's time is spent here.
    #[inline(always)]
    pub fn weigh(
        &self,
        placements: Placements,
        open: Bitboard,
        taken: Bitboard,
        later: usize,
        factor: f64,
        candidates: &mut Candidates,
    ) {
        let lookaheads = &self.lookaheads[later];
        let berths = self.constraints.berths;
        let taken = taken & self.board;
        let mut count = candidates.count;
        let mut total = candidates.total;
        placements.each(
            #[inline(always)]
            |placement| {
                let mut weight = factor
                    * self.alone[placement]
                    * lookaheads[(open - berths[placement]).len() % OPEN_COUNTS];
                if let Some(sharing) = self.sharing {
                    weight *= sharing[(self.with_neighbours[placement] & taken).len() % sharing.len()];
                }
                candidates.items[usize::from(count)] = (placement, weight);
                count += 1;
                total += weight;
            },
        );
        candidates.count = count;
        candidates.total = total;
    }
}

/// `powi` may round differently from one platform to another.
fn power(base: f64, exponent: usize) -> f64 {
    (0..exponent).fold(1.0, |product, _| product * base)
}
