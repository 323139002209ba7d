//! Keeps the captain and the admiral on a ship that they have hit.

use crate::ai::constraints::Constraints;
use crate::grid::Bitboard;

/// Narrows `cells` to those that may finish a wounded ship, if there are any. Leaving one for later would save next
/// to nothing, and look absent-minded. A salvo has shots to spare, so it is not narrowed.
pub(super) fn worth_a_shot(constraints: &Constraints, cells: Bitboard, shots: usize) -> Bitboard {
    let wounded = constraints.wounded_decks();
    if shots > 1 {
        return cells;
    }
    // Where ships keep apart, sinking one clears the cells beside it for nothing, so a shot further along the line
    // can be better. Where they may touch it gains nothing, and the shot stays beside the hit.
    let keeps_close = constraints.rules.ships_may_touch() && constraints.hits.len() == 1;
    or_else(cells & if keeps_close { wounded & constraints.hits.with_sides() } else { wounded }, cells)
}

/// `cells`, or `others` if there are none.
pub(super) fn or_else(cells: Bitboard, others: Bitboard) -> Bitboard {
    if cells.is_empty() { others } else { cells }
}
