//! The pauses that let a player see what has happened.

use seabattle_engine::game::Outcome;
use seabattle_engine::games::Game;

use super::KnownGame;

/// What a pause shows. None of them keeps a person from moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// The last move, before the computer takes aim.
    BeforeAim,
    /// The cell that the computer has chosen.
    Aim,
    Sinking,
    /// The last move, before a small screen turns to the other friend's board.
    Swap,
}

/// A moment at one point of one game, so that its end cannot be taken for that of another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pause {
    pub(super) moment: Moment,
    pub(super) game: String,
    pub(super) moves: usize,
    pub(super) undos: u32,
}

impl Pause {
    pub fn milliseconds(&self) -> u32 {
        match self.moment {
            Moment::BeforeAim => 250,
            Moment::Aim => 300,
            Moment::Sinking => 900,
            Moment::Swap => 800,
        }
    }
}

impl Moment {
    /// What follows the latest moves of `game`.
    pub(super) fn after<P: Game + Clone>(game: &KnownGame<P>) -> Option<Self> {
        let salvo = game.latest_salvo();
        let turn_passed = game.turn() != salvo.last().map(|shot| shot.player);
        if salvo.iter().any(|shot| shot.outcome == Outcome::Sunk) {
            Some(Self::Sinking)
        } else if game.is_computers_turn() {
            Some(Self::BeforeAim)
        } else {
            (turn_passed && game.seats.viewer().is_none()).then_some(Self::Swap)
        }
    }
}
