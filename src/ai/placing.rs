//! Where each level puts its own ships.

use super::layout::{Layout, Sea, Spot};
use super::random::{below, by_weight};
use super::{Level, search};
use crate::chance::{Dice, dice};
use crate::{Cells, Chart, Fleet, Rules};

pub(super) fn place(level: Level, rules: Rules, dice: &mut Dice) -> Fleet {
    let sea = Sea::of(&Chart::new(rules));
    let liking = |layout: &Layout, spot: Spot| match level {
        Level::Admiral if spot.shape().length() > 1 => {
            libm::pow(0.2, (sea.berth(spot) & layout.open).len() as f64)
        }
        _ => 1.0,
    };
    let mut layout = sea.start;
    while layout.ships_left() > 0 {
        let spots = choices(&sea, &layout);
        let likings: Vec<f64> = spots.iter().map(|&spot| liking(&layout, spot)).collect();
        layout = by_weight(&likings, dice).map_or(sea.start, |at| sea.lay(&layout, spots[at]));
    }
    joined(Fleet::new(rules), &layout)
}

/// Places the rest of a fleet at random, if they can fit.
pub(crate) fn complete(partial: &Fleet, seed: &str) -> Option<Fleet> {
    let (rules, dice) = (partial.rules(), &mut dice(&["complete", seed]));
    let sea = Sea::new(rules, !rules.berth(partial.cells()), Cells::NONE, &partial.unplaced());
    search::finish(&sea, &sea.start)?;
    let mut layout = sea.start;
    while layout.ships_left() > 0 {
        let mut spots = choices(&sea, &layout);
        layout = loop {
            let grown = sea.lay(&layout, spots.swap_remove(below(spots.len(), dice)));
            if search::finish(&sea, &grown).is_some() {
                break grown;
            }
        };
    }
    Some(joined(partial.clone(), &layout))
}

fn choices(sea: &Sea, layout: &Layout) -> Vec<Spot> {
    let mut all = Vec::new();
    sea.choices(layout, |spots| all.extend(spots));
    all
}

fn joined(mut fleet: Fleet, layout: &Layout) -> Fleet {
    for spot in layout.spots() {
        fleet.place(spot.ship()).expect("a layout obeys the rules");
    }
    fleet
}
