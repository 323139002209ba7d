//! Weights that make fleets fill the cells as people's do. The data has single cells only, not whole fleets.

use std::sync::LazyLock;

use seabattle::{Rules, Ship};

use crate::places::places;

const ROUNDS: usize = 200;
/// How far each round moves a weight. A ship's weight has several cells in it, so a whole step would overshoot.
const PACE: f64 = 0.2;

/// The product of its cells' weights.
pub fn weight(ship: Ship) -> f64 {
    static FITTED: LazyLock<[f64; 100]> = LazyLock::new(fit);
    product(&FITTED, ship)
}

fn product(weights: &[f64; 100], ship: Ship) -> f64 {
    ship.cells().iter().map(|cell| weights[cell.index()]).product()
}

/// Iterative proportional fitting, with each ship taken on its own.
fn fit() -> [f64; 100] {
    let rows = include_str!("people.txt").lines().filter(|line| !line.starts_with('#'));
    let percents: Vec<f64> =
        rows.flat_map(str::split_whitespace).map(|text| text.parse().expect("a number")).collect();
    let mut weights = [1.0; 100];
    for _ in 0..ROUNDS {
        let mut filled = [0.0; 100];
        for length in Rules::International.lengths() {
            let ships = || places(length).iter().map(|place| (place.ship, product(&weights, place.ship)));
            let total: f64 = ships().map(|(_, weight)| weight).sum();
            for (ship, weight) in ships() {
                ship.cells().iter().for_each(|cell| filled[cell.index()] += 100.0 * weight / total);
            }
        }
        for at in 0..100 {
            weights[at] *= libm::pow(percents[at] / filled[at], PACE);
        }
    }
    weights
}
