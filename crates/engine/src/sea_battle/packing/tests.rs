use super::*;
use crate::grid::Bitboard;
use crate::sea_battle::Rules;

/// Every fleet within the limits, those with the fewest decks first.
fn all_fleets() -> Vec<Vec<usize>> {
    let mut fleets: Vec<Vec<usize>> = (1..=Rules::LONGEST_SHIP).map(|length| vec![length]).collect();
    let mut next = 0;
    while let Some(fleet) = fleets.get(next).filter(|fleet| fleet.len() < Rules::MOST_SHIPS).cloned() {
        fleets.extend((1..=fleet[fleet.len() - 1]).map(|length| [&fleet[..], &[length]].concat()));
        next += 1;
    }
    fleets.sort_by_key(|fleet| fleet.iter().sum::<usize>());
    fleets
}

/// Whether `small` can be cut out of `large`, ship for ship.
fn includes(large: &[usize], small: &[usize]) -> bool {
    large.len() >= small.len() && large.iter().zip(small).all(|(long, short)| long >= short)
}

fn is_legal(layout: &[Ship], size: usize, spacing: Spacing) -> bool {
    let mut open = Bitboard::square(size);
    layout.iter().all(|ship| {
        let has_room = open.covers(ship.bitboard());
        open -= spacing.berth(ship.bitboard());
        has_room
    })
}

/// The least fleets that get no layout: each of the others includes one of these, or gets a legal layout.
fn refused(size: usize, spacing: Spacing) -> Vec<Vec<usize>> {
    let mut refused: Vec<Vec<usize>> = Vec::new();
    for fleet in all_fleets() {
        if refused.iter().any(|smaller| includes(&fleet, smaller)) {
            continue;
        }
        let mut search = Packer::new(&fleet, spacing, MOST_STEPS);
        if search.run(Space::square(size)) {
            assert!(search.laid.iter().map(|ship| ship.length()).eq(fleet));
            assert!(is_legal(&search.laid, size, spacing), "{:?}", search.laid);
        } else {
            refused.push(fleet);
        }
    }
    refused
}

#[test]
fn every_fleet_gets_a_layout_or_has_none_however_long_the_search() {
    assert_eq!(all_fleets().len(), 8_007);
    for size in Rules::SIZES {
        for spacing in Spacing::ALL {
            for fleet in refused(size, spacing) {
                let mut exhaustive = Packer::new(&fleet, spacing, usize::MAX);
                assert!(
                    !exhaustive.extend(Space::square(size), 0, size * size),
                    "{fleet:?}, {size}, {spacing:?}"
                );
            }
        }
    }
}

/// Tries every place for every ship, with no bound and no sliding.
fn fits_by_brute_force(lengths: &[usize], open: Bitboard, after: Option<Ship>, spacing: Spacing) -> bool {
    let Some((&length, rest)) = lengths.split_first() else { return true };
    let mut places = Ship::all(length).filter(|&ship| after < Some(ship) && open.covers(ship.bitboard()));
    places.any(|ship| fits_by_brute_force(rest, open - spacing.berth(ship.bitboard()), Some(ship), spacing))
}

#[test]
fn brute_force_finds_no_layout_for_a_small_fleet_that_is_refused() {
    for spacing in [Spacing::Apart, Spacing::Corners] {
        let small: Vec<_> = refused(6, spacing).into_iter().filter(|fleet| fleet.len() <= 5).collect();
        assert!(!small.is_empty());
        for fleet in small {
            assert!(
                !fits_by_brute_force(&fleet, Bitboard::square(6), None, spacing),
                "{fleet:?}, {spacing:?}"
            );
        }
    }
}
