//! Draws weighted fleets that fit a chart.

use super::layout::{Layout, MOST_SHIPS, SPOTS, Sea, Shape, Spots};
use super::random::fraction;
use crate::Cells;
use crate::chance::Dice;

/// The share of the fleets that have a ship on each spot, from about `size` of them.
pub(super) fn shares(sea: &Sea, size: usize, dice: &mut Dice) -> Vec<f64> {
    let mut rarity = [0.0; 6];
    for length in sea.start.lengths() {
        let room = Shape::of_length(length).map(|shape| sea.room(shape, sea.start.open, Cells::NONE));
        rarity[length] = 1.0 / room.map(|spots| spots.firsts.len()).sum::<usize>() as f64;
    }
    let each = |layout: &Layout, spots: Spots| {
        let length = spots.shape.length();
        rarity[length] * if sea.unexplained(layout).is_empty() { 1.0 } else { layout.left(length) as f64 }
    };
    let mut crowd = vec![(sea.start, 1.0)];
    for _ in 0..sea.start.ships_left() {
        let mut total = 0.0;
        for (layout, weight) in &crowd {
            sea.choices(layout, |spots| total += weight * each(layout, spots) * spots.firsts.len() as f64);
        }
        let stride = total / size as f64;
        let mut next = Vec::with_capacity(size + 1);
        let mut gap = stride * fraction(dice);
        for (layout, weight) in &crowd {
            sea.choices(layout, |spots| {
                let weight = weight * each(layout, spots);
                for spot in spots {
                    gap -= weight.min(stride);
                    if gap < 0.0 {
                        gap += stride;
                        next.push((sea.lay(layout, spot), weight.max(stride)));
                    }
                }
            });
        }
        crowd = next;
    }
    crowd.retain(|(layout, _)| sea.unexplained(layout).is_empty());
    let total: f64 = crowd.iter().map(|(_, weight)| weight).sum();
    let mut shares = vec![0.0; SPOTS];
    for (layout, weight) in &crowd {
        let mut later = [Cells::NONE; MOST_SHIPS + 1];
        for (at, &spot) in layout.spots().iter().enumerate().rev() {
            later[at] = later[at + 1] | sea.berth(spot);
        }
        let mut open = sea.start.open;
        for (at, &spot) in layout.spots().iter().enumerate() {
            let room = || {
                Shape::of_length(spot.shape().length())
                    .map(|shape| sea.room(shape, open - later[at + 1], sea.decks(spot) & sea.hits))
            };
            let share = weight / total / room().map(|spots| spots.firsts.len()).sum::<usize>() as f64;
            room().flatten().for_each(|spot| shares[spot.index()] += share);
            open -= sea.berth(spot);
        }
    }
    shares
}
