//! From a score for each cell to a choice.

use super::placement::ByCell;
use crate::grid::Bitboard;

/// The cells that share the highest score, if that is above zero.
pub(super) fn highest(scores: &ByCell) -> Bitboard {
    highest_among(Bitboard::ALL, scores)
}

/// Those of `cells` that share the highest score among them, if that is above zero.
pub(super) fn highest_among(cells: Bitboard, scores: &ByCell) -> Bitboard {
    const ROUNDING: f64 = 1e-9;
    let top = cells.iter().fold(0.0, |top: f64, cell| top.max(scores[cell.index()]));
    cells.iter().filter(|cell| scores[cell.index()] > top * (1.0 - ROUNDING)).collect()
}
