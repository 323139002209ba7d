//! What all games have in common.

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::grid::{Cell, Cells};

/// One of the two sides. In a game of marks, `First` is X.
///
/// ```
/// use seabattle_engine::Player;
///
/// assert_eq!(Player::First.other().index(), 1);
/// ```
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

/// Whose turn it is, or how the game ended.
///
/// ```
/// use seabattle_engine::{Player, Referee, Status};
///
/// let mut referee = Referee::tic_tac_toe(Player::First);
/// assert_eq!(referee.status(), Status::Turn(Player::First));
/// referee.resign(Player::First)?;
/// assert_eq!(referee.status(), Status::Won(Player::Second));
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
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

    pub fn turn(self) -> Option<Player> {
        if let Self::Turn(player) = self { Some(player) } else { None }
    }

    pub fn winner(self) -> Option<Player> {
        if let Self::Won(player) = self { Some(player) } else { None }
    }
}

/// What a move did.
///
/// ```
/// use seabattle_engine::Outcome;
///
/// assert!(Outcome::Sunk.struck() && !Outcome::Miss.struck());
/// ```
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

/// A move that was made, and what it did.
///
/// ```
/// use seabattle_engine::{Outcome, Player, Referee};
///
/// let mut referee = Referee::tic_tac_toe(Player::Second);
/// referee.play("B2".parse()?)?;
/// let last = referee.moves()[0];
/// assert_eq!((last.player, last.outcome), (Player::Second, Outcome::Marked));
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    pub player: Player,
    pub cell: Cell,
    pub outcome: Outcome,
}

/// What the players have done so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    first: Player,
    moves: Vec<Move>,
    /// How many moves had been made when each salvo ended.
    salvo_ends: Vec<usize>,
    resigned: Option<Player>,
}

impl History {
    pub fn new(first: Player) -> Self {
        Self { first, moves: Vec::new(), salvo_ends: Vec::new(), resigned: None }
    }

    /// Who opened the game.
    pub fn first(&self) -> Player {
        self.first
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves, grouped as they were played. A single move is a salvo of one.
    pub fn salvos(&self) -> impl Iterator<Item = &[Move]> {
        let mut start = 0;
        self.salvo_ends.iter().map(move |&end| &self.moves[std::mem::replace(&mut start, end)..end])
    }

    /// The first `count` moves, less any salvo that they leave unfinished.
    pub fn whole_salvos(&self, count: usize) -> &[Move] {
        &self.moves[..self.salvo_ends.iter().copied().rfind(|&end| end <= count).unwrap_or(0)]
    }

    pub fn resigned(&self) -> Option<Player> {
        self.resigned
    }

    pub fn push(&mut self, played: Move) {
        self.moves.push(played);
    }

    pub fn end_salvo(&mut self) {
        self.salvo_ends.push(self.moves.len());
    }

    pub fn resign(&mut self, player: Player) {
        self.resigned = Some(player);
    }
}

/// The public side of a game. Every refusal of a move follows from these few facts.
pub trait Position {
    fn history(&self) -> &History;

    fn history_mut(&mut self) -> &mut History;

    /// How the game stands if nobody has resigned.
    fn status_on_board(&self) -> Status;

    /// Every cell of the board.
    fn cells(&self) -> Cells;

    /// The cells that `player` can still move on.
    fn unplayed(&self, player: Player) -> Cells;

    /// How many cells `player` would play at once.
    fn salvo_size(&self, player: Player) -> usize;

    fn status(&self) -> Status {
        match self.history().resigned() {
            Some(loser) => Status::Won(loser.other()),
            None => self.status_on_board(),
        }
    }

    fn turn(&self) -> Result<Player> {
        self.status().turn().ok_or(Error::GameOver)
    }

    /// How many cells the turn in hand takes; none once the game is over.
    fn moves_due(&self) -> usize {
        self.turn().map_or(0, |player| self.salvo_size(player))
    }

    /// Whose move `cells` would be, or the foremost reason why it is illegal.
    fn check(&self, cells: &[Cell]) -> Result<Player> {
        self.check_form(cells.len(), cells)?;
        let named: Cells = cells.iter().copied().collect();
        if let Some(cell) = (named - self.cells()).first() {
            return Err(Error::OffBoard(cell.to_string()));
        }
        let player = self.turn()?;
        (named - self.unplayed(player)).first().map_or(Ok(player), |cell| Err(Error::AlreadyPlayed(cell)))
    }

    /// Refuses the wrong number of cells, and a cell named twice. `cells` are those of the `count` that
    /// lie on the grid.
    fn check_form(&self, count: usize, cells: &[Cell]) -> Result<()> {
        let due = self.moves_due();
        if due > 0 && count != due {
            return Err(Error::BadInput(format!("the cells for this turn must number {due}, not {count}")));
        }
        let mut named = Cells::NONE;
        // A cell beyond both the board and the sea is off the board, however often it is named.
        for &cell in cells.iter().filter(|&&cell| (self.cells() | Cells::SEA).contains(cell)) {
            if named.contains(cell) {
                return Err(Error::BadInput(format!("{cell} is named twice")));
            }
            named |= cell.into();
        }
        Ok(())
    }
}
