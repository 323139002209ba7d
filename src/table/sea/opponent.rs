//! What the computer has to speak about.

use super::KnownGame;
use crate::game::{Outcome, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Greeting,
    SankOne,
    LostOne,
    DownToLastShip,
    Won,
    Lost,
}

impl KnownGame {
    /// As it looks to `speaker`. A sinking is talked of until the turn has gone round.
    pub fn occasion(&self, speaker: Player) -> Option<Occasion> {
        if let Some(winner) = self.winner() {
            return Some(if winner == speaker { Occasion::Won } else { Occasion::Lost });
        }
        let turns = self.moves().chunk_by(|one, next| one.player == next.player);
        let mut lately = turns.rev().take(2).flat_map(|turn| turn.iter().rev());
        match lately.find(|shot| shot.outcome == Outcome::Sunk) {
            Some(shot) if shot.player == speaker => Some(Occasion::SankOne),
            Some(_) if self.sea_of(speaker).afloat().len() == 1 => Some(Occasion::DownToLastShip),
            Some(_) => Some(Occasion::LostOne),
            None => self.moves().iter().all(|shot| shot.player == speaker).then_some(Occasion::Greeting),
        }
    }
}
