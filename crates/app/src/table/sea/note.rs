//! The three things that a first game teaches. Each note comes when it is needed, and stays until it is acted on.

use seabattle_engine::game::{Move, Outcome};
use seabattle_engine::grid::Cells;

use super::SeaTable;
use crate::table::play::Phase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Place,
    Fire,
    FollowUp,
}

impl Note {
    /// Its bit in the settings.
    fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl SeaTable {
    pub fn note(&self) -> Option<Note> {
        let due = match &self.phase {
            Phase::Placing(placing) if !placing.is_covered => Note::Place,
            Phase::Playing(turn) => {
                let shooter = turn.game.seats.viewer().or(turn.game.mover())?;
                if turn.game.sea_of(shooter.other()).hits().is_empty() { Note::Fire } else { Note::FollowUp }
            }
            _ => return None,
        };
        (self.notes_acted_on() & due.bit() == 0).then_some(due)
    }

    /// Those in the settings, and any that the table now shows to have been acted on.
    pub fn notes_acted_on(&self) -> u8 {
        let own_shots: Vec<&Move> = (self.game().into_iter())
            .flat_map(|game| game.moves().iter().filter(|shot| game.seats.of(shot.player).is_local()))
            .collect();
        let follows_up = |(place, shot): (usize, &&Move)| {
            let hits =
                own_shots[..place].iter().filter(|it| it.player == shot.player && it.outcome == Outcome::Hit);
            hits.map(|hit| hit.cell).collect::<Cells>().with_sides().contains(shot.cell)
        };
        let has = |note: Note| match note {
            Note::Place => !self.draft().ships().is_empty(),
            Note::Fire => !own_shots.is_empty(),
            Note::FollowUp => own_shots.iter().enumerate().any(follows_up),
        };
        let unlearnt = [Note::Place, Note::Fire, Note::FollowUp].into_iter();
        let learnt = unlearnt.filter(|&note| self.settings.lessons & note.bit() == 0 && has(note));
        learnt.fold(self.settings.lessons, |bits, note| bits | note.bit())
    }
}
