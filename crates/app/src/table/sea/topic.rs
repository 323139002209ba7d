//! What the computer has to say of a battle.

use seabattle_engine::ai::Level;
use seabattle_engine::game::{Outcome, Player};
use seabattle_engine::grid::Cells;
use seabattle_engine::sea_battle::Turns;

use super::KnownBattle;
use crate::table::play::Topic;

impl KnownBattle {
    /// As it looks to `speaker`. A sinking is talked of until the turn has gone round.
    pub fn topic(&self, speaker: Player) -> Option<Topic> {
        let turns = self.moves().chunk_by(|one, next| one.player == next.player);
        let mut lately = turns.rev().take(2).flat_map(|turn| turn.iter().rev());
        match lately.find(|shot| shot.outcome == Outcome::Sunk) {
            _ if self.is_over() => Topic::of(self, speaker),
            _ if self.admiral_fired_wide(speaker) => Some(Topic::FiredWide),
            Some(shot) if shot.player == speaker => Some(Topic::SankOne),
            Some(_) if self.sea_of(speaker).afloat().len() == 1 => Some(Topic::DownToLastShip),
            Some(_) => Some(Topic::LostOne),
            None => Topic::of(self, speaker),
        }
    }

    fn admiral_fired_wide(&self, speaker: Player) -> bool {
        let is_admiral =
            self.seats.of(speaker).commitment().is_some_and(|seat| seat.level() == Level::Admiral);
        let Some(shot) = self.moves().last().filter(|shot| is_admiral && shot.player == speaker) else {
            return false;
        };
        let wounds = self.position.chart(speaker).hits() - Cells::from(shot.cell);
        let is_wide = !wounds.is_empty() && !wounds.with_sides().contains(shot.cell);
        is_wide && shot.outcome != Outcome::Sunk && self.position.rules().turns() != Turns::Salvo
    }
}
