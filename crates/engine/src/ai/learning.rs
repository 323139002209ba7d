//! What a player's past fleets say of their next one.

use super::constraints::Constraints;
use super::placement::{ByCell, ByPlacement, CELLS, DECKS, Placement, Shape, WITH_NEIGHBOURS};
use super::style::{ByFeature, FEATURES, Feature, Style, features, taken_by};
use crate::grid::{Bitboard, SEA_SIDE};
use crate::sea_battle::{Fleet, Rules};

/// The steps of gradient ascent.
const ROUNDS: usize = 16;
/// How widely each preference varies among players, as a variance. It holds back a guess from few games.
const VARIETY: ByFeature = [1.0, 0.5, 0.5, 1.0, 0.1, 0.02, 0.02];
/// About the most that each feature varies among the places for one ship, as a variance. It sets the step size.
const SPREAD: ByFeature = [0.25, 0.25, 0.2, 0.25, 8.0, 8.0, 8.0];
/// [`VARIETY`] and [`SPREAD`] for how much a player likes each cell.
const PLACE_VARIETY: f64 = 0.5;
const PLACE_SPREAD: f64 = 0.2;

/// One ship of a past fleet, and where else it could have gone with the others in place.
struct PastShip {
    placement: Placement,
    /// Each place, and how many cells of water it would have taken that no other ship had.
    room: Vec<(Placement, f64)>,
    taken: Bitboard,
}

fn choices(constraints: &Constraints, fleet: &Fleet) -> Vec<PastShip> {
    let placements = Placement::of_fleet(fleet);
    let choice = |&placement: &Placement| {
        let others: Vec<Placement> = placements.iter().copied().filter(|&other| other != placement).collect();
        let open = !others.iter().map(|&other| constraints.berths[other]).collect::<Bitboard>();
        // Bitboard off the board count as taken, so that they add nothing to a ship's sprawl.
        let taken = taken_by(&others) | !constraints.rules.bitboard();
        let mut room = Vec::new();
        for shape in Shape::of_length(placement.length()) {
            constraints
                .room(shape, open, Bitboard::NONE)
                .each(|placement| room.push((placement, sprawl(placement, taken))));
        }
        PastShip { placement, room, taken }
    };
    placements.iter().map(choice).collect()
}

fn sprawl(placement: Placement, taken: Bitboard) -> f64 {
    if placement.length() > 1 { (WITH_NEIGHBOURS[placement] - taken).len() as f64 } else { 0.0 }
}

/// The style that best explains each ship's place given the others': maximum pseudolikelihood, with a
/// Gaussian prior.
pub(super) fn style_of(rules: Rules, past: &[&Fleet]) -> Style {
    let constraints = Constraints::empty(rules);
    let choices: Vec<PastShip> = past.iter().flat_map(|fleet| choices(&constraints, fleet)).collect();
    let mut preferences = [0.0; FEATURES];
    let mut places = [0.0; CELLS];
    let mut style = Style::uniform(rules);
    for _ in 0..ROUNDS {
        // How much more often each placement was chosen than the style so far would have it.
        let mut surprise = ByPlacement::filled(0.0);
        let mut sprawl_surprise = 0.0;
        for PastShip { placement, room, taken } in &choices {
            surprise[*placement] += 1.0;
            sprawl_surprise += sprawl(*placement, *taken);
            let total: f64 = room.iter().map(|&(placement, _)| style.weight(placement, *taken)).sum();
            for &(placement, sprawl) in room {
                let chance = style.weight(placement, *taken) / total;
                surprise[placement] -= chance;
                sprawl_surprise -= chance * sprawl;
            }
        }

        let mut pulls = [0.0; FEATURES];
        for &placement in &constraints.placements {
            pulls
                .iter_mut()
                .zip(features(placement, rules))
                .for_each(|(pull, has)| *pull += has * surprise[placement]);
        }
        pulls[Feature::Sprawl as usize] = sprawl_surprise;
        let step = |value: &mut f64, pull: f64, variety: f64, spread: f64| {
            *value += (variety * pull - *value) / (1.0 + variety * spread * choices.len() as f64);
        };
        for at in 0..FEATURES {
            step(&mut preferences[at], pulls[at], VARIETY[at], SPREAD[at]);
        }
        let pulls =
            blurred(constraints.by_cell(&|placement| surprise[placement] / DECKS[placement].len() as f64));
        places.iter_mut().zip(pulls).for_each(|(place, pull)| step(place, pull, PLACE_VARIETY, PLACE_SPREAD));
        style = Style::new(rules, &preferences, &places);
    }
    style
}

/// Spreads each cell's value to those near it, since a player who likes one cell likes its neighbours too.
fn blurred(values: ByCell) -> ByCell {
    const NEARNESS: [f64; SEA_SIDE] = [1.0, 0.85, 0.56, 0.29, 0.12, 0.04, 0.01, 0.0, 0.0, 0.0];
    // Each pass blurs along the rows and turns them into columns.
    let pass = |values: ByCell| -> ByCell {
        std::array::from_fn(|at| {
            (0..SEA_SIDE)
                .map(|x| values[at % SEA_SIDE * SEA_SIDE + x] * NEARNESS[x.abs_diff(at / SEA_SIDE)])
                .sum()
        })
    };
    pass(pass(values))
}

/// A past fleet that may come again.
#[derive(Clone)]
pub(super) struct Repeat {
    pub fleet: Fleet,
    /// How likely that is, against 1 for a new fleet.
    pub odds: f64,
}

/// The odds that each past fleet is used again. Recent games count most.
pub(super) fn repeats(past: &[&Fleet]) -> Vec<Repeat> {
    /// What a game counts for, against the one after it.
    const DECAY: f64 = 0.75;
    /// Leaves a small chance of a repeat from a player who has never made one.
    const PSEUDOCOUNT: f64 = 0.02;
    let mut old_fleets = 0.0;
    let mut new_fleets = 1.0;
    let mut repeats: Vec<Repeat> = Vec::new();
    for (game, &fleet) in past.iter().enumerate() {
        let repeated = f64::from(past[..game].contains(&fleet));
        old_fleets = DECAY * old_fleets + PSEUDOCOUNT + repeated;
        new_fleets = DECAY * new_fleets + 1.0 - repeated;
        repeats.iter_mut().for_each(|repeat| repeat.odds *= DECAY);
        repeats.push(Repeat { fleet: fleet.clone(), odds: 1.0 });
    }
    let total: f64 = repeats.iter().map(|repeat| repeat.odds).sum();
    repeats.iter_mut().for_each(|repeat| repeat.odds *= old_fleets / new_fleets / total);
    repeats
}
