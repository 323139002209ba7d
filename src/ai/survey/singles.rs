//! Counts the ways to lay the one-deck ships in the water that the long ones leave.

use crate::ai::random::fraction;
use crate::ai::sea::Sea;
use crate::ai::spot::{BySpot, Shape, Spot, Spots};
use crate::ai::style::Style;
use crate::chance::Dice;
use crate::grid::Cells;

pub(super) struct Singles<'a> {
    /// The weight of the fleets counted so far that have a one-deck ship on each spot.
    pub shares: BySpot<f64>,
    pub seen: Cells,
    ships: usize,
    berths: &'a BySpot<Cells>,
    weights: &'a BySpot<f64>,
    dice: &'a mut Dice,
}

impl<'a> Singles<'a> {
    pub fn new(sea: &Sea, style: &'a Style, dice: &'a mut Dice) -> Self {
        let (shares, ships) = (BySpot::filled(0.0), sea.start.left(1));
        Self { shares, seen: Cells::NONE, ships, berths: sea.berths, weights: &style.alone, dice }
    }

    /// `weight` times the weight of all the ways to lay them on `open`, from about `draws` tries.
    pub fn count(&mut self, open: Cells, weight: f64, draws: usize) -> f64 {
        if self.ships == 0 { weight } else { self.lay(self.ships, open, weight, draws) }
    }

    fn lay(&mut self, left: usize, open: Cells, weight: f64, draws: usize) -> f64 {
        let (spots, room) = (Spots { shape: Shape::SINGLE, firsts: open }, open.len());
        if room < left {
            return 0.0;
        }
        if left <= 2 {
            return self.count_last(left, spots, weight);
        }
        let (mut promised, mut total) = (0.0, 0.0);
        spots.each(
            #[inline(always)]
            |spot| promised += self.promise(spot, left, open),
        );
        let step = if draws < room { promised / draws as f64 } else { 0.0 };
        let mut gap = step * fraction(self.dice);
        spots.each(
            #[inline(always)]
            |spot| {
                let own = self.promise(spot, left, open);
                gap -= if own < step { own } else { step };
                if own > 0.0 && (own >= step || gap < 0.0) {
                    gap += step;
                    let weight = weight * self.weights[spot] * (step / own).max(1.0);
                    total += self.lay(left - 1, open - self.berths[spot], weight, (draws / room).max(1));
                }
            },
        );
        total
    }

    /// A cell that leaves the others more room is drawn more often, and counts for less when it is.
    #[inline(always)]
    fn promise(&self, spot: Spot, left: usize, open: Cells) -> f64 {
        let rest = (open - self.berths[spot]).len() as f64;
        self.weights[spot] * rest * rest * if left > 3 { rest } else { 1.0 }
    }

    /// The last two are counted, not drawn. Any ship could have come last, so they stand for all.
    #[inline(never)]
    fn count_last(&mut self, left: usize, spots: Spots, weight: f64) -> f64 {
        let (open, mut mass, mut total) = (spots.firsts, 0.0, 0.0);
        spots.each(|spot| mass += self.weights[spot]);
        let (typical, ships) = (mass / open.len() as f64, self.ships as f64);
        spots.each(
            #[inline(always)]
            |spot| {
                let partners =
                    if left == 2 { typical * (open - self.berths[spot]).len() as f64 } else { 1.0 };
                let ways = weight * self.weights[spot] * partners;
                self.shares[spot] += ships * ways;
                total += ways;
            },
        );
        if !self.seen.covers(open) {
            let fits = |spot: Spot| left == 1 || !self.berths[spot].covers(open);
            spots.each(|spot| self.seen |= if fits(spot) { spot.first().into() } else { Cells::NONE });
        }
        total
    }
}
