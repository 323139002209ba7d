use std::{fmt, str::FromStr};

use crate::error::{Error, Result, within_limit};
use crate::game::{Player, Status};
use crate::grid::notation::{BoardFault, read_loosely, write_board};
use crate::grid::{Cell, Cells};

const SIZE: usize = 3;
/// The three rows, the three columns and the two diagonals, as cell indices.
const LINES: [[u32; 3]; 8] =
    [[0, 1, 2], [10, 11, 12], [20, 21, 22], [0, 10, 20], [1, 11, 21], [2, 12, 22], [0, 11, 22], [2, 11, 20]];

/// The crosses and noughts on the 3×3 board.
///
/// ```
/// use seabattle_engine::{Marks, Player};
///
/// let marks: Marks = "X.O/.X./...".parse()?;
/// assert_eq!((marks.of(Player::First).len(), marks.empty().len()), (2, 6));
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks([Cells; 2]);

impl Marks {
    pub const SQUARES: Cells = Cells::square(SIZE);

    pub fn of(self, player: Player) -> Cells {
        self.0[player.index()]
    }

    pub fn empty(self) -> Cells {
        Self::SQUARES - self.0[0] - self.0[1]
    }

    pub fn with(mut self, player: Player, cell: Cell) -> Self {
        self.0[player.index()] |= cell.into();
        self
    }

    /// The lines that `player` has filled. One mark can fill two.
    pub fn lines(self, player: Player) -> impl Iterator<Item = Cells> {
        let lines = LINES.iter().map(|[a, b, c]| Cells::from_bits(1 << a | 1 << b | 1 << c));
        lines.filter(move |&line| self.of(player).covers(line))
    }

    /// How the game stands, if `turn` would move next.
    pub fn status(self, turn: Player) -> Status {
        match Player::BOTH.into_iter().find(|&player| self.lines(player).next().is_some()) {
            Some(winner) => Status::Won(winner),
            None if self.empty().is_empty() => Status::Drawn,
            None => Status::Turn(turn),
        }
    }
}

impl FromStr for Marks {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let board = read_loosely(within_limit(text)?, SIZE, ".xo")?;
        let marked = |wanted: char| -> Cells {
            board.iter().filter(|(_, mark)| *mark == wanted).map(|&(cell, _)| cell).collect()
        };
        let (crosses, noughts, zeros) = (marked('x'), marked('o'), marked('0'));
        let Some(zero) = zeros.first() else { return Ok(Self([crosses, noughts])) };
        // Two marks on one board mean two things, so zeros can only be what no other mark is.
        let dots = Self::SQUARES - crosses - noughts - zeros;
        let are_noughts = match (dots.is_empty(), noughts.is_empty()) {
            (false, false) => return Err(BoardFault::Ambiguous { row: zero.row() + 1, mark: '0' }.into()),
            (false, true) => true,
            (true, false) => false,
            // Players take turns, so noughts are about as many as crosses.
            (true, true) => zeros.len().abs_diff(crosses.len()) <= 1,
        };
        Ok(Self([crosses, if are_noughts { zeros } else { noughts }]))
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_board(f, SIZE as i32, |cell| match self.0.map(|marks| marks.contains(cell)) {
            [true, _] => 'X',
            [_, true] => 'O',
            _ => '.',
        })
    }
}
