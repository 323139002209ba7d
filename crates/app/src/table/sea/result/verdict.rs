//! What the coach makes of a finished game.

use seabattle_engine::ai::Level;
use seabattle_engine::coach::{Technique, TechniqueUse};

use crate::table::sea::SeaTable;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Verdict {
    /// The level that the player shot like. A game that was cut short or had help has none.
    pub level: Option<Level>,
    /// The step towards the next level, which is the next game's goal.
    pub step: Option<Technique>,
    /// How this game's goal went.
    pub goal: Option<TechniqueUse>,
}

impl SeaTable {
    /// There is none until the history has the game's grade.
    pub fn verdict(&self) -> Option<Verdict> {
        let game = self.game().filter(|game| game.is_over() && game.seats.viewer().is_some())?;
        let filed = self.history().iter().rfind(|filed| filed.id == game.id)?;
        let (grade, was_played_out) =
            (filed.grade.as_ref()?, game.winner().is_some() && game.resigned.is_none());
        Some(Verdict {
            level: filed.fair_grade().and_then(|grade| grade.level).filter(|_| was_played_out),
            step: grade.goal(),
            goal: self.goal().and_then(|goal| grade.use_of(goal)),
        })
    }
}
