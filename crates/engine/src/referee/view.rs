use std::fmt;

use crate::error::{Result, within_limit};
use crate::game::Player;
use crate::grid::notation::is_space;
use crate::sea_battle::Chart;
use crate::tic_tac_toe::{Marks, TicTacToe};

/// All that one player may know, and all that the computer is ever given.
///
/// ```
/// use seabattle_engine::{Board, Player, Referee, View};
///
/// let view = View { player: Player::First, board: Board::parse(".../.../...", "tic-tac-toe")? };
/// assert_eq!(view, Referee::tic_tac_toe(Player::First).view(Player::First));
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub player: Player,
    pub board: Board,
}

/// The board that a player moves on.
///
/// ```
/// use seabattle_engine::Board;
///
/// let board = Board::parse("x . o\n. x .\n. . o", "tic-tac-toe")?;
/// assert_eq!(board.to_string(), "X.O/.X./..O");
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Board {
    SeaBattle(Chart),
    TicTacToe(Marks),
}

impl Board {
    /// `game` is a rule set, or `tic-tac-toe`.
    pub fn parse(text: &str, game: &str) -> Result<Self> {
        within_limit(text)?;
        if within_limit(game)?.trim_matches(is_space).eq_ignore_ascii_case(TicTacToe::NAME) {
            return text.parse().map(Self::TicTacToe);
        }
        Chart::parse(text, game.parse()?).map(Self::SeaBattle)
    }

    pub fn game(&self) -> String {
        match self {
            Self::SeaBattle(chart) => chart.rules().name(),
            Self::TicTacToe(_) => TicTacToe::NAME.into(),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::SeaBattle(chart) => chart.fmt(f),
            Self::TicTacToe(marks) => marks.fmt(f),
        }
    }
}
