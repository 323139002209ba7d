//! What the computer has to speak about.

use seabattle_engine::ai::Level;
use seabattle_engine::game::{Outcome, Player};
use seabattle_engine::grid::Cells;
use seabattle_engine::sea_battle::Turns;

use super::KnownGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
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
    pub fn topic(&self, speaker: Player) -> Option<Topic> {
        if let Some(winner) = self.winner() {
            return Some(if winner == speaker { Topic::Won } else { Topic::Lost });
        }
        if self.admiral_fired_wide(speaker) {
            return Some(Topic::FiredWide);
        }
        let turns = self.moves().chunk_by(|one, next| one.player == next.player);
        let mut lately = turns.rev().take(2).flat_map(|turn| turn.iter().rev());
        match lately.find(|shot| shot.outcome == Outcome::Sunk) {
            Some(shot) if shot.player == speaker => Some(Topic::SankOne),
            Some(_) if self.sea_of(speaker).afloat().len() == 1 => Some(Topic::DownToLastShip),
            Some(_) => Some(Topic::LostOne),
            None => self.moves().iter().all(|shot| shot.player == speaker).then_some(Topic::Greeting),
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
