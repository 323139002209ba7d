//! Draws that are spelt out, because `rand` may change its own between releases.

use rand::Rng;

use crate::chance::Dice;
use crate::grid::{Cell, Cells};

/// A number from 0 up to, but never, 1.
pub(super) fn fraction(dice: &mut Dice) -> f64 {
    f64::from(dice.next_u32()) / (1u64 << 32) as f64
}

pub(super) fn below(count: usize, dice: &mut Dice) -> usize {
    (fraction(dice) * count as f64) as usize
}

pub(super) fn any_of(cells: impl Into<Cells>, dice: &mut Dice) -> Cell {
    let cells: Cells = cells.into();
    cells.iter().nth(below(cells.len(), dice)).expect("there is a cell to choose")
}

/// An index, drawn in proportion to its weight. There is none if the weights are all zero.
pub(super) fn by_weight(weights: &[f64], dice: &mut Dice) -> Option<usize> {
    let mut left = fraction(dice) * weights.iter().sum::<f64>();
    weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    })
}
