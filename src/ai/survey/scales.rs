//! Weighs the places for a long ship.

use crate::ai::sea::{Layout, MOST_SHIPS, Sea};
use crate::ai::spot::{BySpot, DECKS, HALOS, LONGEST, Spot, Spots};
use crate::ai::style::{Style, taken_by};
use crate::grid::Cells;

/// About how much likelier a layout becomes when one more hit is explained.
const PER_HIT: f64 = 5.0;

/// The places for one ship, with their weights.
pub(super) struct Menu {
    items: [(Spot, f64); 256],
    count: u8,
    pub total: f64,
}

impl Menu {
    pub fn new() -> Self {
        Self { items: [Default::default(); 256], count: 0, total: 0.0 }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        (self.count, self.total) = (0, 0.0);
    }

    #[inline(always)]
    pub fn items(&self) -> &[(Spot, f64)] {
        &self.items[..self.count.into()]
    }
}

/// A style's weights on one chart, scaled so that layouts which are only partly laid can be compared.
pub(super) struct Scales<'a> {
    pub sea: &'a Sea,
    pub halos: &'static BySpot<Cells>,
    pub taken_by_wrecks: Cells,
    /// What the scaling took out of a whole layout's weight, and the weight of the sunk ships.
    pub unit: f64,
    alone: BySpot<f64>,
    sharing: Option<&'a [f64; 32]>,
    /// A guess at the ways to lay so many more ships on so many open cells.
    outlooks: [[f64; 128]; MOST_SHIPS + 1],
}

impl<'a> Scales<'a> {
    pub fn new(sea: &'a Sea, style: &'a Style) -> Self {
        let (spots, taken_by_wrecks) = (&sea.spots, taken_by(&sea.sunk));
        let mut totals = [0.0; LONGEST + 1];
        spots.iter().for_each(|&spot| totals[spot.length()] += style.weight(spot, taken_by_wrecks));
        let mut alone = BySpot::filled(0.0);
        for &spot in spots {
            let explains = power(PER_HIT, (DECKS[spot] & sea.hits).len());
            alone[spot] = style.alone[spot] * explains / totals[spot.length()];
        }
        let long = sea.start.lengths().filter(|&length| length > 1);
        let scaled: f64 = long.map(|length| power(totals[length], sea.start.left(length))).product();

        let mut outlooks = [[1.0; 128]; MOST_SHIPS + 1];
        for ships in 0..sea.start.ships_left() {
            let before: [f64; 128] = outlooks[ships];
            for (open, outlook) in outlooks[ships + 1].iter_mut().enumerate().take(sea.start.open.len() + 1) {
                *outlook = before[open] * (open as f64 - ships as f64).max(1.0);
            }
        }
        let orders: usize = sea.start.lengths().flat_map(|length| 1..=sea.start.left(length)).product();
        let unit = style.weight_of_all(&sea.sunk) * scaled / power(PER_HIT, sea.hits.len()) / orders as f64;
        Self { sea, halos: &HALOS, taken_by_wrecks, unit, alone, sharing: style.sharing.as_ref(), outlooks }
    }

    #[inline(always)]
    pub fn outlook(&self, layout: &Layout, ships_left: usize) -> f64 {
        self.outlooks[ships_left][layout.open.len()]
    }

    /// Whether neighbouring spots weigh much the same.
    #[inline(always)]
    pub fn is_mild(&self) -> bool {
        self.sharing.is_none()
    }

    /// Adds `spots` to the menu, each weighted by its outlook for the ships that are laid `later`.
    /// Most of the computer's time is spent here.
    #[inline(always)]
    pub fn weigh(&self, spots: Spots, open: Cells, taken: Cells, later: usize, factor: f64, menu: &mut Menu) {
        let (outlooks, berths) = (&self.outlooks[later], self.sea.berths);
        let (mut count, mut total) = (menu.count, menu.total);
        spots.each(
            #[inline(always)]
            |spot| {
                let mut weight = factor * self.alone[spot] * outlooks[(open - berths[spot]).len() % 128];
                if let Some(sharing) = self.sharing {
                    weight *= sharing[(self.halos[spot] & taken).len() % 32];
                }
                menu.items[usize::from(count)] = (spot, weight);
                count += 1;
                total += weight;
            },
        );
        (menu.count, menu.total) = (count, total);
    }
}

/// `powi` may round differently from one platform to another.
fn power(base: f64, exponent: usize) -> f64 {
    (0..exponent).fold(1.0, |product, _| product * base)
}
