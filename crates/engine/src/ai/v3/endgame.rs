//! Looks ahead once few enough fleets fit the chart to list them all. Every deck must be hit whatever happens,
//! so the best shot is the one that leaves the fewest misses to expect.

use rustc_hash::FxHashMap;

use super::follow_up::worth_a_shot;
use crate::ai::constraints::{Constraints, Layout};
use crate::ai::placement::{ByCell, CELLS, DECKS, Placement};
use crate::ai::scores::highest_among;
use crate::ai::situation::Situation;
use crate::grid::{Bitboard, Cell};

/// With no more fleets than this, expectimax tries every shot at every step, so the play is optimal.
const SOLVED: usize = 12;
/// With no more than this, the likeliest shots are each played out against every fleet (rollout).
const PLAYED_OUT: usize = 300;
const ROLLOUTS: usize = 12;
/// The layouts that listing the fleets may try.
const MOST_STEPS: usize = 1_500;
/// The states that expectimax may remember. Past that it plays greedily, as a rollout does.
const MOST_STATES: usize = 4_000;

/// A fleet that fits the chart.
struct Candidate {
    layout: Layout,
    decks: Bitboard,
    weight: f64,
}

struct Endgame {
    fleets: Vec<Candidate>,
    /// The misses that expectimax found for each state. Seeded play depends on their rounding to `f32`.
    solved: FxHashMap<u128, f32>,
    states_left: usize,
}

/// The best cells, unless too many fleets fit.
pub(super) fn best_cells(situation: &Situation) -> Option<Bitboard> {
    let constraints = &situation.constraints;
    let mut layouts = Vec::new();
    list(constraints, &constraints.start, None, &mut layouts, &mut { MOST_STEPS })?;
    let weights = situation.prior().weights(situation.chart, constraints, &layouts);
    let total: f64 = weights.iter().sum();
    let candidate =
        |(layout, weight): (Layout, f64)| Candidate { layout, decks: layout.decks(), weight: weight / total };
    let fleets: Vec<Candidate> = layouts.into_iter().zip(weights).map(candidate).collect();
    let all: Vec<usize> = (0..fleets.len()).collect();
    let states_left = if fleets.len() <= SOLVED { MOST_STATES } else { 0 };
    let mut endgame = Endgame { fleets, solved: FxHashMap::default(), states_left };

    let chances = endgame.chances(&all, constraints.hits);
    let mut untried = worth_a_shot(constraints, endgame.decks(&all) - constraints.hits, 1);
    let mut scores = [0.0; CELLS];
    for _ in 0..if states_left > 0 { CELLS } else { ROLLOUTS } {
        let Some(cell) = highest_among(untried, &chances).first() else { break };
        untried -= cell.into();
        // Between shots that are as good in the end, it takes the likelier hit.
        const TIE_BREAK: f64 = 1e-4;
        let misses = endgame.misses_after(&all, constraints.hits, cell) - TIE_BREAK * chances[cell.index()];
        scores[cell.index()] = 1.0 / (1.0 + misses);
    }
    Some(highest_among(Bitboard::ALL, &scores)).filter(|best| !best.is_empty())
}

/// Adds every way to finish `layout`, unless there are too many. Ships of one length are laid in one order only.
fn list(
    constraints: &Constraints,
    layout: &Layout,
    after: Option<Placement>,
    all: &mut Vec<Layout>,
    steps_left: &mut usize,
) -> Option<()> {
    *steps_left = steps_left.checked_sub(1)?;
    let unhurt = constraints.unexplained(layout).is_empty();
    if layout.ships_left() == 0 && unhurt {
        all.push(*layout);
    }
    for next in constraints.next_placements(layout) {
        if next.may_follow(after) {
            list(constraints, &constraints.lay(layout, next), unhurt.then_some(next), all, steps_left)?;
        }
    }
    (all.len() <= PLAYED_OUT).then_some(())
}

/// In these methods, `fleets` are the indices of the fleets that still fit, and `hit` the cells hit so far. Expected
/// misses are multiplied by the chance of those fleets, so that the results for different answers can be added.
impl Endgame {
    fn decks(&self, fleets: &[usize]) -> Bitboard {
        fleets.iter().map(|&fleet| self.fleets[fleet].decks).collect()
    }

    fn chances(&self, fleets: &[usize], hit: Bitboard) -> ByCell {
        let mut chances = [0.0; CELLS];
        for &fleet in fleets {
            let Candidate { decks, weight, .. } = self.fleets[fleet];
            (decks - hit).iter().for_each(|cell| chances[cell.index()] += weight);
        }
        chances
    }

    fn misses(&mut self, fleets: &[usize], hit: Bitboard) -> f64 {
        let cells = self.decks(fleets) - hit;
        if fleets.len() <= 1 || cells.is_empty() {
            return 0.0;
        }
        let state = fleets.iter().fold(hit.bits() << SOLVED, |state, fleet| state | 1 << (fleet % SOLVED));
        if let Some(&known) = self.solved.get(&state) {
            return known.into();
        }
        let Some(likeliest) = highest_among(cells, &self.chances(fleets, hit)).first() else { return 0.0 };
        // A sure hit costs nothing and may sink a ship, so nothing is better.
        let is_sure = fleets.iter().all(|&fleet| self.fleets[fleet].decks.contains(likeliest));
        if is_sure || self.states_left == 0 {
            return self.misses_after(fleets, hit, likeliest);
        }
        self.states_left -= 1;
        let least =
            cells.iter().fold(f64::MAX, |least, cell| least.min(self.misses_after(fleets, hit, cell))) as f32;
        self.solved.insert(state, least);
        least.into()
    }

    /// The misses with a shot at `cell`, over each answer that it may get.
    fn misses_after(&mut self, fleets: &[usize], hit: Bitboard, cell: Cell) -> f64 {
        let mut unanswered = fleets.to_vec();
        let mut misses = 0.0;
        while let Some(&first) = unanswered.first() {
            let answer = self.fleets[first].answer(hit, cell);
            let is_alike = |fleet: &mut usize| self.fleets[*fleet].answer(hit, cell) == answer;
            let alike: Vec<usize> = unanswered.extract_if(.., is_alike).collect();
            misses += match answer {
                Some(_) => self.misses(&alike, hit | cell.into()),
                None => {
                    self.misses(&alike, hit)
                        + alike.iter().map(|&fleet| self.fleets[fleet].weight).sum::<f64>()
                }
            };
        }
        misses
    }
}

impl Candidate {
    /// None for a miss, and for a hit the decks of the ship that it sinks, if it does.
    fn answer(&self, hit: Bitboard, cell: Cell) -> Option<Bitboard> {
        if !self.decks.contains(cell) {
            return None;
        }
        let mut ships = self.layout.placements().iter().map(|&placement| DECKS[placement]);
        Some(ships.find(|&decks| decks - hit == cell.into()).unwrap_or_default())
    }
}
