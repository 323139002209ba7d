//! What a player's past fleets say of their next one.

use super::opponent::spots_of;
use super::sea::Sea;
use super::spot::{BySpot, DECKS, HALOS, Shape, Spot};
use super::style::{ByTrait, Style, TRAITS, Trait, taken_by, traits};
use crate::grid::Cells;
use crate::sea_battle::{Fleet, Rules};

const ROUNDS: usize = 16;
/// How widely each taste varies among players, as a variance. It holds back a guess from few games.
const VARIETY: ByTrait = [1.0, 0.5, 0.5, 1.0, 0.1, 0.02, 0.02];
/// About the most that each trait varies among the places for one ship, as a variance. It sets the pace.
const SPREAD: ByTrait = [0.25, 0.25, 0.2, 0.25, 8.0, 8.0, 8.0];
/// The same two for the liking for a part of the board.
const PLACE_VARIETY: f64 = 0.5;
const PLACE_SPREAD: f64 = 0.2;

/// One ship of a past fleet, and where else it could have gone with the others in place.
struct Choice {
    spot: Spot,
    /// Each place, and how many cells of water it would have taken that no other ship had.
    room: Vec<(Spot, f64)>,
    taken: Cells,
}

fn choices(sea: &Sea, fleet: &Fleet) -> Vec<Choice> {
    let spots = spots_of(fleet);
    let choice = |&spot: &Spot| {
        let others: Vec<Spot> = spots.iter().copied().filter(|&other| other != spot).collect();
        let (open, taken) =
            (!others.iter().map(|&other| sea.berths[other]).collect::<Cells>(), taken_by(&others));
        let mut room = Vec::new();
        for shape in Shape::of_length(spot.length()) {
            sea.room(shape, open, Cells::NONE).each(|spot| room.push((spot, sprawl(spot, taken))));
        }
        Choice { spot, room, taken }
    };
    spots.iter().map(choice).collect()
}

fn sprawl(spot: Spot, taken: Cells) -> f64 {
    if spot.length() > 1 { (HALOS[spot] - taken).len() as f64 } else { 0.0 }
}

/// The style that best explains each ship's place given the others', by gradient ascent.
pub(super) fn style_of(rules: Rules, past: &[&Fleet]) -> Style {
    let sea = Sea::empty(rules);
    let choices: Vec<Choice> = past.iter().flat_map(|fleet| choices(&sea, fleet)).collect();
    let (mut tastes, mut places) = ([0.0; TRAITS], [0.0; 100]);
    let mut style = Style::uniform();
    for _ in 0..ROUNDS {
        // How much more often each spot was chosen than the style so far would have it.
        let (mut surprise, mut sprawl_surprise) = (BySpot::filled(0.0), 0.0);
        for Choice { spot, room, taken } in &choices {
            surprise[*spot] += 1.0;
            sprawl_surprise += sprawl(*spot, *taken);
            let total: f64 = room.iter().map(|&(spot, _)| style.weight(spot, *taken)).sum();
            for &(spot, sprawl) in room {
                let chance = style.weight(spot, *taken) / total;
                surprise[spot] -= chance;
                sprawl_surprise -= chance * sprawl;
            }
        }

        let mut pulls = [0.0; TRAITS];
        for &spot in &sea.spots {
            pulls.iter_mut().zip(traits(spot)).for_each(|(pull, has)| *pull += has * surprise[spot]);
        }
        pulls[Trait::Sprawl as usize] = sprawl_surprise;
        let step = |value: &mut f64, pull: f64, variety: f64, spread: f64| {
            *value += (variety * pull - *value) / (1.0 + variety * spread * choices.len() as f64);
        };
        for at in 0..TRAITS {
            step(&mut tastes[at], pulls[at], VARIETY[at], SPREAD[at]);
        }
        let pulls = blurred(sea.by_cell(|spot| surprise[spot] / DECKS[spot].len() as f64));
        places.iter_mut().zip(pulls).for_each(|(place, pull)| step(place, pull, PLACE_VARIETY, PLACE_SPREAD));
        style = Style::new(&tastes, &places);
    }
    style
}

/// A liking for a cell is a liking for those near it.
fn blurred(values: [f64; 100]) -> [f64; 100] {
    const NEARNESS: [f64; 10] = [1.0, 0.85, 0.56, 0.29, 0.12, 0.04, 0.01, 0.0, 0.0, 0.0];
    // Each pass blurs along the rows and turns them into columns.
    let pass = |values: [f64; 100]| -> [f64; 100] {
        std::array::from_fn(|at| {
            (0..10).map(|x| values[at % 10 * 10 + x] * NEARNESS[x.abs_diff(at / 10)]).sum()
        })
    };
    pass(pass(values))
}

/// How likely each past fleet is to be used again, against 1 for a new fleet. Recent games count most.
pub(super) fn encores(past: &[&Fleet]) -> Vec<(Fleet, f64)> {
    const FADING: f64 = 0.75;
    // Keeps a repeat thinkable for a player who has never made one.
    const BENEFIT: f64 = 0.02;
    let (mut repeats, mut novelties) = (0.0, 1.0);
    let mut encores: Vec<(Fleet, f64)> = Vec::new();
    for (game, &fleet) in past.iter().enumerate() {
        let repeated = f64::from(past[..game].contains(&fleet));
        repeats = FADING * repeats + BENEFIT + repeated;
        novelties = FADING * novelties + 1.0 - repeated;
        encores.iter_mut().for_each(|(_, weight)| *weight *= FADING);
        encores.push((fleet.clone(), 1.0));
    }
    let total: f64 = encores.iter().map(|(_, weight)| weight).sum();
    encores.iter_mut().for_each(|(_, weight)| *weight *= repeats / novelties / total);
    encores
}
