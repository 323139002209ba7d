//! What the coach says beside a battle.

use seabattle_engine::coach::Technique;
use seabattle_engine::sea_battle::Turns;

use crate::table::sea::{Action, Note, SeaTable};
use crate::text::{Words, chart, coach};

/// One thing at a time.
#[derive(Debug, Default, PartialEq)]
pub struct Coaching {
    /// It is named and pictured.
    pub technique: Option<Technique>,
    pub text: String,
}

/// A hint if one was asked for, or else a clue, or else a first game's note.
pub fn coaching(words: &Words, table: &SeaTable) -> Option<Coaching> {
    if let Some((advice, technique)) = table.advice() {
        let text = format!("{}: {}", chart::cell(words, advice.cell), coach::reason(words, advice.reason));
        return Some(Coaching { technique, text });
    }
    let text = match (table.clue(), table.note()) {
        (Some(row), _) => say!(words, "clue.row", row = row + 1),
        _ if table.offers(Action::Clue) => say!(words, "clue.offer"),
        (_, Some(Note::Place)) => say!(words, "note.place"),
        (_, Some(Note::Fire)) if table.rules().turns() == Turns::Salvo => say!(words, "note.aim"),
        (_, Some(Note::Fire)) => say!(words, "note.fire"),
        (_, Some(Note::FollowUp)) => say!(words, "note.follow-up"),
        (None, None) => return None,
    };
    Some(Coaching { technique: None, text })
}

pub fn goal(words: &Words, goal: Technique) -> String {
    say!(words, "coach.goal", technique = coach::technique(words, goal))
}
