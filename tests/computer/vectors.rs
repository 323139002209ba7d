//! Seeded play is pinned here and, from the same file, in WebAssembly by `tests/node/vectors.test.js`.

use seabattle::{Ai, Cells, Fleet, Level, Player, Referee, Rules, Status};
use serde::{Deserialize, Serialize};

use crate::{chart_of, sink};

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
    /// The odds after ten shots, each times its cell's index, added up, in the bits of an `f64`.
    odds: String,
    /// Its moves for both sides.
    tic_tac_toe: String,
}

fn moves(game: &Referee) -> String {
    game.moves().iter().map(|played| played.cell.to_string()).collect::<Vec<_>>().join(" ")
}

fn replay(Vector { level, rules, seed, habits, .. }: Vector) -> Vector {
    let ai = Ai::new(level, &seed, &habits.parse().unwrap());
    let mut battle = sink(&ai, &Fleet::random(rules, &seed));
    let shots = moves(&battle);
    while battle.moves().len() > 10 {
        battle.undo().unwrap();
    }
    let odds = Ai::odds(&chart_of(&battle)).unwrap();
    let odds: f64 = Cells::ALL.iter().map(|cell| odds.at(cell) * cell.index() as f64).sum();
    let mut noughts = Referee::tic_tac_toe(Player::First);
    while let Status::Turn(player) = noughts.status() {
        noughts.play(ai.choose_move(&noughts.view(player)).unwrap()).unwrap();
    }
    let (fleet, odds) = (ai.place_fleet(rules).to_string(), format!("{:x}", odds.to_bits()));
    Vector {
        version: Ai::VERSION,
        level,
        rules,
        seed,
        habits,
        fleet,
        shots,
        odds,
        tic_tac_toe: moves(&noughts),
    }
}

#[test]
fn seeded_play_is_as_pinned() {
    let pinned = include_str!("vectors.jsonl");
    let replayed = pinned.lines().map(|line| replay(serde_json::from_str(line).unwrap()));
    let played: String = replayed.map(|vector| serde_json::to_string(&vector).unwrap() + "\n").collect();
    assert!(played.lines().eq(pinned.lines()), "if this is meant, raise Ai::VERSION and pin:\n{played}");
}
