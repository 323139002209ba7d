//! Counts every fleet that fits, by a sweep over the cells. It serves late boards and crowded ones,
//! where few sampled layouts leave room for all the ships, and the sweep has few states.

use std::collections::HashMap;

use super::sea::{Layout, Sea, lowest};
use super::search::too_little_room;
use super::spot::{BySpot, Shape, Spot};

/// The two states that end a sweep.
const STUCK: u32 = 0;
const DONE: u32 = 1;

/// A step from one state to another, which lays a ship or leaves a cell as water.
struct Step {
    from: u32,
    to: u32,
    ship: Option<Spot>,
}

struct Census<'a> {
    sea: &'a Sea,
    most_states: usize,
    states: HashMap<u128, u32>,
    /// How many ways there are to finish from each state.
    endings: Vec<f64>,
    /// Each comes after all the steps that can follow it.
    steps: Vec<Step>,
}

/// The exact share of fleets with a ship on each spot, unless that takes too many states.
pub(super) fn shares(sea: &Sea, most_states: usize) -> Option<BySpot<f64>> {
    let mut census =
        Census { sea, most_states, states: HashMap::new(), endings: vec![0.0, 1.0], steps: Vec::new() };
    let start = census.visit(&sea.start)? as usize;
    let mut openings = vec![0.0; census.endings.len()];
    openings[start] = 1.0 / census.endings[start];
    let mut shares = BySpot::filled(0.0);
    for &Step { from, to, ship } in census.steps.iter().rev() {
        openings[to as usize] += openings[from as usize];
        if let Some(spot) = ship {
            shares[spot] += openings[from as usize] * census.endings[to as usize];
        }
    }
    Some(shares)
}

impl Census<'_> {
    /// The first open cell is either water or the first deck of a ship.
    fn visit(&mut self, layout: &Layout) -> Option<u32> {
        let sea = self.sea;
        if layout.ships_left() == 0 {
            return Some(if sea.unexplained(layout).is_empty() { DONE } else { STUCK });
        }
        if let Some(&known) = self.states.get(&layout.key()) {
            return Some(known);
        }
        if too_little_room(sea, layout) {
            return Some(STUCK);
        }
        if self.endings.len() > self.most_states {
            return None;
        }
        let from = self.endings.len() as u32;
        self.endings.push(0.0);
        self.states.insert(layout.key(), from);

        let cell = lowest(layout.open);
        let mut ships = if sea.hits.meets(cell) { vec![] } else { vec![None] };
        for shape in layout.lengths().flat_map(Shape::of_length) {
            sea.room(shape, layout.open, cell).each(|spot| ships.push(Some(spot)));
        }
        for ship in ships {
            let mut next = ship.map_or(*layout, |spot| sea.lay(layout, spot));
            next.open -= cell;
            let to = self.visit(&next)?;
            if self.endings[to as usize] > 0.0 {
                self.endings[from as usize] += self.endings[to as usize];
                self.steps.push(Step { from, to, ship });
            }
        }
        Some(from)
    }
}
