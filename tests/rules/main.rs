//! The rules of both games, tested through the crate's public interface alone.

mod conformance;
mod model;
mod notation;
mod random_fleet;
mod record;
mod refusals;
mod tree;

use proptest::test_runner::{Config, RngSeed};
use seabattle::{Cell, Fleet, Player, Referee, Result, Rules};

const FLEET: &str = "A1-A4 A6-A8 J8-J10 A10-B10 D10-E10 G10-H10 F2 E4 I6 G7";
const INTERNATIONAL_FLEET: &str = "A1-E1 A2-D2 A3-C3 J8-J10 F6-G6";
const RULES: [Rules; 2] = [Rules::Classic, Rules::International];

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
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

/// Makes a property test try the same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
