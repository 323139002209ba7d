//! Decides exactly whether the ships afloat fit, by backtracking with bounds.

use super::sea::{Layout, Sea, lowest};
use super::spot::{DECKS, Shape, Spot};
use crate::grid::{Cell, Cells};

/// One way to lay the rest of the ships, if there is any.
pub(super) fn finish(sea: &Sea, layout: &Layout) -> Option<Layout> {
    extend(sea, layout, None)
}

/// Those of `cells` on which some fleet that fits has a ship.
pub(super) fn possible(sea: &Sea, cells: Cells) -> Cells {
    let mut found = Cells::NONE;
    for &spot in &sea.spots {
        if DECKS[spot].meets(cells - found) {
            found |= finish(sea, &sea.lay(&sea.start, spot)).map_or(Cells::NONE, |fleet| fleet.decks());
        }
    }
    found & cells
}

/// `after` is the last ship laid if it is unhurt: like ships are tried in one order only.
fn extend(sea: &Sea, layout: &Layout, after: Option<Spot>) -> Option<Layout> {
    let unhurt = sea.unexplained(layout).is_empty();
    if layout.ships_left() == 0 {
        return unhurt.then_some(*layout);
    }
    if too_many_wounds(sea, layout) || too_little_room(sea, layout) {
        return None;
    }
    let in_order = |spot: &Spot| after.is_none_or(|last| last.length() != spot.length() || last < *spot);
    let mut spots = sea.next_spots(layout).into_iter().filter(in_order);
    spots.find_map(|spot| extend(sea, &sea.lay(layout, spot), unhurt.then_some(spot)))
}

/// Whether the ships left surely cannot explain the hits.
pub(super) fn too_many_wounds(sea: &Sea, layout: &Layout) -> bool {
    let mut wounds = sea.unexplained(layout);
    if wounds.len() > layout.total(|length| length - 1) {
        return true;
    }
    // Hits that no one ship can join need a ship each.
    for _ in layout.left(1)..layout.ships_left() {
        let wound = lowest(wounds);
        if wound.is_empty() {
            break;
        }
        for shape in layout.lengths().flat_map(Shape::of_length) {
            sea.room(shape, layout.open, wound).each(|spot| wounds -= DECKS[spot]);
        }
    }
    !wounds.is_empty()
}

/// Whether the ships left surely cannot fit. Those of each length and more are tried on their own.
pub(super) fn too_little_room(sea: &Sea, layout: &Layout) -> bool {
    let mut usable = Cells::NONE;
    layout.lengths().any(|shortest| {
        for shape in Shape::of_length(shortest) {
            usable |= shape.decks(sea.room(shape, layout.open, Cells::NONE).firsts);
        }
        let needed = |measure: fn(usize) -> usize| {
            layout.total(|length| if length >= shortest { measure(length) } else { 0 })
        };
        if sea.rules.ships_may_touch() {
            usable.len() < needed(|length| length)
        } else {
            corners(usable) < needed(|length| 2 * (length + 1))
                || !needs_squares(usable, needed(|length| length.div_ceil(2)))
        }
    })
}

/// How many crossings of the grid's lines lie on `cells`. Ships that do not touch share none.
fn corners(cells: Cells) -> usize {
    let spaced = (0..10).fold(0, |all, row| all | (cells.bits() >> (10 * row) & 0x3ff) << (11 * row));
    let wide: u128 = spaced | spaced << 1;
    (wide | wide << 11).count_ones() as usize
}

/// Whether a greedy cover of `cells` takes `count` squares of 2×2 or more. Every other deck of a fleet
/// lies in a square of its own.
fn needs_squares(mut cells: Cells, count: usize) -> bool {
    (0..count).all(|_| {
        let Some(first) = cells.first() else { return false };
        let square = |corner: Cell| {
            Cells::from_bits(Cells::block(2, 2).bits() << corner.index())
                & Cells::from(first).with_neighbours()
        };
        let (right, left) = (cells - square(first), cells - square(first.offset(-1, 0).unwrap_or(first)));
        cells = if left.len() < right.len() { left } else { right };
        true
    })
}
