//! The squares of tic-tac-toe lie as the digits of a numeric keypad do.

use seabattle_engine::grid::Cell;
use seabattle_engine::marks::LineGame;

/// On a larger board the squares have no keys, and are too small for a finger to be sure of.
pub fn has_keypad(game: LineGame) -> bool {
    game == LineGame::TicTacToe
}

pub fn key_of(square: Cell) -> u32 {
    (7 - 3 * square.row() + square.column()) as u32
}

pub fn square_of(digit: u32) -> Option<Cell> {
    LineGame::TicTacToe.cells().iter().find(|&square| key_of(square) == digit)
}
