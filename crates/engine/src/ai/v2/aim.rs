//! Turns the admiral's posterior into a score for each cell. The likeliest cell is not always the best.

use super::lattice;
use crate::ai::constraints::Constraints;
use crate::ai::margins;
use crate::ai::placement::ByCell;
use crate::ai::prior::Posterior;

/// Only cells on which a ship can be score above zero.
pub(super) fn scores(constraints: &Constraints, posterior: &Posterior) -> ByCell {
    let score = if constraints.rules.ships_may_touch() { lattice::scores } else { margins::scores };
    let mut scores = score(constraints, &posterior.marginals);
    // Leaving a wounded ship for later would save next to nothing, and look absent-minded.
    let wounded = constraints.wounded_decks();
    let wanted = if constraints.hits.is_empty() { posterior.seen } else { posterior.seen & wounded };
    (!wanted).iter().for_each(|cell| scores[cell.index()] = 0.0);
    scores
}
