//! The rules of every game, tested through the crate's public interface alone.

mod conformance;
mod five_in_a_row;
mod grid;
mod house_rules;
mod model;
mod notation;
mod pasted;
mod random_fleet;
mod record;
mod refusals;
mod salvo;
mod tree;
mod whole_games;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use seabattle_engine::{Cell, Fleet, Player, Referee, Result, Rules, Spacing, Turns};

const FLEET: &str = "A1-A4 A6-A8 J8-J10 A10-B10 D10-E10 G10-H10 F2 E4 I6 G7";
const INTERNATIONAL_FLEET: &str = "A1-E1 A2-D2 A3-C3 J8-J10 F6-G6";
const RULES: [Rules; 4] = Rules::PRESETS;

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(cell).collect()
}

fn classic(text: &str) -> Result<Fleet> {
    Fleet::parse(text, Rules::Classic)
}

/// A classic battle in which both sides have [`FLEET`].
fn battle() -> Referee {
    let fleet = classic(FLEET).unwrap();
    Referee::sea_battle(&fleet, &fleet, Player::First).unwrap()
}

fn played(mut referee: Referee, moves: &str) -> Referee {
    for name in moves.split_whitespace() {
        referee.play(cell(name)).unwrap();
    }
    referee
}

/// The code of a refusal, or "ok".
fn code<T>(result: Result<T>) -> &'static str {
    result.map_or_else(|error| error.code(), |_| "ok")
}

/// Any rule set whose fleet fits. Ships are taken off until it does, so many only just fit.
fn any_rules() -> impl Strategy<Value = Rules> {
    let lengths = prop::collection::vec(1..=Rules::LONGEST_SHIP, 1..=Rules::MOST_SHIPS);
    let (spacing, turns) = (prop::sample::select(&Spacing::ALL[..]), prop::sample::select(&Turns::ALL[..]));
    let drawn = (Rules::SIZES, lengths, spacing, turns).prop_map(|(size, lengths, spacing, turns)| {
        let with = |ships| Rules::new(size, &lengths[..ships], spacing, turns).ok();
        (1..=lengths.len()).rev().find_map(with).expect("one ship always fits")
    });
    prop_oneof![1 => prop::sample::select(&RULES[..]), 9 => drawn]
}

/// Makes a property test try the same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
