//! Salvos: all aimed, then answered in order.

use seabattle_engine::Outcome::{Hit, Miss, Sunk};
use seabattle_engine::{Fleet, Player, Referee, Status};

use crate::{battle, cell, cells, code};

fn fleet() -> Fleet {
    Fleet::parse("A1-C1 A3-B3 F6", "6x6 3,2,1 apart salvo".parse().unwrap()).unwrap()
}

fn fired(salvos: &[&str]) -> Referee {
    let mut referee = Referee::sea_battle(&fleet(), &fleet(), Player::First).unwrap();
    for salvo in salvos {
        referee.play_salvo(&cells(salvo)).unwrap();
    }
    referee
}

#[test]
fn the_shot_that_comes_last_in_a_salvo_is_the_one_that_sinks() {
    assert_eq!(fired(&[]).play_salvo(&cells("B3 E2 A3")).unwrap(), [Hit, Miss, Sunk]);
}

#[test]
fn each_ship_lost_costs_its_owner_a_shot() {
    let referee = fired(&["F6 A3 B3"]);
    assert_eq!((referee.status(), referee.shots_due()), (Status::Turn(Player::Second), 1));
    assert_eq!(fired(&["F6 A3 B3", "E1"]).shots_due(), 3);
}

#[test]
fn a_salvo_that_wins_is_answered_to_its_end() {
    let mut referee = fired(&["F6 A3 B3", "E1", "A1 B1 E5", "E2"]);
    assert_eq!(referee.play_salvo(&cells("C1 D4 D5")).unwrap(), [Sunk, Miss, Miss]);
    assert_eq!(referee.status(), Status::Won(Player::First));
    assert_eq!(Referee::load(&referee.save()), Ok(referee));
}

#[test]
fn a_solo_salvo_is_the_whole_fleet_or_the_cells_that_are_left() {
    let fleet = Fleet::parse("A1 B1 C1 D1 F6", "6x6 1,1,1,1,1 touching salvo".parse().unwrap()).unwrap();
    let mut referee = Referee::solo(&fleet).unwrap();
    let mut sizes = Vec::new();
    while !referee.status().is_over() {
        let salvo: Vec<_> = referee.legal_moves().iter().take(referee.shots_due()).collect();
        sizes.push(referee.play_salvo(&salvo).unwrap().len());
    }
    assert_eq!(sizes, [5, 5, 5, 5, 5, 5, 5, 1]);
}

#[test]
fn the_foremost_fault_of_a_salvo_wins() {
    let mut referee = fired(&["E1 E2 E3", "E1 E2 E3"]);
    for (salvo, expected) in [
        ("", "bad-input"),
        ("G1 E1", "bad-input"),
        ("G1 E1 E1", "bad-input"),
        ("E1 A1 G1", "off-board"),
        ("A1 A2 E1", "already-played"),
    ] {
        assert_eq!(code(referee.play_salvo(&cells(salvo))), expected, "{salvo}");
    }
    assert_eq!(code(referee.play(cell("A1"))), "bad-input");
    referee.resign(Player::First).unwrap();
    assert_eq!(
        [code(referee.play(cell("A1"))), code(referee.play_salvo(&cells("A1 A2 E1")))],
        ["game-over"; 2]
    );
}

#[test]
fn other_rules_take_a_salvo_of_one() {
    assert_eq!(battle().play_salvo(&cells("F2")).unwrap(), [Sunk]);
    assert_eq!(code(battle().play_salvo(&cells("F2 E4"))), "bad-input");
}

#[test]
fn a_record_may_not_stop_within_a_salvo() {
    let record = fired(&["E1 E2 E3"]).save();
    assert_eq!(code(Referee::load(&record.replace(" E3", ""))), "bad-record");
}
