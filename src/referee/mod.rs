//! One referee for both games. A game is its setup and its moves.

mod record;
mod view;

pub use view::{Board, View};

use crate::error::{Error, Result};
use crate::game::{Game, Outcome, Player, Status};
use crate::grid::{Cell, Cells};
use crate::sea_battle::{Battle, Fleet};
use crate::tic_tac_toe::TicTacToe;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    pub player: Player,
    pub cell: Cell,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Position {
    SeaBattle(Box<Battle>),
    TicTacToe(TicTacToe),
}

impl Position {
    fn game(&self) -> &dyn Game {
        match self {
            Self::SeaBattle(battle) => battle.as_ref(),
            Self::TicTacToe(game) => game,
        }
    }

    fn game_mut(&mut self) -> &mut dyn Game {
        match self {
            Self::SeaBattle(battle) => battle.as_mut(),
            Self::TicTacToe(game) => game,
        }
    }
}

/// Keeps the turns, answers the moves and refuses the illegal ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Referee {
    setup: Position,
    position: Position,
    moves: Vec<Move>,
    resigned: Option<Player>,
}

impl Referee {
    pub fn sea_battle(fleet0: &Fleet, fleet1: &Fleet, first: Player) -> Result<Self> {
        Battle::new(Some(fleet0), fleet1, first).map(Self::at_sea)
    }

    /// The first player fires at `fleet`, and a miss keeps the turn.
    pub fn solo(fleet: &Fleet) -> Result<Self> {
        Battle::new(None, fleet, Player::First).map(Self::at_sea)
    }

    pub fn tic_tac_toe(first: Player) -> Self {
        Self::new(Position::TicTacToe(TicTacToe::new(first)))
    }

    fn at_sea(battle: Battle) -> Self {
        Self::new(Position::SeaBattle(Box::new(battle)))
    }

    fn new(setup: Position) -> Self {
        Self { position: setup.clone(), setup, moves: Vec::new(), resigned: None }
    }

    pub fn status(&self) -> Status {
        match self.resigned {
            Some(loser) => Status::Won(loser.other()),
            None => self.position.game().status(),
        }
    }

    /// The cells not yet played by the player whose turn it is; none once the game is over.
    pub fn legal_moves(&self) -> Cells {
        let game = self.position.game();
        self.turn().map_or(Cells::NONE, |player| game.cells() - game.played(player))
    }

    /// Plays for the player whose turn it is.
    pub fn play(&mut self, cell: Cell) -> Result<Outcome> {
        if !self.position.game().cells().contains(cell) {
            return Err(Error::OffBoard(cell.to_string()));
        }
        let player = self.turn()?;
        if self.position.game().played(player).contains(cell) {
            return Err(Error::AlreadyPlayed(cell));
        }
        Ok(self.apply(player, cell))
    }

    pub fn resign(&mut self, player: Player) -> Result<()> {
        self.turn()?;
        self.resigned = Some(player);
        Ok(())
    }

    /// Takes back the last move. A resignation counts as one.
    pub fn undo(&mut self) -> Result<()> {
        if self.resigned.take().is_none() {
            *self = self.after(self.moves.len().checked_sub(1).ok_or(Error::NothingToUndo)?);
        }
        Ok(())
    }

    /// Both players' moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn view(&self, player: Player) -> View {
        View { player, board: self.position.game().board(player) }
    }

    /// The game as it stood after its first `count` moves.
    pub(crate) fn after(&self, count: usize) -> Self {
        let mut replay = Self::new(self.setup.clone());
        for played in self.moves.iter().take(count) {
            replay.apply(played.player, played.cell);
        }
        replay
    }

    /// Who opened the game.
    pub(crate) fn first(&self) -> Player {
        match self.setup.game().status() {
            Status::Turn(player) => player,
            _ => unreachable!("no game is over before it starts"),
        }
    }

    pub(crate) fn resigned(&self) -> Option<Player> {
        self.resigned
    }

    /// The whole of a sea battle, hidden ships included. The computer is never given this.
    pub(crate) fn battle(&self) -> Option<&Battle> {
        match &self.position {
            Position::SeaBattle(battle) => Some(battle),
            Position::TicTacToe(_) => None,
        }
    }

    fn turn(&self) -> Result<Player> {
        match self.status() {
            Status::Turn(player) => Ok(player),
            _ => Err(Error::GameOver),
        }
    }

    fn apply(&mut self, player: Player, cell: Cell) -> Outcome {
        let outcome = self.position.game_mut().apply(player, cell);
        self.moves.push(Move { player, cell, outcome });
        outcome
    }
}
