//! Counts every fleet that fits, by the transfer-matrix method: a sweep over the cells, whose state is the
//! water still open. It serves late boards and crowded ones, which have few states.

use rustc_hash::FxHashMap;

use super::constraints::{Constraints, lowest};
use super::placement::{ByPlacement, LONGEST, Placement, Shape};
use crate::grid::Bitboard;

/// What it costs to find a state, against keeping one of its counts.
const STATE_COST: usize = 24;
/// The state in which no water is left.
const END: u32 = 0;

/// A step from one state to another, which lays a ship or leaves a cell as water.
struct Transition {
    from: u32,
    to: u32,
    ship: Option<Placement>,
}

/// The states and the steps between them. Which ships are left is no part of a state: each state has a count
/// for every part of the fleet, which is far cheaper than finding the state again for each.
struct StateGraph<'a> {
    constraints: &'a Constraints,
    /// The number of each state, by its open water.
    numbers: FxHashMap<Bitboard, u32>,
    most_states: usize,
    /// Each comes after all the steps that can follow it.
    steps: Vec<Transition>,
}

/// Numbers the parts of the fleet afloat, in a mixed radix with a digit for each length.
struct PartialFleets {
    count: usize,
    /// By length, what one ship adds to a part's number.
    strides: [usize; LONGEST + 1],
    /// By length, the parts that have such a ship. Water, at length 0, is in them all.
    having: [Vec<usize>; LONGEST + 1],
}

/// The share of the fleets that have a ship on each placement, unless that takes more than `most_work`, which is
/// about the number of counts to keep. If no fleet fits, there is none either.
pub(super) fn marginals(constraints: &Constraints, most_work: usize) -> Option<ByPlacement<f64>> {
    let parts = PartialFleets::of(constraints);
    let most_states = most_work / (parts.count + STATE_COST);
    let mut graph = StateGraph { constraints, numbers: FxHashMap::default(), most_states, steps: Vec::new() };
    graph.numbers.insert(Bitboard::NONE, END);
    let start = graph.visit(constraints.decks_where(&|_| true) | constraints.hits)?;
    let row = |state: u32| state as usize * parts.count;

    // The forward-backward algorithm. First, the ways to lay each part in the water of each state.
    let mut ways_to_finish = vec![0.0; graph.numbers.len() * parts.count];
    ways_to_finish[row(END)] = 1.0;
    for step in &graph.steps {
        parts.carry(step, &mut ways_to_finish, row(step.from), row(step.to));
    }
    let whole_fleet = row(start) + parts.count - 1;
    if ways_to_finish[whole_fleet] == 0.0 {
        return None;
    }

    // Then the ways to reach each state with each part left, as a share of all the fleets.
    let mut ways_to_reach = vec![0.0; ways_to_finish.len()];
    ways_to_reach[whole_fleet] = 1.0 / ways_to_finish[whole_fleet];
    let mut marginals = ByPlacement::filled(0.0);
    for step in graph.steps.iter().rev() {
        let share = parts.carry_back(step, &mut ways_to_reach, &ways_to_finish, row(step.from), row(step.to));
        if let Some(placement) = step.ship {
            marginals[placement] += share;
        }
    }
    Some(marginals)
}

impl StateGraph<'_> {
    /// The first open cell is either water or the first deck of a ship.
    fn visit(&mut self, open: Bitboard) -> Option<u32> {
        if let Some(&known) = self.numbers.get(&open) {
            return Some(known);
        }
        if self.numbers.len() == self.most_states {
            return None;
        }
        let from = self.numbers.len() as u32;
        self.numbers.insert(open, from);

        let constraints = self.constraints;
        let cell = lowest(open);
        let mut ships = if constraints.hits.meets(cell) { vec![] } else { vec![None] };
        for shape in constraints.start.lengths().flat_map(Shape::of_length) {
            constraints.room(shape, open, cell).each(|placement| ships.push(Some(placement)));
        }
        for ship in ships {
            let to = self.visit(open - ship.map_or(cell, |placement| constraints.berths[placement]))?;
            self.steps.push(Transition { from, to, ship });
        }
        Some(from)
    }
}

impl PartialFleets {
    fn of(constraints: &Constraints) -> Self {
        let digits = |length: usize| if length == 0 { 1 } else { constraints.start.left(length) + 1 };
        let mut strides = [0; LONGEST + 1];
        let mut count = 1;
        for (length, stride) in strides.iter_mut().enumerate().skip(1) {
            *stride = count;
            count *= digits(length);
        }
        let has = |length: usize, part: usize| {
            length == 0 || !(part / strides[length]).is_multiple_of(digits(length))
        };
        let having = std::array::from_fn(|length| (0..count).filter(|&part| has(length, part)).collect());
        Self { count, strides, having }
    }

    // A browser optimises a function only between calls, so these two stay apart from their loops.
    #[inline(never)]
    fn carry(&self, step: &Transition, ways_to_finish: &mut [f64], from: usize, to: usize) {
        let length = step.ship.map_or(0, Placement::length);
        let stride = self.strides[length];
        for &part in self.having[length].as_slice() {
            ways_to_finish[from + part] += ways_to_finish[to + part - stride];
        }
    }

    /// Also gives the share of the fleets that take `step`.
    #[inline(never)]
    fn carry_back(
        &self,
        step: &Transition,
        ways_to_reach: &mut [f64],
        ways_to_finish: &[f64],
        from: usize,
        to: usize,
    ) -> f64 {
        let length = step.ship.map_or(0, Placement::length);
        let stride = self.strides[length];
        let mut share = 0.0;
        for &part in self.having[length].as_slice() {
            let ways = ways_to_reach[from + part];
            ways_to_reach[to + part - stride] += ways;
            share += ways * ways_to_finish[to + part - stride];
        }
        share
    }
}
