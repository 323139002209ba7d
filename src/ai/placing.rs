//! Where each level puts its own ships.

use super::random::{below, by_weight};
use super::sea::{Layout, Sea};
use super::style::Trait::{AlongRim, EndOnRim, SingleOnRim, Sprawl};
use super::style::{Style, Tastes, taken_by};
use super::{Level, search};
use crate::chance::{Dice, dice};
use crate::grid::Cells;
use crate::sea_battle::{Fleet, Rules};

fn tastes(level: Level, rules: Rules) -> Tastes {
    match level {
        Level::Cadet | Level::Captain => &[],
        // Mid-sea is where the captain looks first.
        Level::Mate => &[(AlongRim, -3.0), (EndOnRim, -2.5), (SingleOnRim, -2.5)],
        Level::Admiral if rules.ships_may_touch() => &[(AlongRim, 2.5), (EndOnRim, 1.0)],
        // Most shots go to finding the one-deck ships, so the long ones huddle and leave them the most water.
        Level::Admiral => &[(Sprawl, -2.5)],
    }
}

/// Places the ships longest first, and starts again if one has no room.
pub(super) fn place(level: Level, rules: Rules, dice: &mut Dice) -> Fleet {
    let (sea, style) = (Sea::empty(rules), Style::of(tastes(level, rules)));
    let mut layout = sea.start;
    while layout.ships_left() > 0 {
        let (spots, taken) = (sea.next_spots(&layout), taken_by(layout.spots()));
        let weights: Vec<f64> = spots.iter().map(|&spot| style.weight(spot, taken)).collect();
        layout = by_weight(&weights, dice).map_or(sea.start, |at| sea.lay(&layout, spots[at]));
    }
    joined(Fleet::new(rules), &layout)
}

/// Places the rest of a fleet at random, if they can fit.
pub(crate) fn complete(partial: &Fleet, seed: &str) -> Option<Fleet> {
    let (rules, dice) = (partial.rules(), &mut dice(&["complete", seed]));
    let sea = Sea::new(rules, Cells::NONE, Cells::NONE, partial.ships());
    search::finish(&sea, &sea.start)?;
    let mut layout = sea.start;
    while layout.ships_left() > 0 {
        let mut spots = sea.next_spots(&layout);
        layout = loop {
            let grown = sea.lay(&layout, spots.swap_remove(below(spots.len(), dice)));
            if search::finish(&sea, &grown).is_some() {
                break grown;
            }
        };
    }
    Some(joined(partial.clone(), &layout))
}

fn joined(mut fleet: Fleet, layout: &Layout) -> Fleet {
    for spot in layout.spots() {
        fleet.place(spot.ship()).expect("a layout obeys the rules");
    }
    fleet
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fleet_is_completed_around_the_ships_in_place() {
        for rules in Rules::ALL {
            let partial = Fleet::parse("C3-C6 E8-G8", rules).unwrap();
            let [one, again, other] = ["a", "a", "b"].map(|seed| complete(&partial, seed).unwrap());
            assert!(one.is_complete() && partial.ships().iter().all(|ship| one.ships().contains(ship)));
            assert!(one == again && one != other);
            assert_eq!(complete(&one, "c"), Some(one));
        }
    }

    #[test]
    fn a_fleet_that_leaves_no_room_is_not_completed() {
        let partial = Fleet::parse("B2-D2 G2-I2 B5-C5 H5-I5 B8-C8 E6 F9 I8 D10", Rules::Classic).unwrap();
        let has_room = crate::sea_battle::Ship::all(4).any(|ship| partial.check(ship).is_ok());
        assert!(!has_room);
        assert_eq!(complete(&partial, "a"), None);
    }
}
