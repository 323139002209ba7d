use super::*;
use crate::sea_battle::Fleet;

/// Records shots written as `A1 miss, B1 hit, C1 B1-C1`, one at a time, and stops at a refusal.
fn solo(rules: &str, shots: &str) -> Result<Battle> {
    let mut battle = Battle::solo(rules.parse()?);
    for shot in shots.split(", ") {
        let (cell, answer) = shot.split_once(' ').unwrap();
        let answer = match answer {
            "miss" => Answer::Miss,
            "hit" => Answer::Hit,
            ship => Answer::Sunk(ship.parse()?),
        };
        let before = battle.clone();
        battle.record(&[cell.parse()?], &[answer]).inspect_err(|_| assert_eq!(battle, before))?;
    }
    Ok(battle)
}

#[test]
fn an_answer_that_cannot_be_true_is_refused() {
    const TWO_SHIPS: &str = "6x6 3,1 apart again";
    for (lie, rules, shots) in [
        ("the ship sunk is elsewhere", TWO_SHIPS, "A1 C3"),
        ("a deck was never hit", TWO_SHIPS, "A1 hit, B1 A1-C1"),
        ("a deck was a miss", TWO_SHIPS, "A1 miss, B1 hit, C1 A1-C1"),
        ("no ship is that long", TWO_SHIPS, "A1 hit, B1 A1-B1"),
        ("that ship is sunk already", TWO_SHIPS, "A1 A1, C3 C3"),
        ("the ship is off the board", TWO_SHIPS, "E1 hit, F1 E1-G1"),
        ("a hit touches a wreck", TWO_SHIPS, "A1 A1, B2 hit"),
        ("a wreck touches a hit", TWO_SHIPS, "B2 hit, A1 A1"),
        ("two wrecks touch", "6x6 1,1 corners again", "A1 A1, A2 A2"),
        ("hits meet at a corner", "classic", "A1 hit, B2 hit"),
        ("the longest ship is hit all over", TWO_SHIPS, "A1 hit, B1 hit, C1 hit"),
        ("a ship that is hit has no room", TWO_SHIPS, "A1 hit, B1 miss, A2 miss"),
        ("a boat is hit and floats", "6x6 1,1 touching single", "A1 hit"),
        ("there are more hits than decks", "6x6 2,2 touching single", "A1 hit, C3 hit, E5 hit"),
        (
            "a ship has no place left",
            "6x6 6 apart again",
            "A1 miss, B2 miss, C3 miss, D4 miss, E5 miss, F6 miss",
        ),
    ] {
        assert_eq!(solo(rules, shots), Err(Error::ImpossibleBoard), "{lie}");
        if let Some((earlier, _)) = shots.rsplit_once(", ") {
            assert!(solo(rules, earlier).is_ok(), "{lie}");
        }
    }
}

#[test]
fn nobody_can_answer_miss_until_the_shots_run_out() {
    let mut battle = Battle::solo("6x6 1,1,1 touching single".parse().unwrap());
    let cells = battle.rules().cells().iter();
    let misses = cells.take_while(|&cell| battle.record(&[cell], &[Answer::Miss]).is_ok());
    assert_eq!(misses.count(), 36 - 3);
}

#[test]
fn a_salvo_is_refused_whole() {
    let mut battle = Battle::new("6x6 2,1 apart salvo".parse().unwrap(), Player::Second);
    let before = battle.clone();
    let cells = ["A1", "B2"].map(|name| name.parse().unwrap());
    assert_eq!(battle.record(&cells, &[Answer::Hit, Answer::Hit]), Err(Error::ImpossibleBoard));
    assert_eq!(battle.record(&cells, &[Answer::Hit]).unwrap_err().code(), "bad-input");
    assert_eq!(battle.record(&cells[..1], &[Answer::Hit]).unwrap_err().code(), "bad-input");
    assert_eq!(battle, before);
}

#[test]
fn the_answers_of_a_real_fleet_are_always_taken() {
    for name in ["classic", "international", "quick", "salvo", "6x6 6,3,2,2,1,1 corners salvo"] {
        let rules = name.parse().unwrap();
        for seed in 0..10 {
            let fleets = ["one", "other"].map(|side| Fleet::random(rules, &format!("{side} {seed}")));
            let mut battle = Battle::new(rules, Player::First);
            while let Status::Turn(shooter) = battle.status() {
                let chart = battle.chart(shooter);
                let mut cells: Vec<Cell> = chart.unfired().iter().collect();
                cells.sort_by_key(|cell| (cell.index() + seed) * 37 % 101);
                cells.truncate(battle.moves_due());
                let answers = fleets[shooter.other().index()].answers(chart.fired(), &cells);
                assert_eq!(battle.record(&cells, &answers), Ok(()), "{name}, seed {seed}");
            }
            assert_eq!(battle.moves_due(), 0);
        }
    }
}
