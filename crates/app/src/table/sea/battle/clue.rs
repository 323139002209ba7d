//! The two easiest opponents shorten the blind hunt for the last boats.

use seabattle_engine::ai::Level;
use seabattle_engine::game::{Outcome, Player};
use seabattle_engine::grid::Cell;

use crate::table::sea::{KnownBattle, SeaTable};

/// How many misses running bring the offer.
const MISSES: usize = 4;

impl SeaTable {
    /// The row that the computer has given away, until that boat is found.
    pub fn clue(&self) -> Option<i32> {
        let ((id, boat), game) = self.slot.clue.as_ref().zip(self.game())?;
        let is_afloat = game.sea_of(Player::Second).unfired().contains(*boat);
        (*id == game.id && is_afloat && !game.is_over()).then(|| boat.row())
    }

    pub(super) fn boat_for_a_clue(&self, game: &KnownBattle) -> Option<Cell> {
        let computer =
            game.seats.commitment().filter(|it| it.level() <= Level::Mate && self.clue().is_none())?;
        let own_shots = game.moves().iter().rev().filter(|shot| shot.player == Player::First);
        let misses = own_shots.take_while(|shot| shot.outcome == Outcome::Miss).count();
        let sea = game.sea_of(Player::Second);
        let is_stuck = misses >= MISSES && sea.afloat().first() == Some(&1);
        (computer.fleet().cells() & sea.unfired()).first().filter(|_| is_stuck)
    }

    /// It counts as a hint.
    pub(super) fn take_clue(&mut self) -> Option<()> {
        let boat = self.boat_for_a_clue(self.game()?)?;
        let game = self.slot.games.last_mut()?;
        game.hinted = true;
        self.slot.clue = Some((game.id.clone(), boat));
        Some(())
    }
}
