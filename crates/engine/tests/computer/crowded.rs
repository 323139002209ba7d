//! The odds where the fleet barely fits.

use rand::SeedableRng;
use rand_pcg::Pcg32;
use seabattle_engine::{Ai, Cell, Chart, Fleet, Rules, Spacing};

use crate::draw_rules;

fn odds_of_empty(rules: &str, cells: [&str; 2]) -> [f64; 2] {
    let odds = Ai::odds(&Chart::new(rules.parse().unwrap())).unwrap();
    cells.map(|cell| odds.at(cell.parse().unwrap()))
}

#[test]
fn they_are_within_two_points_of_a_brute_force_count_and_sure_only_where_it_is() {
    for line in include_str!("crowded-odds.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let rules: Rules = case["rules"].as_str().unwrap().parse().unwrap();
        let odds = Ai::odds(&Chart::parse(case["board"].as_str().unwrap(), rules).unwrap()).unwrap();
        for (cell, exact) in rules.cells().iter().zip(case["odds"].as_array().unwrap()) {
            let (chance, exact) = (odds.at(cell), exact.as_f64().unwrap());
            let is_sure = chance == 0.0 || chance == 1.0;
            assert!(
                (chance - exact).abs() <= if is_sure { 0.0 } else { 0.02 },
                "{cell}: {chance}, not {exact}, {rules}"
            );
        }
    }
}

#[test]
fn cells_that_mirror_each_other_agree() {
    let [top, bottom] = odds_of_empty("10x10 6,6,6,6,6,4,4,4,4,3 apart again", ["D1", "D10"]);
    assert!((top - bottom).abs() < 1e-9, "{top} and {bottom}");
    for chance in odds_of_empty("9x9 4,4,4,4,4,4,4,4,4,4 apart again", ["E1", "A5"]) {
        assert!((chance - 0.5).abs() < 1e-9, "{chance}");
    }
}

#[test]
fn no_real_fleet_belies_a_sure_cell_and_the_chances_add_up_to_the_decks() {
    let dice = &mut Pcg32::seed_from_u64(21);
    for spacing in Spacing::ALL.into_iter().cycle().take(9) {
        let decks = |rules: &Rules| rules.lengths().iter().sum::<usize>();
        let rules = (0..12).map(|_| draw_rules(dice, 7, 10, spacing)).max_by_key(decks).unwrap();
        let odds = Ai::odds(&Chart::new(rules)).unwrap();
        let total: f64 = odds.values().iter().sum();
        assert!((total - decks(&rules) as f64).abs() < 0.05, "{total} under {rules}");
        for fleet in (0..5).map(|seed| Fleet::random(rules, &seed.to_string())) {
            let belies = |cell: Cell| odds.at(cell) == f64::from(!fleet.cells().contains(cell));
            assert!(!rules.cells().iter().any(belies), "{fleet} under {rules}");
        }
    }
}
