use crate::ai::Ai;
use crate::coach::{Advice, Reason, best_cells};
use crate::sea_battle::{Chart, Rules};

/// The first rows of a board, filled up with `rest`.
fn chart(rules: Rules, rows: &[&str], rest: char) -> Chart {
    let row = |number: usize| {
        let marks = rows.get(number).unwrap_or(&"").chars().chain(std::iter::repeat(rest));
        marks.take(rules.size()).collect::<String>()
    };
    Chart::parse(&(0..rules.size()).map(row).collect::<Vec<_>>().join("/"), rules).unwrap()
}

fn advice(chart: &Chart) -> (String, Reason) {
    let advice = Advice::of(chart, &Ai::odds(chart).unwrap(), 1).unwrap();
    (advice.cell.to_string(), advice.reason)
}

#[test]
fn a_wounded_ship_gives_the_reason() {
    let classic = |rows| advice(&chart(Rules::Classic, rows, '.'));
    assert_eq!(classic(&["xxx"]), ("D1".into(), Reason::Finishes(4)));
    assert_eq!(classic(&["xo"]), ("A2".into(), Reason::MustGoOn));
    assert_eq!(classic(&["x"]).1, Reason::BestSide);
}

#[test]
fn a_cornered_ship_gives_the_reason() {
    let cornered = |rows| advice(&chart(Rules::International, rows, 'o')).1;
    assert_eq!(cornered(&["55555", "333", "333", "22", "....."]), Reason::OnlyPlace(4));
    assert_eq!(
        cornered(&["55555", "333", "333", "22", "....o....", "o"]),
        Reason::FewPlaces { length: 4, places: 2 }
    );
}

#[test]
fn open_water_has_its_reasons_too() {
    assert_eq!(advice(&Chart::new(Rules::International)).1, Reason::Ways { length: 5, ways: 10 });
    assert_eq!(advice(&chart(Rules::Classic, &["", "", "", "", "....x"], '.')).1, Reason::BestSide);
    assert_eq!(
        advice(&chart(Rules::Classic, &["4444.333", "", "333.22.22", "", "22"], '.')).1,
        Reason::OnlySingles
    );
}

#[test]
fn the_best_cells_are_those_that_show_the_highest_percent() {
    let odds = Ai::odds(&Chart::new(Rules::International)).unwrap();
    let percent = |cell| (odds.at(cell) * 100.0).round() as u32;
    for shots in [1, 5, 9] {
        let best = best_cells(&odds, shots);
        let least = best.iter().map(percent).min().unwrap();
        assert!(best.len() >= shots && (!best).iter().all(|cell| percent(cell) < least));
        assert!(best.iter().filter(|&cell| percent(cell) > least).count() < shots);
    }
}
