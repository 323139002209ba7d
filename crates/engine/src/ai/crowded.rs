//! Counts the fleets of a board on which they barely fit, where a plain sample nearly always gets stuck.
//!
//! It lays a ship at a time, drops each layout that leaves no room, and merges those that can be finished in the same
//! ways. Where more than a beam's width are left, it keeps a weighted sample that favours those with the most room (the
//! discrete particle filter of Fearnhead and Clifford). If that never happens, the count is exact.

use rustc_hash::FxHashMap;

use super::constraints::{Constraints, Layout};
use super::placement::{ByCell, ByPlacement, DECKS, Placement, Shape};
use super::random::fraction;
use super::search::{area, area_of_ship, too_many_wounds};
use super::symmetry::Symmetries;
use crate::chance::Dice;
use crate::grid::Bitboard;

/// The numbers of the state in which every ship is laid, and of that in which none is.
const END: u32 = 0;
const START: u32 = 1;
/// What a state costs to keep, in placements tried.
const LEAST_WORK: usize = 4;

pub(super) struct Count {
    /// The share of the fleets that have a ship on each cell. Only one where some fleet has is above zero.
    pub chances: ByCell,
    pub is_exact: bool,
}

/// Layouts that can be finished in the same ways.
struct State {
    number: u32,
    layout: Layout,
    /// How many layouts it stands for.
    weight: f64,
    /// A guess at the ways to finish one.
    outlook: f64,
}

/// A state that was taken further.
struct Kept {
    number: u32,
    /// Where its steps end, in the list of all steps.
    steps_end: u32,
    weight: f64,
    /// What each step counts for: more if the state was kept by chance, and less if it could be taken in any order.
    factor: f64,
}

struct Beam<'a> {
    constraints: &'a Constraints,
    symmetries: Symmetries,
    /// How many placements have been tried for the next ship.
    tried: usize,
    /// The states that have one more ship laid, and the place of each by its key.
    next: Vec<State>,
    places: FxHashMap<u128, u32>,
    states: u32,
    kept: Vec<Kept>,
    /// The state that each leads to, and the ship that it lays.
    steps: Vec<(u32, Placement)>,
}

/// It tries about `work` placements for each ship. There is none if the beam lost every fleet, or none fits, or if it
/// had to sample and has no dice.
pub(super) fn count(constraints: &Constraints, work: usize, mut dice: Option<&mut Dice>) -> Option<Count> {
    let next = vec![State { number: START, layout: constraints.start, weight: 1.0, outlook: 1.0 }];
    let (places, kept, steps) = Default::default();
    let mut beam = Beam {
        constraints,
        symmetries: Symmetries::of(constraints),
        tried: 0,
        next,
        places,
        states: START + 1,
        kept,
        steps,
    };
    let (mut is_exact, mut width) = (true, 1);
    while !beam.next.is_empty() {
        let states = std::mem::take(&mut beam.next);
        beam.places.clear();
        let promises: Vec<f64> = states.iter().map(|state| state.weight * state.outlook).collect();
        let threshold = threshold(&promises, width);
        is_exact &= threshold == 0.0;
        let mut due = if is_exact { 0.0 } else { fraction(dice.as_mut()?) };
        let kept_before = beam.kept.len();
        for (state, promise) in states.iter().zip(promises) {
            let chance = (promise / threshold).min(1.0);
            due += chance;
            if due >= 1.0 {
                due -= 1.0;
                beam.extend(state, chance);
            }
        }
        // The next ship has about as many places as this one had, or fewer.
        let places = std::mem::take(&mut beam.tried).div_ceil((beam.kept.len() - kept_before).max(1));
        width = (work / places.max(LEAST_WORK)).max(1);
    }
    let marginals = beam.marginals()?;
    Some(Count {
        chances: beam.symmetries.average(&constraints.by_cell(&|placement| marginals[placement])),
        is_exact,
    })
}

