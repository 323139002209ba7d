//! The board and the proofs, against plain counting on positions from seeded games.

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg32;

use crate::Side::{Mover, Waiting};
use crate::weights::Weights;
use crate::{Board, Spot, Spots, Threat, WON, choose, forced_win, is_lost};

/// The mover's marks, and the other side's.
type Position = [Spots; 2];

fn board([movers, others]: Position) -> Board<'static> {
    Board::new(movers, others, Weights::fitted())
}

fn after([movers, others]: Position, spot: Spot) -> Position {
    [others, movers | spot.into()]
}

fn makes_five(own: Spots, spot: Spot) -> bool {
    let run = |across: isize, down: isize| {
        let step = |far: isize| {
            Spot::at(
                spot.column().checked_add_signed(far * across)?,
                spot.row().checked_add_signed(far * down)?,
            )
        };
        (1..).take_while(|&far| step(far).is_some_and(|it| own.contains(it))).count()
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)]
        .into_iter()
        .any(|(across, down)| run(across, down) + run(-across, -down) >= 4)
}

fn fives([own, others]: Position) -> Spots {
    (Spots::ALL - own - others).filter(|&spot| makes_five(own, spot)).collect()
}

/// Every position of some careless games, which start anywhere on the board. None has a five yet.
fn positions(games: u64) -> Vec<Position> {
    let mut all = Vec::new();
    for seed in 0..games {
        let dice = &mut Pcg32::seed_from_u64(seed);
        let mut position = [Spots::NONE, Spots::ALL.choose(dice).unwrap().into()];
        loop {
            all.push(position);
            let board = board(position);
            match board.ranked(board.near()).take(5).choose(dice) {
                Some(spot) if !makes_five(position[0], spot) => position = after(position, spot),
                _ => break,
            }
        }
    }
    all
}

#[test]
fn fives_and_fours_are_those_that_counting_finds() {
    for position @ [own, others] in positions(12) {
        let board = board(position);
        assert_eq!(board.making(Mover, Threat::Five), fives(position));
        assert_eq!(board.making(Waiting, Threat::Five), fives([others, own]));
        for spot in board.near().filter(|_| fives(position).is_empty()) {
            let made = fives([own | spot.into(), others]);
            assert_eq!(board.fives_after(Mover, spot), made);
            assert_eq!(board.fours(Mover).contains(spot), !made.is_empty());
            assert_eq!(board.threat(Mover, spot) == Threat::OpenFour, made.size() > 1);
        }
    }
}

#[test]
fn playing_and_taking_back_give_the_board_that_is_made_afresh() {
    let facts = |board: &Board| {
        let spots: Vec<_> =
            board.empty().map(|it| (board.shapes(Mover, it), board.shapes(Waiting, it))).collect();
        (spots, board.score(), board.near(), board.fours(Mover), board.fours(Waiting))
    };
    for position in positions(8) {
        let mut kept = board(position);
        let spot = kept.near().last().unwrap();
        kept.play(spot);
        assert_eq!(facts(&kept), facts(&board(after(position, spot))));
        kept.undo();
        assert_eq!(facts(&kept), facts(&board(position)));
    }
}

/// Whether the mover wins by fours alone, with at most `fours` of them, by counting.
fn wins_by_fours(position @ [own, others]: Position, fours: u32) -> bool {
    let must_block = fives([others, own]);
    let tries = if must_block.is_empty() { board(position).fours(Mover) } else { must_block };
    let wins = |spot: Spot| {
        let next = after(position, spot);
        let blocks = fives([next[1], next[0]]);
        fives(next).is_empty()
            && blocks.first().is_some_and(|block| wins_by_fours(after(next, block), fours - 1))
    };
    !fives(position).is_empty() || (fours > 0 && { tries }.any(wins))
}

#[test]
fn every_move_that_is_not_a_defence_loses() {
    let mut checked = 0;
    for position in positions(10).into_iter().filter(|&position| fives(position).is_empty()) {
        let board = board(position);
        for spot in board.defences().map_or(Spots::NONE, |defences| board.near() - defences) {
            assert!(wins_by_fours(after(position, spot), 2), "{position:?} {spot:?}");
            checked += 1;
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn a_proved_win_ends_in_five_and_outlasts_every_reply() {
    let mut long = 0;
    for position in positions(15) {
        let Some(line) = forced_win(&mut board(position), 2000) else { continue };
        let (last, earlier) = line.split_last().unwrap();
        let end = earlier.iter().fold(position, |position, &spot| {
            assert!(!(position[0] | position[1]).contains(spot) && !makes_five(position[0], spot));
            after(position, spot)
        });
        assert!(earlier.len() % 2 == 0 && fives(end).contains(*last));
        if line.len() > 5 {
            long += 1;
            let board = &mut board(after(position, line[0]));
            assert!(is_lost(board, 100_000) && !board.can_make(Mover, Threat::Five));
            for reply in board.empty() {
                board.play(reply);
                assert!(forced_win(board, 100_000).is_some(), "{position:?} {reply:?}");
                board.undo();
            }
        }
    }
    assert!(long > 10, "{long}");
}

#[test]
fn the_search_keeps_to_its_allowance_and_takes_and_blocks_fives() {
    for position @ [own, others] in positions(15) {
        let choice = choose(&mut board(position), 300, 1).unwrap();
        let due = [fives(position), fives([others, own]), Spots::ALL - own - others];
        assert!(due.into_iter().find(|spots| !spots.is_empty()).unwrap().contains(choice.spot));
        assert!(choice.nodes <= 300 && (choice.score > WON || fives(position).is_empty()));
    }
}
