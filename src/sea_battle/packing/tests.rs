use super::*;
use crate::grid::Cells;

/// How many of the 8,007 fleets within the limits fit on each board from 6×6 up: apart, at corners, touching.
const FITTING: [[usize; 3]; 5] =
    [[447, 878, 6020], [1939, 2786, 7877], [3505, 4830, 8007], [6738, 7278, 8007], [7723, 7916, 8007]];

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
    let mut open = Cells::square(size);
    layout.iter().all(|ship| {
        let has_room = open.covers(ship.cells());
        open -= spacing.berth(ship.cells());
        has_room
    })
}

/// Counts the fleets that get a legal layout. Each of the rest includes one of the fleets in the list.
fn sort_out(size: usize, spacing: Spacing) -> (usize, Vec<Vec<usize>>) {
    let (mut fitting, mut refused) = (0, Vec::<Vec<usize>>::new());
    for fleet in all_fleets() {
        if refused.iter().any(|smaller| includes(&fleet, smaller)) {
            continue;
        }
        let mut search = Search::new(&fleet, spacing, MOST_STEPS);
        if search.run(Room::square(size)) {
            assert!(search.laid.iter().map(|ship| ship.length()).eq(fleet));
            assert!(is_legal(&search.laid, size, spacing), "{:?}", search.laid);
            fitting += 1;
        } else {
            refused.push(fleet);
        }
    }
    (fitting, refused)
}

#[test]
fn every_fleet_that_fits_gets_a_layout() {
    let fitting: Vec<_> =
        Rules::SIZES.map(|size| Spacing::ALL.map(|spacing| sort_out(size, spacing).0)).collect();
    assert_eq!(fitting, FITTING);
}

#[test]
#[ignore = "an exhaustive search, which takes a minute: run it when the limits or the bounds change"]
fn no_fleet_that_is_refused_can_fit() {
    for size in Rules::SIZES {
        for spacing in Spacing::ALL {
            for fleet in sort_out(size, spacing).1 {
                let fits = Search::new(&fleet, spacing, usize::MAX).extend(
                    Room::square(size),
                    0,
                    size * size * size,
                );
                assert!(!fits, "{fleet:?} on {size}x{size}, {spacing:?}");
            }
        }
    }
}

/// Tries every place for every ship, with no bound and no sliding.
fn fits_by_brute_force(lengths: &[usize], open: Cells, after: Option<Ship>, spacing: Spacing) -> bool {
    let Some((&length, rest)) = lengths.split_first() else { return true };
    let mut places = Ship::all(length).filter(|&ship| after < Some(ship) && open.covers(ship.cells()));
    places.any(|ship| fits_by_brute_force(rest, open - spacing.berth(ship.cells()), Some(ship), spacing))
}

#[test]
fn brute_force_finds_no_layout_for_a_small_fleet_that_is_refused() {
    for spacing in [Spacing::Apart, Spacing::Corners] {
        let small: Vec<_> = sort_out(6, spacing).1.into_iter().filter(|fleet| fleet.len() <= 5).collect();
        assert!(!small.is_empty());
        for fleet in small {
            assert!(!fits_by_brute_force(&fleet, Cells::square(6), None, spacing), "{fleet:?}, {spacing:?}");
        }
    }
}
