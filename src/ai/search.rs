//! Decides exactly whether the ships afloat fit.

use super::layout::{Layout, Sea, Shape};
use crate::Cells;

/// One way to lay the rest of the ships, if there is any.
pub(super) fn finish(sea: &Sea, layout: &Layout) -> Option<Layout> {
    if layout.ships_left() == 0 {
        return sea.unexplained(layout).is_empty().then_some(*layout);
    }
    let has_room = |length| {
        Shape::of_length(length).any(|shape| !sea.room(shape, layout.open, Cells::NONE).firsts.is_empty())
    };
    if !layout.lengths().all(has_room) {
        return None;
    }
    let mut found = None;
    sea.choices(layout, |mut spots| {
        found = found.or_else(|| spots.find_map(|spot| finish(sea, &sea.lay(layout, spot))));
    });
    found
}
