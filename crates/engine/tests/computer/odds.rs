use std::collections::HashMap;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use seabattle_engine::{
    Ai, Cell, Cells, Chart, Error, Fleet, Heading, Level, Referee, Rules, Ship, Spacing, Turns,
};

use crate::{ai, chart, chart_of, draw_rules, view};

/// `covered` is how many of the `fleets` that fit have a ship on each cell.
fn assert_odds(chart: &Chart, fleets: f64, covered: &[f64]) {
    let odds = Ai::odds(chart).unwrap();
    for cell in Cells::SEA.iter() {
        let exact = if chart.fired().contains(cell) { 0.0 } else { covered[cell.index()] / fleets };
        let chance = odds.at(cell);
        assert!((chance - exact).abs() < 0.01, "{cell} has {chance}, not {exact}, on {chart}");
        assert_eq!(chance > 0.0, exact > 0.0, "{cell} has {chance}, not {exact}, on {chart}");
    }
}

/// The bare rules: every ship in turn, on every place.
struct Count<'a> {
    chart: &'a Chart,
    places: HashMap<usize, Vec<Ship>>,
    fleets: f64,
    covered: [f64; 100],
}

impl<'a> Count<'a> {
    fn of(chart: &'a Chart) -> Self {
        let places = |length: usize| {
            let ships =
                Cells::SEA.iter().flat_map(|first| Heading::BOTH.map(|way| Ship::new(first, length, way)));
            let mut ships: Vec<Ship> = ships.flatten().collect();
            ships.dedup();
            ships.retain(|ship| (ship.cells() - chart.unfired() - chart.hits()).is_empty());
            ships.retain(|ship| !(ship.cells() - chart.hits()).is_empty());
            (length, ships)
        };
        let mut count = Self {
            chart,
            places: (1..=Rules::LONGEST_SHIP).map(places).collect(),
            fleets: 0.0,
            covered: [0.0; 100],
        };
        let mut fleet = Fleet::new(chart.rules());
        chart.sunk().iter().for_each(|&ship| fleet.place(ship).unwrap());
        count.extend(&mut fleet, None);
        count
    }

    fn extend(&mut self, fleet: &mut Fleet, last: Option<Ship>) {
        let Some(length) = fleet.unplaced().first().copied() else {
            if (self.chart.hits() - fleet.cells()).is_empty() {
                self.fleets += 1.0;
                fleet.cells().iter().for_each(|cell| self.covered[cell.index()] += 1.0);
            }
            return;
        };
        for ship in self.places[&length].clone() {
            if Some(ship) > last && fleet.place(ship).is_ok() {
                self.extend(fleet, Some(ship));
                fleet.remove(ship.first()).unwrap();
            }
        }
    }
}

/// A board late in a game of random shots, with one cell then marked at random.
fn late_board(rules: Rules, dice: &mut Pcg32) -> Option<Chart> {
    let fleet = Fleet::random(rules, &dice.random::<u32>().to_string());
    let mut game = Referee::solo(&fleet).unwrap();
    for cell in Cells::SEA.iter().filter(|_| dice.random_bool(0.62)) {
        game.play(cell).ok()?;
    }
    let mut text = chart_of(&game).to_string();
    let at = dice.random_range(0..10) * 11 + dice.random_range(0..10);
    text.replace_range(at..=at, if dice.random() { "x" } else { "o" });
    Chart::parse(&text, rules).ok().filter(|chart| (1..=5).contains(&chart.afloat().len()))
}

#[test]
fn they_are_within_a_point_of_exact_counts() {
    #[derive(serde::Deserialize)]
    struct Row {
        board: String,
        layouts: f64,
        afloat: Vec<f64>,
    }
    for line in include_str!("exact-odds.jsonl").lines() {
        let row: Row = serde_json::from_str(line).unwrap();
        assert_odds(&Chart::parse(&row.board, Rules::Classic).unwrap(), row.layouts, &row.afloat);
    }
    let corner = Ai::odds(&Chart::new(Rules::International)).unwrap().at(Cell::default());
    assert!((corner - 0.08).abs() < 0.005, "{corner}");
}

#[test]
fn they_agree_with_a_plain_count_on_late_boards_possible_or_not() {
    let mut dice = Pcg32::seed_from_u64(1);
    for rules in [Rules::Classic, Rules::International] {
        let mut impossible = 0;
        for chart in std::iter::repeat_with(|| late_board(rules, &mut dice)).flatten().take(120) {
            let count = Count::of(&chart);
            let shot = ai(Level::Admiral, 0).choose_move(&view(&chart));
            if count.fleets == 0.0 {
                assert_eq!(Ai::odds(&chart), Err(Error::ImpossibleBoard), "{chart}");
                assert_eq!(shot, Err(Error::ImpossibleBoard), "{chart}");
                impossible += 1;
            } else {
                assert_odds(&chart, count.fleets, &count.covered);
                assert!(count.covered[shot.unwrap().index()] > 0.0, "{chart}");
            }
        }
        assert!((5..60).contains(&impossible), "{impossible} impossible boards are too few or too many");
    }
}

#[test]
fn they_agree_with_a_plain_count_on_small_boards_under_every_spacing() {
    let mut dice = Pcg32::seed_from_u64(2);
    for spacing in Spacing::ALL {
        for round in 0..30 {
            let drawn = draw_rules(&mut dice, 7, 4, spacing);
            let rules = Rules::new(drawn.size(), &drawn.lengths(), spacing, Turns::Again).unwrap();
            let mut game = Referee::solo(&Fleet::random(rules, &round.to_string())).unwrap();
            // A plain count of four ships on an empty board would take too long.
            let fired = dice.random_range(if rules.ship_count() == 4 { 0.3..0.5 } else { 0.0..0.3 });
            for cell in rules.cells().iter().filter(|_| dice.random_bool(fired)) {
                game.play(cell).ok();
            }
            let chart = chart_of(&game);
            let count = Count::of(&chart);
            assert_odds(&chart, count.fleets, &count.covered);
        }
    }
}

#[test]
fn ships_that_touch_at_corners_fit_where_ships_apart_could_not() {
    let board = "..oooo
                 oo..oo
                 ..oo..";
    let [corners, apart] = ["corners", "apart"].map(|spacing| format!("6x6 2,2,2,2 {spacing} again"));
    let odds = Ai::odds(&chart(corners.parse().unwrap(), board, "o")).unwrap();
    assert_eq!(odds.best().len(), 8);
    assert_eq!(Ai::odds(&chart(apart.parse().unwrap(), board, "o")), Err(Error::ImpossibleBoard));
}

#[test]
fn a_sea_that_barely_holds_the_fleet_is_counted_exactly() {
    let sea = chart(Rules::Classic, &["....."; 9].join("/"), "o");
    let odds = Ai::odds(&sea).unwrap();
    for cell in sea.unfired().iter() {
        let opposite = Cell::at(4 - cell.column(), 8 - cell.row()).unwrap();
        assert!((odds.at(cell) - odds.at(opposite)).abs() < 1e-9, "{cell}");
    }
    assert!((odds.values().iter().sum::<f64>() - 20.0).abs() < 1e-9);
    assert_eq!(odds.at(Cell::default()), 1.0);
}

#[test]
fn the_best_cells_are_all_that_tie() {
    let odds = Ai::odds(&chart(
        Rules::Classic,
        "4444.333.2
             .........2
             333.22.1..
             .........1
             22.1......
             ..........",
        ".",
    ))
    .unwrap();
    assert_eq!(odds.best(), Cells::SEA.iter().filter(|&cell| odds.at(cell) > 0.0).collect());
    assert!(odds.best().len() > 40);
}
