use seabattle_engine::fixtures::fleet;
use seabattle_engine::referee::Referee;

use super::*;
use crate::store::{Challenge, Match, Seat, Seats, Solo};
use crate::table::review::Intent;
use crate::table::review::tests::{forfeited, solo, try_cell};
use crate::text::tests::words;

fn said(table: &ReviewTable) -> String {
    let Caption { headline, detail } = caption(&words("en"), table);
    format!("{headline} | {detail}")
}

#[test]
fn a_solved_puzzle_gives_the_reason() {
    let mut table = solo("A1 A2 A3 J1");
    table.act(Intent::Proceed);
    try_cell(&mut table, "A4");
    assert_eq!(said(&table), "Yes! A4 has 100% | This finishes the battleship.");
}

#[test]
fn giving_up_after_two_misses_earns_no_praise() {
    let table = solo("C1 H1");
    assert!(said(&table).starts_with("Too short to judge | "));
    assert_eq!(shots::figures(&words("en"), &table), None);
}

#[test]
fn a_forfeit_is_named() {
    for (cause, result) in [
        (ForfeitCause::Cheated, "You won by forfeit"),
        (ForfeitCause::Late, "You won on time"),
        (ForfeitCause::Left, "Unfinished"),
    ] {
        let facts = facts(&words("en"), &forfeited(cause));
        assert!(facts.starts_with(result), "{facts}");
    }
}

#[test]
fn the_answer_to_a_challenge_opens_on_its_score() {
    let mut referee = Referee::solo(&fleet()).unwrap();
    referee.replay(fleet().cells().iter()).unwrap();
    let seats = Seats([Seat::Local("Petya".into()), Seat::Nobody(Solo::Challenge(Challenge::default()))]);
    let table = ReviewTable::new(Match::new(seats, referee), true, None);
    assert!(said(&table).starts_with("Petya sank the fleet in 20"), "{}", said(&table));
}
