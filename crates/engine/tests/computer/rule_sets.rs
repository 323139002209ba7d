//! The computer plays from the rules' data alone.

use std::collections::HashSet;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use seabattle_engine::{Ai, Cell, Cells, Chart, Fleet, Level, Player, Referee, Rules, Spacing};

use crate::{ai, chart, chart_of, draw_rules, sink, view};

/// Each level sinks the next one's fleet.
fn play_every_level(rules: Rules) {
    for (level, placer) in Level::ALL.into_iter().zip(Level::ALL.into_iter().cycle().skip(1)) {
        let fleet = ai(placer, rules).place_fleet(rules);
        assert!(fleet.is_complete() && fleet.rules() == rules, "{placer} under {rules}");
        assert!(chart_of(&sink(&ai(level, rules), &fleet)).is_finished(), "{level} under {rules}");
    }
}

#[test]
fn every_level_plays_drawn_rule_sets_to_the_end() {
    let mut dice = Pcg32::seed_from_u64(3);
    for spacing in Spacing::ALL.into_iter().cycle().take(45) {
        play_every_level(draw_rules(&mut dice, 10, Rules::MOST_SHIPS, spacing));
    }
}

#[test]
fn every_level_plays_fleets_that_barely_fit() {
    for rules in [
        "8x8 4,3,3,2,2,2,1,1,1,1 apart again",
        "6x6 6,6,6,6,6,6 touching salvo",
        "6x6 1,1,1,1,1,1,1,1,1 apart single",
        "7x7 5,4,4,3,3,2,2,1,1 corners salvo",
        "8x8 6,6,6,6,6,6,6,6,6,6 touching single",
        "9x9 6,6,5,5,4,4,3,3,3 corners single",
        "10x10 6,6,6,6,6,5,5 apart again",
    ] {
        let rules = rules.parse().unwrap();
        play_every_level(rules);
        let decks: f64 = Ai::odds(&Chart::new(rules)).unwrap().values().iter().sum();
        assert!((decks - rules.lengths().iter().sum::<usize>() as f64).abs() < 0.5, "{decks} under {rules}");
    }
}

#[test]
fn a_salvo_has_as_many_cells_as_were_asked_for_and_no_more_than_a_turn_can() {
    let opening = view(&Chart::new(Rules::Salvo));
    let crowded = view(&chart(Rules::Salvo, "55555/4444/333/333/x../", "o"));
    for ai in Level::ALL.map(|level| ai(level, 1)) {
        for shots in 1..=5 {
            assert_eq!(ai.choose_salvo(&opening, shots).unwrap().into_iter().collect::<Cells>().len(), shots);
        }
        let last: HashSet<Cell> = ai.choose_salvo(&crowded, 2).unwrap().into_iter().collect();
        assert_eq!(last, ["B5", "C5"].map(|cell| cell.parse().unwrap()).into());
        for (view, shots) in
            [(&opening, 0), (&opening, 6), (&crowded, 3), (&view(&Chart::new(Rules::Classic)), 2)]
        {
            assert_eq!(ai.choose_salvo(view, shots).unwrap_err().code(), "bad-input");
        }
    }
}

#[test]
fn an_opening_salvo_is_spread_out_though_the_likeliest_cells_lie_together() {
    let game = Referee::solo(&Fleet::random(Rules::Salvo, "spread")).unwrap();
    for (level, seed) in
        [Level::Captain, Level::Admiral].into_iter().flat_map(|level| [(level, 1), (level, 2)])
    {
        let salvo = ai(level, seed).choose_salvo(&game.view(Player::First), 5).unwrap();
        let steps = |one: &Cell, other: &Cell| {
            one.row().abs_diff(other.row()) + one.column().abs_diff(other.column())
        };
        assert!(salvo.iter().all(|one| salvo.iter().all(|other| steps(one, other) != 1)), "{salvo:?}");
    }
}
