//! With few fleets left, the admiral plays as well as can be.

use std::collections::HashMap;

use seabattle_engine::{Cell, Chart, Fleet, Level, Referee, Rules};

use crate::{ai, chart, chart_of, view};

/// The game so far against each fleet that fits a chart with one ship afloat.
fn games_that_fit(chart: &Chart) -> Vec<Referee> {
    let cells = || chart.rules().cells().iter();
    let ships = cells().flat_map(|first| {
        cells().filter(move |&last| first < last).map(move |last| format!("{first}-{last}"))
    });
    let game = |ship: String| {
        let mut game = Referee::solo(&Fleet::parse(&ship, chart.rules()).ok()?).ok()?;
        chart.fired().iter().try_for_each(|cell| game.play(cell).map(drop)).ok()?;
        (chart_of(&game) == *chart).then_some(game)
    };
    ships.filter_map(game).collect()
}

/// The fewest shots that finish all of `games`, taking each from among the `choices` for its chart.
fn fewest_shots(
    games: &[Referee],
    choices: &dyn Fn(&Chart) -> Vec<Cell>,
    known: &mut HashMap<Chart, usize>,
) -> usize {
    let chart = chart_of(&games[0]);
    if chart.is_finished() || known.contains_key(&chart) {
        return known.get(&chart).copied().unwrap_or(0);
    }
    let shots_after = |cell: Cell| {
        let mut by_answer: HashMap<Chart, Vec<Referee>> = HashMap::new();
        for mut game in games.iter().cloned() {
            game.play(cell).unwrap();
            by_answer.entry(chart_of(&game)).or_default().push(game);
        }
        by_answer.values().map(|games| fewest_shots(games, choices, known)).sum::<usize>()
    };
    let fewest = games.len() + choices(&chart).into_iter().map(shots_after).min().unwrap();
    known.insert(chart, fewest);
    fewest
}

#[test]
fn the_admiral_matches_a_plain_search_of_every_shot_where_the_likeliest_cell_does_not() {
    let rules: Rules = "10x10 2 apart again".parse().unwrap();
    let board = "ooooooooo
                 oo.....oo
                 oooo.oooo
                 oooo.oooo
                 ooo...ooo
                 ooo.ooooo";
    let games = games_that_fit(&chart(rules, board, "o"));
    let shots = |choices: &dyn Fn(&Chart) -> Vec<Cell>| fewest_shots(&games, choices, &mut HashMap::new());
    let of_level = |level, seed| shots(&|chart| vec![ai(level, seed).choose_move(&view(chart)).unwrap()]);
    let optimum = shots(&|chart| chart.unfired().iter().collect());
    for seed in 0..3 {
        assert_eq!(of_level(Level::Admiral, seed), optimum);
        assert!(of_level(Level::Captain, seed) > optimum);
    }
}
