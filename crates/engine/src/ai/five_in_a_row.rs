//! The four levels at five in a row. The search itself is in the crate `seabattle-five`.

use rand::Rng;
use seabattle_five::Side::{Mover, Waiting};
use seabattle_five::weights::{APPEAL_UNIT, Weights};
use seabattle_five::{Board, Spot, Spots, Threat};

use super::Level;
use super::random::{any_of, by_weight, fraction};
use crate::chance::Dice;
use crate::game::Player;
use crate::grid::{Cell, Cells};
use crate::marks::Marks;

/// How many positions the admiral looks at for a move.
pub const ADMIRALS_NODES: u32 = 360_000;
const CAPTAINS_NODES: u32 = 600;
/// How often the cadet notices that the other side has four.
const CADETS_CARE: f64 = 0.4;

/// It is `player`'s turn, and the game is not over.
pub(super) fn choose(level: Level, marks: Marks, player: Player, dice: &mut Dice) -> Cell {
    let board = &mut board_of(marks, player);
    opening(marks, dice).unwrap_or_else(|| match level {
        Level::Cadet => cadet(board, dice),
        Level::Mate => mate(board, dice),
        Level::Captain => search(board, CAPTAINS_NODES, dice),
        Level::Admiral => search(board, ADMIRALS_NODES, dice),
    })
}

/// The admiral's move, with another allowance of positions. There is none if `player` cannot be to move.
pub fn best_within(nodes: u32, marks: Marks, player: Player, dice: &mut Dice) -> Option<Cell> {
    marks.check_turn(player).ok()?;
    opening(marks, dice).or_else(|| Some(search(&mut board_of(marks, player), nodes, dice)))
}

pub fn board_of(marks: Marks, mover: Player) -> Board<'static> {
    let spots = |player| marks.of(player).iter().map(spot_of).collect();
    Board::new(spots(mover), spots(mover.other()), Weights::fitted())
}

pub(crate) fn spot_of(cell: Cell) -> Spot {
    Spot::at(cell.column() as usize, cell.row() as usize).expect("the board is the whole grid")
}

pub(crate) fn cell_of(spot: Spot) -> Cell {
    Cell::at(spot.column() as i32, spot.row() as i32).expect("the board is the whole grid")
}

/// The first mark goes in or next to the middle, and the second next to the first, no further from the middle.
fn opening(marks: Marks, dice: &mut Dice) -> Option<Cell> {
    let (middle, marked) = (Cell::at(7, 7)?, marks.game().cells() - marks.empty());
    let apart =
        |one: Cell, other: Cell| (one.column() - other.column()).abs().max((one.row() - other.row()).abs());
    let first = marked.first().unwrap_or(middle);
    let suits =
        |&cell: &Cell| apart(cell, first) <= 1 && apart(cell, middle) <= (apart(first, middle) - 1).max(1);
    (marked.len() < 2).then(|| any_of(marks.empty().iter().filter(suits).collect::<Cells>(), dice))
}

/// It finishes its own five, but builds at random and never looks at the other side's threes.
fn cadet(board: &Board, dice: &mut Dice) -> Cell {
    let blocks = if fraction(dice) < CADETS_CARE { board.making(Waiting, Threat::Five) } else { Spots::NONE };
    let grows = board.near().filter(|&spot| board.threat(Mover, spot) > Threat::None).collect();
    let grows = if fraction(dice) < 0.5 { grows } else { Spots::NONE };
    let spots =
        first_with_any([board.making(Mover, Threat::Five), blocks, grows, board.near(), board.empty()]);
    any_of(spots.map(cell_of).collect::<Cells>(), dice)
}

/// It answers each four and open three as it comes, and otherwise goes by the look of a spot.
fn mate(board: &Board, dice: &mut Dice) -> Cell {
    let spots = first_with_any([
        board.making(Mover, Threat::Five),
        board.making(Waiting, Threat::Five),
        board.making(Mover, Threat::OpenFour),
        if board.can_make(Waiting, Threat::OpenFour) { board.blocks_of_open_fours() } else { Spots::NONE },
        board.making(Waiting, Threat::OpenFour),
        board.near(),
        board.empty(),
    ]);
    let liking = |spot| libm::exp(f64::from(board.appeal(spot)) / f64::from(APPEAL_UNIT));
    let place = by_weight(&spots.map(liking).collect::<Vec<_>>(), dice).unwrap_or_default();
    cell_of({ spots }.nth(place).expect("the board is not full"))
}

fn first_with_any<const N: usize>(choices: [Spots; N]) -> Spots {
    choices.into_iter().find(|spots| !spots.is_empty()).unwrap_or_default()
}

fn search(board: &mut Board, nodes: u32, dice: &mut Dice) -> Cell {
    cell_of(seabattle_five::choose(board, nodes, dice.next_u64()).expect("the board is not full").spot)
}
