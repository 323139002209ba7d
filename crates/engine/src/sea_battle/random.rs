//! Lays a fleet at random.

use rand::Rng;

use super::{Rules, packing};
use crate::chance::Dice;
use crate::grid::{Bitboard, Ship};

/// How often rejection sampling may start again. The classic fleet takes about 3,900 tries, so it runs out
/// of them less than once in 10²² seeds.
const TRIES: usize = 200_000;
/// The steps of the Markov chain that shuffles a fleet which barely fits.
const SHUFFLES: usize = 2_000;
/// The most ships that one step lifts, and how often it tries to lay them again.
const MOST_LIFTED: usize = 5;
const TRIES_IN_A_STEP: usize = 100;

/// A ship, with its cells worked out once.
#[derive(Clone, Copy)]
struct CachedShip {
    ship: Ship,
    decks: Bitboard,
    berth: Bitboard,
}

impl CachedShip {
    fn new(ship: Ship, rules: Rules) -> Self {
        Self { ship, decks: ship.bitboard(), berth: rules.berth(ship.cells()).bitboard() }
    }
}

/// Every legal fleet is equally likely, unless so few fit that it takes a shuffle to find one.
pub(super) fn ships(rules: Rules, dice: &mut Dice) -> Vec<Ship> {
    let choices = choices(rules);
    let layout = sample(&choices, TRIES, dice).unwrap_or_else(|| shuffled(rules, &choices, dice));
    layout.iter().map(|place| place.ship).collect()
}

/// Every place for each ship.
fn choices(rules: Rules) -> Vec<Vec<CachedShip>> {
    let places = |&length: &usize| rules.places(length).map(|ship| CachedShip::new(ship, rules)).collect();
    rules.lengths().iter().map(places).collect()
}

/// Rejection sampling: one of each ship's `choices`, starting again at any clash, which is what makes the
/// layouts equally likely.
fn sample(choices: &[Vec<CachedShip>], tries: usize, dice: &mut Dice) -> Option<Vec<CachedShip>> {
    let mut drawn = Vec::new();
    'tries: for _ in 0..tries {
        drawn.clear();
        let mut taken = Bitboard::NONE;
        for places in choices {
            let place = &places[below(places.len(), dice)];
            if place.decks.meets(taken) {
                continue 'tries;
            }
            taken |= place.berth;
            drawn.push(*place);
        }
        return Some(drawn);
    }
    None
}

/// Blocked Gibbs sampling, from a layout that is known to fit: each step lifts a few ships and lays them
/// anew among the others. No step favours any layout.
fn shuffled(rules: Rules, choices: &[Vec<CachedShip>], dice: &mut Dice) -> Vec<CachedShip> {
    // In the tightest layouts no ship can move, so a random mirror image is the only variety.
    let symmetry = below(Ship::SYMMETRIES, dice);
    let packed = packing::pack(rules.size(), &rules.lengths(), rules.spacing());
    let mirrored = |ship: &Ship| CachedShip::new(ship.mirrored(symmetry, rules.size()), rules);
    let mut layout: Vec<CachedShip> = packed.iter().map(mirrored).collect();
    for _ in 0..SHUFFLES {
        let drawn = (0..MOST_LIFTED).fold(0, |set, _| set | 1 << below(layout.len(), dice));
        let is_lifted = |ship: &usize| drawn >> ship & 1 == 1;
        let ships = 0..layout.len();
        let taken: Bitboard =
            ships.clone().filter(|ship| !is_lifted(ship)).map(|ship| layout[ship].berth).collect();
        let open =
            |ship: usize| choices[ship].iter().filter(|place| !place.decks.meets(taken)).copied().collect();
        let open: Vec<Vec<CachedShip>> = ships.clone().filter(is_lifted).map(open).collect();
        for (ship, place) in
            ships.filter(is_lifted).zip(sample(&open, TRIES_IN_A_STEP, dice).unwrap_or_default())
        {
            layout[ship] = place;
        }
    }
    layout
}

/// A fair draw from `0..count`. It is spelt out because `rand` may change its own between releases.
fn below(count: usize, dice: &mut Dice) -> usize {
    loop {
        let draw = dice.next_u32() as usize & (count.next_power_of_two() - 1);
        if draw < count {
            return draw;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::dice;

    /// The rules are tight, but loose enough for rejection sampling to say what is right.
    #[test]
    fn shuffling_covers_each_cell_as_often_as_rejection_sampling() {
        const FLEETS: usize = 150;
        let rules: Rules = "6x6 4,3,2,1,1 apart again".parse().unwrap();
        let (choices, dice) = (choices(rules), &mut dice(&["shuffling"]));
        let shuffled: Vec<_> = (0..FLEETS).map(|_| shuffled(rules, &choices, dice)).collect();
        let sampled: Vec<_> = (0..20 * FLEETS).map(|_| sample(&choices, TRIES, dice).unwrap()).collect();
        for cell in rules.cells().iter() {
            let share = |layouts: &[Vec<CachedShip>]| {
                layouts.iter().flatten().filter(|place| place.decks.contains(cell)).count() as f64
                    / layouts.len() as f64
            };
            let (found, exact) = (share(&shuffled), share(&sampled));
            let error = (exact * (1.0 - exact) / FLEETS as f64).sqrt();
            assert!((found - exact).abs() < 3.5 * error, "{cell}: {found}, not {exact}");
        }
    }
}
