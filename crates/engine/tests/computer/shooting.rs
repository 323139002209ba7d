use std::collections::HashSet;

use seabattle_engine::{Ai, Cell, Error, Fleet, Level, Rules};

use crate::{ai, chart, chart_of, sink, view};

#[test]
fn a_level_is_read_as_people_type_it() {
    for level in Level::ALL {
        assert_eq!(format!("\u{feff} {}\r\n", level.name().to_uppercase()).parse(), Ok(level));
    }
    assert_eq!("bosun".parse::<Level>().unwrap_err().code(), "bad-input");
}

#[test]
fn every_level_places_whole_fleets_and_none_twice() {
    for (level, rules) in Level::ALL.into_iter().flat_map(|level| Rules::PRESETS.map(|rules| (level, rules)))
    {
        let fleets: HashSet<Fleet> = (0..100).map(|seed| ai(level, seed).place_fleet(rules)).collect();
        assert_eq!(fleets.len(), 100);
        assert!(fleets.iter().all(|fleet| fleet.is_complete() && fleet.rules() == rules));
    }
}

#[test]
fn a_shot_does_not_depend_on_earlier_calls() {
    for level in Level::ALL {
        let mut game = sink(&ai(level, "again"), &Fleet::random(Rules::Classic, "again"));
        while let Some(&last) = game.moves().last() {
            game.undo().unwrap();
            assert_eq!(ai(level, "again").choose_move(&view(&chart_of(&game))), Ok(last.cell));
        }
    }
}

#[test]
fn all_but_the_cadet_finish_a_wounded_ship_and_spare_the_water_round_a_wreck() {
    for level in &Level::ALL[1..] {
        let mut game = sink(&ai(*level, 1), &Fleet::random(Rules::Classic, "wounds"));
        while let Some(&last) = game.moves().last() {
            game.undo().unwrap();
            let before = chart_of(&game);
            let in_line = |hit: Cell| hit.row() == last.cell.row() || hit.column() == last.cell.column();
            assert!(before.hits().iter().all(in_line), "{level} fired at {} on {before}", last.cell);
            assert!(
                !before.deduced_water().contains(last.cell),
                "{level} fired at {} on {before}",
                last.cell
            );
        }
    }
}

#[test]
fn a_finished_board_gets_no_shot() {
    for rules in Rules::PRESETS {
        let finished = chart_of(&sink(&ai(Level::Cadet, 1), &Fleet::random(rules, "done")));
        for level in Level::ALL {
            assert_eq!(ai(level, 1).choose_move(&view(&finished)), Err(Error::GameOver));
        }
        assert!(Ai::odds(&finished).unwrap().best().is_empty());
    }
}

#[test]
fn a_board_that_no_fleet_fits_gets_no_shot() {
    let boards = [
        chart(Rules::Classic, "xo/o", "."),
        chart(Rules::Classic, "x/.x", "."),
        chart(Rules::Classic, "xxxx", "."),
        chart(
            Rules::Classic,
            "x...x...x.
             ..........
             ..........
             .x...x...x
             ..........
             ..........
             x.........",
            ".",
        ),
        chart(Rules::Classic, "", "o"),
        // The slowest to refute that a search for such boards has found.
        chart(
            Rules::Classic,
            "........
             ........
             ....o...
             ........
             ....o...
             ........",
            "o",
        ),
        chart(Rules::International, "xxxxxxxxx/xxxxxxxxx", "."),
        chart(
            Rules::International,
            "x.....
             .x....
             ..x...
             ...x..
             ....x.
             .....x",
            ".",
        ),
    ];
    for level in Level::ALL {
        for board in &boards {
            assert_eq!(ai(level, 1).choose_move(&view(board)), Err(Error::ImpossibleBoard), "{board}");
        }
    }
}

#[test]
fn the_admiral_finds_a_shot_where_hardly_a_fleet_fits() {
    let board = chart(
        Rules::Classic,
        ".......
             x...o..
             .......
             .....x.
             ...x...
             .......
             ...x...",
        "o",
    );
    let odds = Ai::odds(&board).unwrap();
    for seed in 0..5 {
        assert!(odds.at(ai(Level::Admiral, seed).choose_move(&view(&board)).unwrap()) > 0.0);
    }
}

#[test]
fn long_ships_inland_do_not_blind_the_admiral_to_one_deck_ships_on_the_rim() {
    let board = chart(
        Rules::Classic,
        "....1...
             ........
             .4444..2
             .......2
             .333....
             ........
             .333.22.
             ........
             .22.....
             .......1",
        ".",
    );
    for seed in 0..8 {
        let shot = ai(Level::Admiral, seed).choose_move(&view(&board)).unwrap();
        assert!(shot.row() % 9 == 0 || shot.column() % 9 == 0, "{shot}");
    }
}
