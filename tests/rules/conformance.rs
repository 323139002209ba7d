//! What holds in every position of every kind of game.

use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use seabattle::{Board, Cell, Cells, Error, Fleet, Player, Referee, Status};

use crate::{RULES, code};

fn openings(seed: u64) -> Vec<Referee> {
    let first = Player::BOTH[seed as usize % 2];
    let mut games = vec![Referee::tic_tac_toe(first)];
    for rules in RULES {
        let [one, other] = ["one", "other"].map(|side| Fleet::random(rules, &format!("{side} {seed}")));
        games.push(Referee::sea_battle(&one, &other, first).unwrap());
        games.push(Referee::solo(&one).unwrap());
    }
    games
}

/// Plays every kind of game at random to its end, and shows `check` each position.
fn in_every_position(check: impl Fn(&Referee)) {
    for seed in 0..4 {
        let mut dice = Pcg32::seed_from_u64(seed);
        for mut referee in openings(seed) {
            check(&referee);
            while let Some(&cell) = referee.legal_moves().iter().collect::<Vec<Cell>>().choose(&mut dice) {
                referee.play(cell).unwrap();
                check(&referee);
            }
        }
    }
}

#[test]
fn a_game_is_over_exactly_when_no_move_is_left() {
    in_every_position(|referee| assert_eq!(referee.status().is_over(), referee.legal_moves().is_empty()));
}

#[test]
fn the_listed_moves_are_taken_and_all_others_change_nothing() {
    in_every_position(|referee| {
        for cell in Cells::ALL.iter() {
            let mut tried = referee.clone();
            let taken = tried.play(cell).is_ok();
            assert_eq!(taken, referee.legal_moves().contains(cell), "{cell} in {}", referee.save());
            assert_eq!(taken, tried != *referee);
        }
    });
}

#[test]
fn a_move_is_noted_and_undo_takes_it_back() {
    in_every_position(|referee| {
        let Some(cell) = referee.legal_moves().first() else { return };
        let mut next = referee.clone();
        let outcome = next.play(cell).unwrap();
        let (last, earlier) = next.moves().split_last().unwrap();
        assert_eq!((Status::Turn(last.player), last.cell, last.outcome), (referee.status(), cell, outcome));
        assert_eq!(earlier, referee.moves());
        next.undo().unwrap();
        assert_eq!(next, *referee);
    });
}

#[test]
fn there_is_nothing_to_undo_before_the_first_move() {
    for mut referee in openings(0) {
        assert_eq!(referee.undo(), Err(Error::NothingToUndo));
    }
}

#[test]
fn a_saved_game_loads_as_it_was() {
    in_every_position(|referee| assert_eq!(Referee::load(&referee.save()).as_ref(), Ok(referee)));
}

#[test]
fn resigning_gives_the_game_to_the_other_player() {
    in_every_position(|referee| {
        for player in Player::BOTH {
            let mut resigned = referee.clone();
            if referee.status().is_over() {
                assert_eq!(code(resigned.resign(player)), "game-over");
            } else {
                resigned.resign(player).unwrap();
                assert_eq!(resigned.status(), Status::Won(player.other()));
                assert!(resigned.legal_moves().is_empty());
                assert_eq!(Referee::load(&resigned.save()).as_ref(), Ok(&resigned));
                resigned.undo().unwrap();
            }
            assert_eq!(resigned, *referee);
        }
    });
}

#[test]
fn a_view_can_be_written_and_read_back() {
    in_every_position(|referee| {
        for player in Player::BOTH {
            let view = referee.view(player);
            let text = view.board.to_string();
            assert_eq!(view.player, player);
            assert_eq!(Board::parse(&text, view.board.game()).unwrap().to_string(), text);
        }
    });
}

#[test]
fn a_view_tells_nothing_of_the_fleets_before_a_shot() {
    for (one, other) in openings(0).iter().zip(openings(2)) {
        assert_eq!(Player::BOTH.map(|side| one.view(side)), Player::BOTH.map(|side| other.view(side)));
    }
}
