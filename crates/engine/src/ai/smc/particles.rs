//! Grows the particles a ship at a time. Systematic resampling gives the promising ones the most offspring.

use super::proposal::{Candidates, Proposal};
use crate::ai::constraints::Layout;
use crate::ai::placement::Placements;
use crate::ai::random::{below, fraction};
use crate::ai::search::too_many_wounds;
use crate::chance::Dice;
use crate::grid::Bitboard;

/// A parent with no more children than this draws them from a quarter of its placements, which is quicker.
const FEW_OFFSPRING: usize = 2;

/// One sampled layout, which stands for all those that were not drawn in its place.
pub(super) struct Particle {
    pub layout: Layout,
    /// The total weight of those layouts, times a guess at the ways to finish this one.
    pub weight: f64,
    /// The cells that its long ships take with the cells round them.
    taken: Bitboard,
}

/// About `size` layouts of all the long ships, or every one if there are few.
pub(super) fn gather(proposal: &Proposal, size: usize, dice: &mut Dice) -> Vec<Particle> {
    let start = proposal.constraints.start;
    let mut particles = vec![Particle {
        layout: start,
        weight: proposal.lookahead(&start, start.ships_left()),
        taken: proposal.taken_by_wrecks,
    }];
    for later in (start.left(1)..start.ships_left()).rev() {
        particles = grow(proposal, &particles, later, size, dice);
    }
    particles
}

fn grow(
    proposal: &Proposal,
    particles: &[Particle],
    later: usize,
    size: usize,
    dice: &mut Dice,
) -> Vec<Particle> {
    let stride = particles.iter().map(|particle| particle.weight).sum::<f64>() / size as f64;
    let mut generation = Generation {
        proposal,
        later,
        candidates: Candidates::new(),
        particles: Vec::with_capacity(size + size / 8),
    };
    let mut due = fraction(dice);
    for parent in particles {
        due += parent.weight / stride;
        let offspring = due as usize;
        due -= offspring as f64;
        if offspring > 0 {
            generation.add(parent, parent.weight.max(stride), offspring, dice);
        }
    }
    generation.particles
}

/// The particles that have one more ship laid, as they are gathered.
struct Generation<'a> {
    proposal: &'a Proposal<'a>,
    /// How many ships each of its layouts has still to lay.
    later: usize,
    candidates: Candidates,
    particles: Vec<Particle>,
}

impl Generation<'_> {
    /// Adds about `offspring` children of `parent` by optimal resampling (Fearnhead and Clifford): the heavy
    /// ones are all kept, and the light ones drawn at even steps through their weights.
    #[inline(never)]
    fn add(&mut self, parent: &Particle, weight: f64, offspring: usize, dice: &mut Dice) {
        let Self { proposal, later, candidates, particles } = self;
        let constraints = proposal.constraints;
        let layout = &parent.layout;
        let wounded = !constraints.unexplained(layout).is_empty();
        let weight = weight / proposal.lookahead(layout, *later + 1);
        candidates.clear();
        constraints.choices(layout, |placements| {
            // Ships of one length are told apart, so any of them may be the one on a hit.
            let alike = if wounded { layout.left(placements.shape.length()) } else { 1 };
            let thin = offspring <= FEW_OFFSPRING && proposal.is_even();
            let (placements, thinning) = if thin { thinned(placements, dice) } else { (placements, 1.0) };
            proposal.weigh(
                placements,
                layout.open,
                parent.taken,
                *later,
                weight * alike as f64 * thinning,
                candidates,
            );
        });

        let step =
            if offspring < candidates.items().len() { candidates.total / offspring as f64 } else { 0.0 };
        let mut gap = step * fraction(dice);
        for &(placement, weight) in candidates.items() {
            if weight < step {
                gap -= weight;
                if gap >= 0.0 {
                    continue;
                }
                gap += step;
            }
            let layout = constraints.lay(layout, placement);
            let taken = parent.taken | proposal.with_neighbours[placement];
            if !(wounded && too_many_wounds(constraints, &layout)) {
                particles.push(Particle { layout, weight: weight.max(step), taken });
            }
        }
    }
}

/// The `placements` that start on every fourth cell, from a random one, and the factor that restores their weight.
#[inline(always)]
fn thinned(placements: Placements, dice: &mut Dice) -> (Placements, f64) {
    const EVERY_FOURTH: u128 = u128::MAX / 0xf;
    const WORTH_THINNING: usize = 12;
    let all = placements.firsts.len();
    if all < WORTH_THINNING {
        return (placements, 1.0);
    }
    let mut draw = below(all, dice);
    let mut quarter = EVERY_FOURTH;
    loop {
        let firsts = placements.firsts & Bitboard::from_bits(quarter);
        if draw < firsts.len() {
            return (Placements { firsts, ..placements }, all as f64 / firsts.len() as f64);
        }
        draw -= firsts.len();
        quarter <<= 1;
    }
}
