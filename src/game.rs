//! What the two games have in common.

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::grid::{Cell, Cells};
use crate::referee::Board;

/// One of the two sides. In tic-tac-toe, `First` is X.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Player {
    #[default]
    First,
    Second,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

impl From<Player> for u8 {
    fn from(player: Player) -> u8 {
        player as u8
    }
}

impl TryFrom<u8> for Player {
    type Error = Error;

    fn try_from(number: u8) -> Result<Self> {
        let player = Self::BOTH.get(usize::from(number)).copied();
        player.ok_or_else(|| Error::not_a("a player: use 0 or 1", &number.to_string()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Turn(Player),
    Won(Player),
    Drawn,
}

impl Status {
    pub fn is_over(self) -> bool {
        !matches!(self, Self::Turn(_))
    }
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Miss,
    Hit,
    Sunk,
    Marked,
}

impl Outcome {
    /// Whether a shot struck a ship.
    pub fn struck(self) -> bool {
        matches!(self, Self::Hit | Self::Sunk)
    }
}

/// The rules of a game. The referee makes every refusal, so a game only meets legal moves.
pub(crate) trait Game {
    fn status(&self) -> Status;

    /// Every cell of the board.
    fn cells(&self) -> Cells;

    /// The cells that `player` can no longer move on.
    fn played(&self, player: Player) -> Cells;

    fn apply(&mut self, player: Player, cell: Cell) -> Outcome;

    /// All that `player` may know of the board that they move on.
    fn board(&self, player: Player) -> Board;
}
