//! Estimates where the ships afloat lie, from a weighted sample of the fleets that fit a chart.
//!
//! Only the long ships are drawn. The one-deck ships are counted in the water that each layout leaves,
//! and then each long ship is spread over all the room that the others leave it.

mod crowd;
mod scales;
mod singles;

use super::sea::{MOST_SHIPS, Sea};
use super::spot::{BySpot, DECKS, LONGEST, Shape};
use super::style::{Style, taken_by};
use crate::chance::Dice;
use crate::grid::Cells;
use crowd::Draft;
use scales::{Menu, Scales};
use singles::Singles;

/// The share of the room lost to lucky rivals that is given back. This much leaves the least noise.
const STEADYING: f64 = 0.8;

pub(super) struct Survey {
    /// The total weight of the fleets that fit. Under the uniform style, that is how many there are.
    pub evidence: f64,
    /// For each spot, the share of that weight in which a ship lies there.
    pub shares: BySpot<f64>,
    /// The cells on which a fleet that fits was seen to have a ship.
    pub seen: Cells,
    /// How evenly the weight is spread over the layouts drawn, from 0 to 1.
    pub evenness: f64,
    /// By how much each spot was drawn more often than its room deserved. That is pure luck.
    surplus: BySpot<f64>,
}

impl Survey {
    /// Draws about `size` layouts. In a tight corner it may find none, and then the evidence is 0.
    pub fn take(sea: &Sea, style: &Style, size: usize, dice: &mut Dice) -> Self {
        let scales = Scales::new(sea, style);
        let crowd = crowd::gather(&scales, size, dice);
        let guessed: f64 = crowd.iter().map(|draft| draft.weight).sum();

        let mut singles = Singles::new(sea, style, dice);
        let count = |draft: &Draft| {
            let draws = (size as f64 * draft.weight / guessed) as usize;
            singles.count(
                draft.layout.open,
                draft.weight / scales.outlook(&draft.layout, sea.start.left(1)),
                draws.max(1),
            )
        };
        let weights: Vec<f64> = crowd.iter().map(count).collect();
        let total: f64 = weights.iter().sum();
        let Singles { shares, seen, .. } = singles;
        let mut survey =
            Self { evidence: total * scales.unit, shares, seen, evenness: 0.0, surplus: BySpot::filled(0.0) };
        if total == 0.0 {
            return survey;
        }

        let unevenness = crowd.iter().zip(&weights).map(|(draft, weight)| weight * weight / draft.weight);
        survey.evenness = total * total / guessed / unevenness.sum::<f64>();
        let mut menu = Menu::new();
        for (draft, weight) in crowd.iter().zip(weights) {
            // Spreading can only guess at the one-deck ships. What the guess got wrong stays in place.
            survey.spread(&scales, draft, draft.weight / guessed, &mut menu);
            for &spot in draft.layout.spots() {
                survey.shares[spot] += weight;
                if weight > 0.0 {
                    survey.seen |= DECKS[spot];
                }
            }
        }
        for &spot in &sea.spots {
            survey.shares[spot] = survey.shares[spot] / total - survey.surplus[spot];
        }
        survey
    }

    /// Takes out much of the noise that is left: a spot loses room when its rivals are drawn too often.
    /// The surplus averages zero, so this leaves the expected shares as they are.
    pub fn steadied(mut self, sea: &Sea) -> Self {
        let mut gains = BySpot::filled(0.0);
        let (mut gained, mut whole) = ([0.0; LONGEST + 1], [0.0; LONGEST + 1]);
        let lucky: Vec<_> = sea.spots.iter().map(|&spot| (DECKS[spot], self.surplus[spot])).collect();
        let unhurt = || sea.spots.iter().copied().filter(|&spot| !DECKS[spot].meets(sea.hits));
        for spot in unhurt() {
            let berth = sea.berths[spot];
            let crowding = lucky.iter().map(|&(decks, surplus)| f64::from(decks.meets(berth)) * surplus);
            gains[spot] = STEADYING * crowding.sum::<f64>();
            gained[spot.length()] += self.shares[spot] * gains[spot];
            whole[spot.length()] += self.shares[spot];
        }
        for spot in unhurt().filter(|spot| whole[spot.length()] > 0.0) {
            self.shares[spot] *= 1.0 + gains[spot] - gained[spot.length()] / whole[spot.length()];
        }
        self
    }

    /// Gets the most from a small survey of long ships that may touch. Any spot with a share was seen to
    /// fit. Unhurt ships hardly hinder each other, so taking each on its own errs less than the noise.
    pub fn loosen(&mut self, sea: &Sea, style: &Style) {
        const ROUNDING: f64 = 1e-9;
        let fitting = sea.spots.iter().filter(|&&spot| self.shares[spot] > ROUNDING);
        self.seen |= fitting.map(|&spot| DECKS[spot]).collect();
        if sea.hits.is_empty() {
            let (taken, mut totals) = (taken_by(&sea.sunk), [0.0; LONGEST + 1]);
            for &spot in &sea.spots {
                self.shares[spot] = style.weight(spot, taken);
                totals[spot.length()] += self.shares[spot];
            }
            for &spot in &sea.spots {
                self.shares[spot] *= sea.start.left(spot.length()) as f64 / totals[spot.length()];
            }
        }
    }

    // A browser optimises a function only between calls, so the hot ones must stay small and separate.
    #[inline(never)]
    fn spread(&mut self, scales: &Scales, draft: &Draft, share: f64, menu: &mut Menu) {
        let (sea, spots) = (scales.sea, draft.layout.spots());
        let (mut berths_after, mut halos_after) = ([Cells::NONE; MOST_SHIPS], [Cells::NONE; MOST_SHIPS]);
        for at in (1..spots.len()).rev() {
            berths_after[at - 1] = berths_after[at] | sea.berths[spots[at]];
            halos_after[at - 1] = halos_after[at] | scales.halos[spots[at]];
        }
        let (mut open, mut taken) = (sea.start.open, scales.taken_by_wrecks);
        for (at, &spot) in spots.iter().enumerate() {
            let (others_leave, others_take) = (open - berths_after[at], taken | halos_after[at]);
            menu.clear();
            Shape::each_of(spot.length(), |shape| {
                let room = sea.room(shape, others_leave, sea.hits & sea.berths[spot]);
                scales.weigh(room, others_leave, others_take, draft.layout.left(1), 1.0, menu);
            });
            let part = share / menu.total;
            for &(rival, weight) in menu.items() {
                self.surplus[rival] -= part * weight;
            }
            self.surplus[spot] += share;
            open -= sea.berths[spot];
            taken |= scales.halos[spot];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::dice;
    use crate::sea_battle::Rules;

    #[test]
    fn the_evidence_of_an_empty_sea_is_the_number_of_fleets() {
        for (rules, fleets) in
            [(Rules::Classic, 1_855_545_978_831_780.0), (Rules::International, 15_046_987_768.0)]
        {
            let survey = Survey::take(&Sea::empty(rules), &Style::uniform(), 2000, &mut dice(&[]));
            assert!((survey.evidence / fleets - 1.0).abs() < 0.03, "{}", survey.evidence);
        }
    }
}
