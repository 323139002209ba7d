//! Which refusal is given where several apply.

use seabattle_engine::{Board, Cell, Fleet, Player, Referee, Rules, Ship};

use crate::{FLEET, INTERNATIONAL_FLEET, battle, cell, classic, code, played};

#[test]
fn the_foremost_fault_of_a_fleet_wins_wherever_it_stands() {
    let faults = [
        ("bad-input", "C5-D6"),
        ("off-board", "A11"),
        ("no-such-ship", "A10-E10"),
        ("overlap", "F3 F3"),
        ("touching", "J1-J2 I3-I4"),
    ];
    for (rank, (expected, ships)) in faults.iter().enumerate() {
        assert_eq!(code(classic(ships)), *expected);
        for (_, lesser) in &faults[rank + 1..] {
            assert_eq!(code(classic(&format!("{ships} {lesser}"))), *expected, "{ships} {lesser}");
            assert_eq!(code(classic(&format!("{lesser} {ships}"))), *expected, "{lesser} {ships}");
        }
    }
}

#[test]
fn the_foremost_fault_of_one_ship_wins() {
    assert_eq!(code(classic("A1-B12")), "bad-input");
    assert_eq!(code(classic("A1-A11")), "off-board");
    assert_eq!(code(classic("A1-D1 A1-A4")), "no-such-ship");
    assert_eq!(code(classic("A1 C2 A2-C2")), "overlap");
}

#[test]
fn text_over_the_limit_is_too_large_whatever_it_holds() {
    let at_limit = format!("A1{}", " ".repeat((4 << 20) - 2));
    assert_eq!(at_limit.parse(), Ok(cell("A1")));
    let over = at_limit + "?";
    assert_eq!(code(over.parse::<Cell>()), "too-large");
    assert_eq!(code(over.parse::<Ship>()), "too-large");
    assert_eq!(code(over.parse::<Rules>()), "too-large");
    assert_eq!(code(classic(&over)), "too-large");
    assert_eq!(code(Referee::load(&over)), "too-large");
    for (board, game) in [(&*over, "classic"), (&over, "tic-tac-toe"), (&over, "chess"), ("", &over)] {
        assert_eq!(code(Board::parse(board, game)), "too-large");
    }
}

#[test]
fn a_battle_needs_whole_fleets_of_one_rule_set() {
    let (whole, part) = (classic(FLEET).unwrap(), classic("A1").unwrap());
    let foreign = Fleet::parse(INTERNATIONAL_FLEET, Rules::International).unwrap();
    let start = |one, other| code(Referee::sea_battle(one, other, Player::First));
    assert_eq!([start(&whole, &part), start(&part, &whole)], ["fleet-incomplete"; 2]);
    assert_eq!([start(&whole, &foreign), start(&foreign, &part)], ["bad-input"; 2]);
    assert_eq!(code(Referee::solo(&part)), "fleet-incomplete");
}

#[test]
fn a_move_is_off_the_board_before_it_is_late_before_it_is_repeated() {
    let mut referee = played(Referee::tic_tac_toe(Player::First), "A1 A2 B1 B2");
    assert_eq!(code(referee.play(cell("A1"))), "already-played");
    referee.play(cell("C1")).unwrap();
    assert_eq!(code(referee.play(cell("A1"))), "game-over");
    assert_eq!(code(referee.play(cell("D1"))), "off-board");
}

#[test]
fn water_beside_a_sunk_ship_may_be_played_and_is_a_miss() {
    let referee = played(battle(), "F2 F1");
    assert!(referee.view(Player::First).board.to_string().starts_with(".....o..../.....1..../"));
}

#[test]
fn wrecks_that_break_the_rules_make_a_board_impossible() {
    for top in
        ["1.1.1.1.1.", "44444.....", "333.......  /...1......", "22x.......", "2.2.......", "55555....."]
    {
        let rows = top.split('/').count();
        let board = top.to_owned() + &"/..........".repeat(10 - rows);
        assert_eq!(code(Board::parse(&board, "classic")), "impossible-board", "{top}");
    }
}
