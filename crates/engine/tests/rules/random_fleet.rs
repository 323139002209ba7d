//! `Fleet::random` never changes, and favours no fleet.

use seabattle_engine::{Cell, Fleet, Rules};

use crate::cell;

const SAMPLE: usize = 4000;

fn sample(rules: Rules) -> Vec<Fleet> {
    (0..SAMPLE).map(|seed| Fleet::random(rules, &seed.to_string())).collect()
}

#[test]
fn a_seed_gives_the_same_fleet_in_every_release() {
    let vectors: Vec<(Rules, String, String)> =
        serde_json::from_str(include_str!("random-fleets.json")).unwrap();
    assert_eq!(vectors.len(), 13);
    for (rules, seed, fleet) in vectors {
        assert_eq!(Fleet::random(rules, &seed).to_string(), fleet);
    }
}

/// Over all legal fleets a corner holds a ship in exactly these shares.
#[test]
fn each_corner_holds_a_ship_as_often_as_it_does_over_all_fleets() {
    for (rules, exact) in [(Rules::Classic, 0.2363), (Rules::International, 0.0800)] {
        let fleets = sample(rules);
        let share = |corner: Cell| fleets.iter().filter(|fleet| fleet.cells().contains(corner)).count();
        let shares = ["A1", "J1", "A10", "J10"].map(|corner| share(cell(corner)) as f64 / SAMPLE as f64);
        let error = (exact * (1.0 - exact) / SAMPLE as f64).sqrt();
        assert!(shares.iter().all(|share| (share - exact).abs() < 3.5 * error), "{rules}: {shares:?}");
    }
}
