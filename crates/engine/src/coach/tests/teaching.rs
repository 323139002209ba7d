//! The techniques, their exercises and the tactics of tic-tac-toe.

use std::collections::HashSet;

use rand::seq::IteratorRandom;

use crate::ai::{self, Ai, Prospect, prospects};
use crate::chance::dice;
use crate::coach::{Exercise, Grade, Tactic, Technique};
use crate::fixtures::given_up_after;
use crate::game::Player;
use crate::grid::{Cell, Cells};
use crate::marks::Marks;
use crate::referee::Referee;
use crate::sea_battle::{Chart, Fleet, Rules};

fn names(cells: Cells) -> String {
    cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

fn chart(spacing: &str, board: &str) -> Chart {
    Chart::parse(board, format!("6x6 4,2 {spacing} again").parse().unwrap()).unwrap()
}

#[test]
fn a_ship_is_finished_from_its_sides_and_then_along_its_line() {
    let (one, two) =
        ("....../.x..../.o..../....../....../......", "....../.xx.../....../....../....../......");
    assert_eq!(names(Technique::Finish.allows(&chart("apart", one))), "B1 A2 C2");
    for spacing in ["apart", "touching"] {
        assert_eq!(names(Technique::Finish.allows(&chart(spacing, two))), "A2 D2");
    }
}

#[test]
fn corners_are_empty_only_where_ships_keep_apart() {
    let barred = |spacing| {
        let chart = chart(spacing, "....../.x..../....../....../....../......");
        names(chart.open() - Technique::Corners.allows(&chart))
    };
    assert_eq!(["apart", "corners", "touching"].map(barred), ["A1 C1 A3 C3", "", ""]);
}

#[test]
fn a_search_keeps_out_of_small_gaps_and_away_from_misses() {
    let chart = chart("apart", "..o.../....../o...../....../....../......");
    let barred = |technique: Technique| names(chart.open() - technique.allows(&chart));
    assert_eq!([Technique::Fit, Technique::Stripes].map(barred), ["A1", "B1 D1 A2 C2 B3 A4"]);
}

#[test]
fn the_goal_is_the_technique_whose_lapses_wasted_most() {
    let grade = |shots| Grade::of(&given_up_after(shots), Player::First);
    let wandering = grade("A1 A2 A3 J1 J3 J5 A4");
    let finish = wandering.use_of(Technique::Finish).unwrap();
    assert_eq!((wandering.goal(), finish.kept, finish.chances), (Some(Technique::Finish), 3, 6));
    assert_eq!(grade("A2 B1 B3").goal(), Some(Technique::Corners));
    assert_eq!(grade("A1 A2 A3 A4").goal(), None);
}

#[test]
fn whoever_does_as_taught_fires_no_weak_shot_that_could_have_hit() {
    for rules in [Rules::Classic, Rules::International, Rules::Quick] {
        let (mut game, dice) =
            (Referee::solo(&Fleet::random(rules, "taught")).unwrap(), &mut dice(&["pupil"]));
        while !game.status().is_over() {
            let chart = game.battle().unwrap().chart(Player::First);
            let odds = Ai::odds(chart).unwrap();
            let taught = [Technique::Finish, Technique::Stripes, Technique::Fit].into_iter();
            let mut choices = taught.map(|it| it.allows(chart).iter().filter(|&cell| odds.at(cell) > 0.0));
            game.play(choices.find_map(|cells| cells.choose(dice)).unwrap()).unwrap();
        }
        assert_eq!(Grade::of(&game, Player::First).slips, [], "{rules}");
    }
}

#[test]
fn each_exercise_is_new_and_its_answers_are_borne_out_by_the_odds() {
    let mut boards = HashSet::new();
    for (technique, number) in
        Technique::ALL.into_iter().flat_map(|it| (0..Exercise::EACH).map(move |n| (it, n)))
    {
        let Exercise { chart, answers } = Exercise::of(technique, number);
        let odds = Ai::odds(&chart).unwrap();
        let holds_the_longest = |cell| ai::places(&chart, &|decks| decks.len() == 4 && decks.contains(cell));
        let such =
            |is_so: &dyn Fn(Cell) -> bool| chart.open().iter().filter(|&it| is_so(it)).collect::<Cells>();
        let least = answers.iter().map(|cell| odds.at(cell)).fold(1.0, f64::min);
        let right = match technique {
            Technique::Corners => such(&|cell| odds.at(cell) == 0.0),
            Technique::Fit => such(&|cell| holds_the_longest(cell) > Some(0)),
            Technique::Finish | Technique::Stripes => such(&|cell| odds.at(cell) >= least),
        };
        assert_eq!(names(answers), names(right), "{technique:?} on {chart}");
        assert!(boards.insert(chart.to_string()), "{chart} came twice");
    }
}

#[test]
fn tactics_are_named() {
    for (board, cell, tactic) in [
        ("XX./OO./...", "C1", Tactic::Win),
        ("X../OO./..X", "C2", Tactic::Block),
        ("XO./.X./..O", "A2", Tactic::Fork),
        ("XO./.../...", "A2", Tactic::LeadsToFork),
        ("O../.../...", "B2", Tactic::StopsFork),
        (".../.../...", "A1", Tactic::Safe),
        (".X./.O./...", "A1", Tactic::StopsFork),
    ] {
        let found = Tactic::by_full_search(board.parse().unwrap(), Player::First);
        assert_eq!(found, Some((cell.parse().unwrap(), tactic)), "{board}");
    }
}

#[test]
fn a_hint_never_throws_anything_away() {
    let dice = &mut dice(&["hints"]);
    for _ in 0..40 {
        let (mut marks, mut player) = (Marks::default(), Player::First);
        while let Some((cell, _)) = Tactic::by_full_search(marks, player) {
            let all = prospects(marks, player);
            let best = [Prospect::Win, Prospect::Draw, Prospect::Loss]
                .into_iter()
                .find(|best| all.iter().any(|(_, it)| it == best));
            assert!(all.contains(&(cell, best.unwrap())), "{cell} on {marks}");
            (marks, player) =
                (marks.with(player, marks.empty().iter().choose(dice).unwrap()), player.other());
        }
    }
}
