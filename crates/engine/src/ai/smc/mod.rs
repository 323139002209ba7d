//! Estimates where the ships afloat lie, by sequential Monte Carlo over the fleets that fit a chart.
//!
//! Only the long ships are drawn. The one-deck ships are counted in the water that each layout leaves,
//! and then each long ship is spread over all the room that the others leave it (Rao-Blackwellisation).

mod particles;
mod proposal;
mod singles;

use particles::Particle;
use proposal::{Candidates, Proposal};
use singles::Singles;

use super::constraints::{Constraints, MOST_SHIPS};
use super::placement::{ByPlacement, DECKS, LONGEST, Shape};
use super::style::{Style, taken_by};
use crate::chance::Dice;
use crate::grid::Bitboard;

/// The coefficient of the control variate: how much of its loss a placement gets back when those that
/// clash with it were drawn too often. This value leaves the least noise.
const CONTROL: f64 = 0.8;

pub(super) struct Estimate {
    /// The total weight of the fleets that fit. Under the uniform style, that is how many there are.
    pub evidence: f64,
    /// For each placement, the share of that weight in which a ship lies there.
    pub marginals: ByPlacement<f64>,
    /// The cells on which a fleet that fits was seen to have a ship.
    pub seen: Bitboard,
    /// The effective sample size, as a share of the particles drawn.
    pub efficiency: f64,
    /// By how much each placement was drawn more often than expected, given the other ships. It is sampling noise.
    surplus: ByPlacement<f64>,
}

impl Estimate {
    /// Draws about `size` layouts. In a tight corner it may find none, and then the evidence is 0.
    pub fn sample(constraints: &Constraints, style: &Style, size: usize, dice: &mut Dice) -> Self {
        let proposal = Proposal::new(constraints, style);
        let particles = particles::gather(&proposal, size, dice);
        let guessed: f64 = particles.iter().map(|particle| particle.weight).sum();

        let mut singles = Singles::new(constraints, style, dice);
        let count = |particle: &Particle| {
            let draws = (size as f64 * particle.weight / guessed) as usize;
            singles.count(
                particle.layout.open,
                particle.weight / proposal.lookahead(&particle.layout, constraints.start.left(1)),
                draws.max(1),
            )
        };
        let weights: Vec<f64> = particles.iter().map(count).collect();
        let total: f64 = weights.iter().sum();
        let Singles { marginals, seen, .. } = singles;
        let mut estimate = Self {
            evidence: total * proposal.unit,
            marginals,
            seen,
            efficiency: 0.0,
            surplus: ByPlacement::filled(0.0),
        };
        if total == 0.0 {
            return estimate;
        }

        let squares =
            particles.iter().zip(&weights).map(|(particle, weight)| weight * weight / particle.weight);
        estimate.efficiency = total * total / guessed / squares.sum::<f64>();
        let mut candidates = Candidates::new();
        for (particle, weight) in particles.iter().zip(weights) {
            // `spread` uses the guessed weight, which only estimates the one-deck ships. The true one is added below.
            estimate.spread(&proposal, particle, particle.weight / guessed, &mut candidates);
            for &placement in particle.layout.placements() {
                estimate.marginals[placement] += weight;
                if weight > 0.0 {
                    estimate.seen |= DECKS[placement];
                }
            }
        }
        for &placement in &constraints.placements {
            estimate.marginals[placement] =
                estimate.marginals[placement] / total - estimate.surplus[placement];
        }
        estimate
    }

    /// Takes out much of the noise that is left: a placement is drawn too seldom when those that clash
    /// with it are drawn too often.
    /// The surplus averages zero, so this leaves the expected marginals as they are.
    pub fn with_control_variate(mut self, constraints: &Constraints) -> Self {
        let mut gains = ByPlacement::filled(0.0);
        let mut gained = [0.0; LONGEST + 1];
        let mut whole = [0.0; LONGEST + 1];
        let surpluses: Vec<_> = constraints
            .placements
            .iter()
            .map(|&placement| (DECKS[placement], self.surplus[placement]))
            .collect();
        let unhurt =
            || constraints.placements.iter().copied().filter(|&placement| !constraints.is_wounded(placement));
        for placement in unhurt() {
            let berth = constraints.berths[placement];
            let crowding = surpluses.iter().map(|&(decks, surplus)| f64::from(decks.meets(berth)) * surplus);
            gains[placement] = CONTROL * crowding.sum::<f64>();
            gained[placement.length()] += self.marginals[placement] * gains[placement];
            whole[placement.length()] += self.marginals[placement];
        }
        for placement in unhurt().filter(|placement| whole[placement.length()] > 0.0) {
            self.marginals[placement] *=
                1.0 + gains[placement] - gained[placement.length()] / whole[placement.length()];
        }
        self
    }

    /// Improves a small sample where ships may touch. With no hit on the chart the ships hardly hinder each other,
    /// so weighing each on its own errs less than the sample does. Any placement with a share counts as seen.
    pub fn assume_independence(&mut self, constraints: &Constraints, style: &Style) {
        const ROUNDING: f64 = 1e-9;
        let fitting =
            constraints.placements.iter().filter(|&&placement| self.marginals[placement] > ROUNDING);
        self.seen |= fitting.map(|&placement| DECKS[placement]).collect();
        if constraints.hits.is_empty() {
            let taken = taken_by(&constraints.sunk);
            for &placement in &constraints.placements {
                self.marginals[placement] = style.weight(placement, taken);
            }
            constraints.normalise(&mut self.marginals);
        }
    }

    /// Shares each ship's weight among all the places that the other ships leave it.
    // A browser optimises a function only between calls, so the hot ones must stay small and separate.
    #[inline(never)]
    fn spread(&mut self, proposal: &Proposal, particle: &Particle, share: f64, candidates: &mut Candidates) {
        let constraints = proposal.constraints;
        let placements = particle.layout.placements();
        let mut berths_after = [Bitboard::NONE; MOST_SHIPS];
        let mut neighbours_after = [Bitboard::NONE; MOST_SHIPS];
        for at in (1..placements.len()).rev() {
            berths_after[at - 1] = berths_after[at] | constraints.berths[placements[at]];
            neighbours_after[at - 1] = neighbours_after[at] | proposal.with_neighbours[placements[at]];
        }
        let mut open = constraints.start.open;
        let mut taken = proposal.taken_by_wrecks;
        for (at, &placement) in placements.iter().enumerate() {
            let others_leave = open - berths_after[at];
            let others_take = taken | neighbours_after[at];
            candidates.clear();
            Shape::each_of(placement.length(), |shape| {
                let room =
                    constraints.room(shape, others_leave, constraints.hits & constraints.berths[placement]);
                proposal.weigh(room, others_leave, others_take, particle.layout.left(1), 1.0, candidates);
            });
            let part = share / candidates.total;
            for &(rival, weight) in candidates.items() {
                self.surplus[rival] -= part * weight;
            }
            self.surplus[placement] += share;
            open -= constraints.berths[placement];
            taken |= proposal.with_neighbours[placement];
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
            let estimate =
                Estimate::sample(&Constraints::empty(rules), &Style::uniform(rules), 2000, &mut dice(&[]));
            assert!((estimate.evidence / fleets - 1.0).abs() < 0.03, "{}", estimate.evidence);
        }
    }
}
