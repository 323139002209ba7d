//! Counts the ways to lay the one-deck ships in the water that the long ones leave.

use crate::ai::constraints::Constraints;
use crate::ai::placement::{ByPlacement, Placement, Placements, Shape};
use crate::ai::random::fraction;
use crate::ai::style::Style;
use crate::chance::Dice;
use crate::grid::Bitboard;

pub(super) struct Singles<'a> {
    /// The weight of the fleets counted so far that have a one-deck ship on each placement.
    pub marginals: ByPlacement<f64>,
    pub seen: Bitboard,
    ships: usize,
    berths: &'a ByPlacement<Bitboard>,
    weights: &'a ByPlacement<f64>,
    dice: &'a mut Dice,
}

impl<'a> Singles<'a> {
    pub fn new(constraints: &Constraints, style: &'a Style, dice: &'a mut Dice) -> Self {
        Self {
            marginals: ByPlacement::filled(0.0),
            seen: Bitboard::NONE,
            ships: constraints.start.left(1),
            berths: constraints.berths,
            weights: &style.alone,
            dice,
        }
    }

    /// `weight` times the weight of all the ways to lay them on `open`, from about `draws` tries.
    pub fn count(&mut self, open: Bitboard, weight: f64, draws: usize) -> f64 {
        if self.ships == 0 { weight } else { self.lay(self.ships, open, weight, draws) }
    }

    fn lay(&mut self, left: usize, open: Bitboard, weight: f64, draws: usize) -> f64 {
        let placements = Placements { shape: Shape::SINGLE, firsts: open };
        let room = open.len();
        if room < left {
            return 0.0;
        }
        if left <= 2 {
            return self.count_last(left, placements, weight);
        }
        let mut total_importance = 0.0;
        placements.each(
            #[inline(always)]
            |placement| total_importance += self.importance(placement, left, open),
        );
        let step = if draws < room { total_importance / draws as f64 } else { 0.0 };
        let mut gap = step * fraction(self.dice);
        let mut total = 0.0;
        placements.each(
            #[inline(always)]
            |placement| {
                let own = self.importance(placement, left, open);
                gap -= if own < step { own } else { step };
                if own > 0.0 && (own >= step || gap < 0.0) {
                    gap += step;
                    let weight = weight * self.weights[placement] * (step / own).max(1.0);
                    total += self.lay(left - 1, open - self.berths[placement], weight, (draws / room).max(1));
                }
            },
        );
        total
    }

    /// Importance sampling: a cell that leaves the others more room is drawn more often, and counts for less
    /// when it is.
    #[inline(always)]
    fn importance(&self, placement: Placement, left: usize, open: Bitboard) -> f64 {
        let rest = (open - self.berths[placement]).len() as f64;
        self.weights[placement] * rest * rest * if left > 3 { rest } else { 1.0 }
    }

    /// The last two are counted, not drawn. Any ship could have come last, so they stand for all.
    #[inline(never)]
    fn count_last(&mut self, left: usize, placements: Placements, weight: f64) -> f64 {
        let open = placements.firsts;
        let mut mass = 0.0;
        placements.each(|placement| mass += self.weights[placement]);
        let typical = mass / open.len() as f64;
        let ships = self.ships as f64;
        let mut total = 0.0;
        placements.each(
            #[inline(always)]
            |placement| {
                let partners =
                    if left == 2 { typical * (open - self.berths[placement]).len() as f64 } else { 1.0 };
                let ways = weight * self.weights[placement] * partners;
                self.marginals[placement] += ships * ways;
                total += ways;
            },
        );
        if !self.seen.covers(open) {
            let fits = |placement: Placement| left == 1 || !self.berths[placement].covers(open);
            placements.each(|placement| {
                self.seen |= if fits(placement) { placement.first().into() } else { Bitboard::NONE }
            });
        }
        total
    }
}
