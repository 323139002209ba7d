use std::{fmt, str::FromStr};

use super::LineGame;
use crate::error::{Error, Result, within_limit};
use crate::game::{Player, Status};
use crate::grid::notation::{BoardFault, read_loosely, write_board};
use crate::grid::{Cell, Cells};

/// From one cell of a line to the next: across, down and along both diagonals.
const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The crosses and noughts on a board. Text is read as the 3×3 one.
///
/// ```
/// use seabattle_engine::{Marks, Player};
///
/// let marks: Marks = "X.O/.X./...".parse()?;
/// assert_eq!((marks.of(Player::First).len(), marks.empty().len()), (2, 6));
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks {
    game: LineGame,
    by_player: [Cells; 2],
}

impl Marks {
    /// The empty board.
    pub fn new(game: LineGame) -> Self {
        Self { game, by_player: [Cells::NONE; 2] }
    }

    pub fn game(self) -> LineGame {
        self.game
    }

    pub fn of(self, player: Player) -> Cells {
        self.by_player[player.index()]
    }

    pub fn empty(self) -> Cells {
        self.game.cells() - self.by_player[0] - self.by_player[1]
    }

    pub fn with(mut self, player: Player, cell: Cell) -> Self {
        self.by_player[player.index()] |= cell.into();
        self
    }

    /// The winning lines of `player`, each at its full length. One mark can complete several.
    pub fn lines(self, player: Player) -> impl Iterator<Item = Cells> {
        let (own, length) = (self.of(player), self.game.winning_length());
        let next =
            move |cell: Cell, (columns, rows)| cell.offset(columns, rows).filter(|&next| own.contains(next));
        let starts = if own.len() < length { Cells::NONE } else { own };
        starts.iter().flat_map(move |first| {
            let ways = DIRECTIONS
                .into_iter()
                .filter(move |&(columns, rows)| next(first, (-columns, -rows)).is_none());
            let runs =
                ways.map(move |way| std::iter::successors(Some(first), |&cell| next(cell, way)).collect());
            runs.filter(move |run: &Cells| run.len() >= length)
        })
    }

    /// Refuses a board on which `player` cannot be to move.
    pub(crate) fn check_turn(self, player: Player) -> Result<()> {
        if self.status(player).is_over() {
            return Err(Error::GameOver);
        }
        if self.of(player).len().abs_diff(self.of(player.other()).len()) > 1 {
            return Err(Error::ImpossibleBoard);
        }
        Ok(())
    }

    /// How the game stands, if `turn` would move next.
    pub fn status(self, turn: Player) -> Status {
        match Player::BOTH.into_iter().find(|&player| self.lines(player).next().is_some()) {
            Some(winner) => Status::Won(winner),
            None if self.empty().is_empty() => Status::Drawn,
            None => Status::Turn(turn),
        }
    }

    pub fn parse(text: &str, game: LineGame) -> Result<Self> {
        let board = read_loosely(within_limit(text)?, game.size(), ".xo")?;
        let marked = |wanted: char| -> Cells {
            board.iter().filter(|(_, mark)| *mark == wanted).map(|&(cell, _)| cell).collect()
        };
        let (crosses, noughts, zeros) = (marked('x'), marked('o'), marked('0'));
        let Some(zero) = zeros.first() else { return Ok(Self { game, by_player: [crosses, noughts] }) };
        // Two marks on one board mean two things, so zeros can only be what no other mark is.
        let dots = game.cells() - crosses - noughts - zeros;
        let are_noughts = match (dots.is_empty(), noughts.is_empty()) {
            (false, false) => return Err(BoardFault::Ambiguous { row: zero.row() + 1, mark: '0' }.into()),
            (false, true) => true,
            (true, false) => false,
            // Players take turns, so noughts are about as many as crosses.
            (true, true) => zeros.len().abs_diff(crosses.len()) <= 1,
        };
        Ok(Self { game, by_player: [crosses, if are_noughts { zeros } else { noughts }] })
    }

    /// Each run of cells through `cell` that is just long enough to win, whatever is marked on it.
    pub(crate) fn places_for_a_line(self, cell: Cell) -> impl Iterator<Item = Cells> {
        let (length, board) = (self.game.winning_length() as i32, self.game.cells());
        DIRECTIONS.into_iter().flat_map(move |(across, down)| {
            let at = move |step: i32| {
                Cell::at(cell.column() + step * across, cell.row() + step * down)
                    .filter(|&it| board.contains(it))
            };
            (1 - length..=0).filter_map(move |first| (first..first + length).map(at).collect())
        })
    }
}

impl FromStr for Marks {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, LineGame::TicTacToe)
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_board(f, self.game.size() as i32, |cell| {
            match self.by_player.map(|marks| marks.contains(cell)) {
                [true, _] => 'X',
                [_, true] => 'O',
                _ => '.',
            }
        })
    }
}
