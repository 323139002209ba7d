//! Each version's seeded play is pinned here, and the present one's also in WebAssembly, from the same file, by
//! `tests/node/vectors.test.js`.

use serde::{Deserialize, Serialize};

use super::{Ai, Level};
use crate::game::{Player, Status};
use crate::games::Board;
use crate::referee::Referee;
use crate::sea_battle::{Fleet, Rules};

/// How many turns are played before the odds are taken.
const TURNS_BEFORE_ODDS: usize = 3;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Vector {
    version: u32,
    level: Level,
    rules: Rules,
    seed: String,
    habits: String,
    /// The computer's own.
    fleet: String,
    /// At `Fleet::random` of the same seed.
    shots: String,
    /// The odds early in that game, added up with a factor for each cell, in the bits of an `f64`. The odds have
    /// no versions, so only the present one pins them.
    #[serde(skip_serializing_if = "Option::is_none")]
    odds: Option<String>,
    /// Its moves for both sides.
    tic_tac_toe: String,
}

fn play_out(ai: &Ai, mut game: Referee) -> Referee {
    while let Status::Turn(player) = game.status() {
        game.play_salvo(&ai.choose_salvo(&game.view(player), game.shots_due()).unwrap()).unwrap();
    }
    game
}

fn moves(game: &Referee) -> String {
    game.moves().iter().map(|played| played.cell.to_string()).collect::<Vec<_>>().join(" ")
}

fn early_odds(mut battle: Referee, rules: Rules) -> String {
    while battle.salvos().count() > TURNS_BEFORE_ODDS {
        battle.undo().unwrap();
    }
    let Board::SeaBattle(chart) = battle.view(Player::First).board else { panic!("not a sea battle") };
    let odds = Ai::odds(&chart).unwrap();
    let sum: f64 =
        rules.cells().iter().zip(0..).map(|(cell, factor)| odds.at(cell) * f64::from(factor)).sum();
    format!("{:x}", sum.to_bits())
}

fn replay(pinned: Vector) -> Vector {
    let ai =
        Ai::of_version(pinned.version, pinned.level, &pinned.seed, &pinned.habits.parse().unwrap()).unwrap();
    let battle = play_out(&ai, Referee::solo(&Fleet::random(pinned.rules, &pinned.seed)).unwrap());
    Vector {
        fleet: ai.place_fleet(pinned.rules).to_string(),
        shots: moves(&battle),
        odds: (pinned.version == Ai::VERSION).then(|| early_odds(battle, pinned.rules)),
        tic_tac_toe: moves(&play_out(&ai, Referee::tic_tac_toe(Player::First))),
        ..pinned
    }
}

fn assert_pinned(pinned: &str, advice: &str) {
    let replayed = pinned.lines().map(|line| replay(serde_json::from_str(line).unwrap()));
    let played: String = replayed.map(|vector| serde_json::to_string(&vector).unwrap() + "\n").collect();
    assert!(played.lines().eq(pinned.lines()), "{advice}:\n{played}");
}

#[test]
fn version_2_plays_as_it_was_released() {
    assert_pinned(
        include_str!("../../tests/computer/vectors-v2.jsonl"),
        "a released version may never change",
    );
}

#[test]
fn the_present_version_plays_as_pinned() {
    let advice = "if this is meant and the version is released, freeze it and add another; else pin";
    assert_pinned(include_str!("../../tests/computer/vectors.jsonl"), advice);
}

#[test]
fn an_unknown_version_has_no_engine() {
    for version in [0, 1, Ai::VERSION + 1] {
        assert!(Ai::of_version(version, Level::Mate, "", &Default::default()).is_none());
    }
}
