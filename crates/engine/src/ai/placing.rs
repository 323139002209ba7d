//! Lays whole fleets.

use rand::Rng;

use super::constraints::Constraints;
use super::random::{below, by_weight};
use super::search::{self, Search};
use super::style::{Likings, Style, taken_by};
use crate::chance::{Dice, dice};
use crate::grid::Cells;
use crate::sea_battle::{Fleet, Rules};

/// How often placing in a style may start again, before it takes the ships to barely fit.
const RESTARTS: usize = 200;

/// Every legal fleet is equally likely.
pub(super) fn uniform(rules: Rules, dice: &mut Dice) -> Fleet {
    Fleet::random(rules, &format!("{} {}", dice.next_u64(), dice.next_u64()))
}

/// Places the ships longest first, each by its weight, and starts again if one has no room.
pub(super) fn in_style(rules: Rules, preferences: Likings, dice: &mut Dice) -> Fleet {
    let constraints = Constraints::empty(rules);
    let style = Style::of(rules, preferences);
    'restarts: for _ in 0..RESTARTS {
        let mut layout = constraints.start;
        while layout.ships_left() > 0 {
            let placements = constraints.next_placements(&layout);
            let taken = taken_by(layout.placements());
            let weights: Vec<f64> =
                placements.iter().map(|&placement| style.weight(placement, taken)).collect();
            let Some(at) = by_weight(&weights, dice) else { continue 'restarts };
            layout = constraints.lay(&layout, placements[at]);
        }
        return constraints.fleet(&layout);
    }
    uniform(rules, dice)
}

/// Places the rest of a fleet at random, if it finds room for them.
pub fn complete(partial: &Fleet, seed: &str) -> Option<Fleet> {
    let rules = partial.rules();
    if partial.ships().is_empty() {
        return Some(Fleet::random(rules, seed));
    }
    let dice = &mut dice(&["complete", seed]);
    let constraints = Constraints::new(rules, Cells::NONE, Cells::NONE, partial.ships());
    let mut whole = search::any_layout(&constraints).ok()??;
    let mut search = Search::new(&constraints);
    let mut layout = constraints.start;
    let mut untried = constraints.next_placements(&layout);
    // Each ship takes a random place that leaves room for the rest. If the search gives up, they stay as last found.
    while !untried.is_empty() {
        let grown = constraints.lay(&layout, untried.swap_remove(below(untried.len(), dice)));
        if let Ok(Some(finished)) = search.finish(&grown) {
            whole = finished;
            layout = grown;
            untried = constraints.next_placements(&layout);
        }
    }
    Some(constraints.fleet(&whole))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fleet_is_completed_around_the_ships_in_place() {
        for rules in Rules::PRESETS {
            let partial = Fleet::parse("C3-C6 E8-G8", rules).unwrap();
            let [one, again, other] = ["a", "a", "b"].map(|seed| complete(&partial, seed).unwrap());
            assert!(one.is_complete() && partial.ships().iter().all(|ship| one.ships().contains(ship)));
            assert!(one == again && one != other);
            assert_eq!(complete(&one, "c"), Some(one));
        }
    }

    #[test]
    fn a_fleet_that_barely_fits_is_completed_from_any_number_of_its_ships() {
        for rules in [
            "8x8 4,3,3,2,2,2,1,1,1,1 apart again",
            "6x6 6,5,5,4,4,3,3,2,2,2 touching single",
            "7x7 5,4,4,3,3,2,2,1,1 corners salvo",
        ] {
            let mut fleet = Fleet::random(rules.parse().unwrap(), "tight");
            while let Some(&ship) = fleet.ships().first() {
                fleet.remove(ship.first()).unwrap();
                assert!(complete(&fleet, "a").is_some_and(|whole| whole.is_complete()), "{rules}: {fleet}");
            }
        }
    }

    #[test]
    fn a_fleet_that_leaves_no_room_is_not_completed() {
        let partial = Fleet::parse("B2-D2 G2-I2 B5-C5 H5-I5 B8-C8 E6 F9 I8 D10", Rules::Classic).unwrap();
        assert!(Rules::Classic.places(4).all(|ship| partial.check(ship).is_err()));
        assert_eq!(complete(&partial, "a"), None);
    }
}
