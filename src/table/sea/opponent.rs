//! What the computer has to speak about.

use super::KnownGame;
use crate::ai::Level;
use crate::game::{Outcome, Player};
use crate::grid::Cells;
use crate::sea_battle::Turns;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Greeting,
    SankOne,
    LostOne,
    DownToLastShip,
    /// The admiral has a wounded ship to finish, and has fired away from it.
    FiredWide,
    Won,
    Lost,
}

impl KnownGame {
    /// As it looks to `speaker`. A sinking is talked of until the turn has gone round.
    pub fn occasion(&self, speaker: Player) -> Option<Occasion> {
        if let Some(winner) = self.winner() {
            return Some(if winner == speaker { Occasion::Won } else { Occasion::Lost });
        }
        if self.admiral_fired_wide(speaker) {
            return Some(Occasion::FiredWide);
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

    fn admiral_fired_wide(&self, speaker: Player) -> bool {
        let is_admiral =
            self.seats.of(speaker).commitment().is_some_and(|seat| seat.level() == Level::Admiral);
        let Some(shot) = self.moves().last().filter(|shot| is_admiral && shot.player == speaker) else {
            return false;
        };
        let wounds = self.battle.chart(speaker).hits() - Cells::from(shot.cell);
        let is_wide = !wounds.is_empty() && !wounds.with_sides().contains(shot.cell);
        is_wide && shot.outcome != Outcome::Sunk && self.battle.rules().turns() != Turns::Salvo
    }
}