impl Beam<'_> {
    // A browser optimises a function only between calls, so this stays apart from its loop.
    #[inline(never)]
    fn extend(&mut self, &State { number, ref layout, weight, .. }: &State, chance: f64) {
        let constraints = self.constraints;
        let unhurt = layout.lengths().next().filter(|_| constraints.unexplained(layout).is_empty());
        let factor = 1.0 / chance / unhurt.map_or(1, |length| layout.left(length)) as f64;
        let is_first = number == START && unhurt.is_some();
        constraints.choices(layout, |ships| {
            ships.each(|ship| {
                self.tried += 1;
                // On a symmetrical board the first ship need try only one of the places that are alike.
                for _ in 0..if is_first { self.symmetries.places_stood_for(DECKS[ship]) } else { 1 } {
                    let to = self.reach(constraints.lay(layout, ship), weight * factor);
                    self.steps.extend(to.map(|to| (to, ship)));
                }
            });
        });
        self.kept.push(Kept { number, steps_end: self.steps.len() as u32, weight, factor });
    }

    /// Adds to the weight of a layout's state, and gives that state's number. A dead end has none.
    fn reach(&mut self, mut layout: Layout, weight: f64) -> Option<u32> {
        if layout.ships_left() == 0 {
            return self.constraints.unexplained(&layout).is_empty().then_some(END);
        }
        let outlook = narrow(self.constraints, &mut layout)?;
        let place = *self.places.entry(layout.key()).or_insert_with(|| {
            self.next.push(State { number: self.states, layout, weight: 0.0, outlook });
            self.states += 1;
            self.next.len() as u32 - 1
        });
        let state = &mut self.next[place as usize];
        state.weight += weight;
        Some(state.number)
    }

    /// Goes back over the steps, counting the ways to finish each state.
    fn marginals(&self) -> Option<ByPlacement<f64>> {
        let (mut ways, mut marginals) = (vec![0.0; self.states as usize], ByPlacement::filled(0.0));
        ways[END as usize] = 1.0;
        for (at, state) in self.kept.iter().enumerate().rev() {
            let steps_start = at.checked_sub(1).map_or(0, |before| self.kept[before].steps_end);
            for &(to, ship) in &self.steps[steps_start as usize..state.steps_end as usize] {
                let onward = state.factor * ways[to as usize];
                ways[state.number as usize] += onward;
                marginals[ship] += state.weight * onward;
            }
        }
        let fleets = Some(ways[START as usize]).filter(|&fleets| fleets > 0.0)?;
        self.constraints.placements.iter().for_each(|&placement| marginals[placement] /= fleets);
        Some(marginals)
    }
}

/// Closes the cells that no ship left can take, and guesses the ways to finish the layout, unless there surely are none.
#[inline(always)]
fn narrow(constraints: &Constraints, layout: &mut Layout) -> Option<f64> {
    let spacing = constraints.rules.spacing();
    let (mut usable, mut ways, mut needed) = (Bitboard::NONE, 1.0, 0);
    for length in layout.lengths() {
        let (mut places, ships) = (0, layout.left(length));
        Shape::each_of(length, |shape| {
            let firsts = constraints.room(shape, layout.open, Bitboard::NONE).firsts;
            usable |= shape.decks(firsts);
            places += firsts.len();
        });
        // The ships of this length and more have only the cells that one of them can take.
        needed += ships * area_of_ship(spacing, length);
        if places < ships || area(spacing, usable) < needed {
            return None;
        }
        (0..ships).for_each(|laid| ways *= (places - laid) as f64);
    }
    let wounds = constraints.unexplained(layout);
    if !wounds.is_empty() && (!usable.covers(wounds) || too_many_wounds(constraints, layout)) {
        return None;
    }
    layout.open = usable;
    // The guess is rough, and a smaller power hedges against that.
    Some(ways.sqrt() * ways.sqrt().sqrt())
}

/// The promise above which a state is sure to be kept, such that about `width` are. It is zero if all can be.
fn threshold(promises: &[f64], width: usize) -> f64 {
    const ROUNDS: usize = 4;
    if promises.len() <= width {
        return 0.0;
    }
    (0..ROUNDS).fold(f64::MAX, |threshold, _| {
        let (sure, rest) = promises.iter().fold((0, 0.0), |(sure, rest), &promise| {
            if promise >= threshold { (sure + 1, rest) } else { (sure, rest + promise) }
        });
        rest / width.saturating_sub(sure).max(1) as f64
    })
}
