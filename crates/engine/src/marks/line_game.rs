use crate::grid::Cells;

/// A game in which two players take turns to mark a cell, and a long enough line wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum LineGame {
    #[default]
    TicTacToe,
    FiveInARow,
}

impl LineGame {
    /// Links hold a game as its place here, so the list only grows at the end.
    pub const ALL: [Self; 2] = [Self::TicTacToe, Self::FiveInARow];

    /// As in a record.
    pub fn name(self) -> &'static str {
        match self {
            Self::TicTacToe => "tic-tac-toe",
            Self::FiveInARow => "five-in-a-row",
        }
    }

    /// The columns, and the rows, of the board.
    pub fn size(self) -> usize {
        match self {
            Self::TicTacToe => 3,
            Self::FiveInARow => seabattle_five::SIDE,
        }
    }

    /// The fewest marks in a line that win.
    pub fn winning_length(self) -> usize {
        match self {
            Self::TicTacToe => 3,
            Self::FiveInARow => 5,
        }
    }

    pub fn cells(self) -> Cells {
        Cells::square(self.size())
    }
}
