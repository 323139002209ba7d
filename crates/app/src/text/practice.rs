//! What is said of an exercise.

use seabattle_engine::coach::{Exercise, Technique};

use super::{Words, coach};
use crate::table::practice::Practice;

pub fn title(words: &Words, practice: &Practice) -> String {
    let technique = coach::technique(words, practice.technique);
    say!(words, "practice.title", technique, number = practice.number + 1, total = Exercise::EACH)
}

/// The task, or how the latest try went.
pub fn status(words: &Words, practice: &Practice) -> String {
    match (practice.is_right(), practice.technique) {
        (Some(true), _) => say!(words, "practice.right"),
        (Some(false), _) if practice.shows_answers() => say!(words, "practice.shown"),
        (Some(false), _) => say!(words, "practice.wrong"),
        (None, Technique::Finish) => say!(words, "practice.finish"),
        (None, Technique::Corners) => say!(words, "practice.corners"),
        (None, Technique::Fit) => {
            let squares = practice.exercise.chart.afloat().first().copied().unwrap_or_default();
            say!(words, "practice.fit", squares)
        }
        (None, Technique::Stripes) => say!(words, "practice.stripes"),
    }
}

pub fn proceed(words: &Words, practice: &Practice) -> String {
    if practice.is_last() { say!(words, "placing.done") } else { say!(words, "practice.next") }
}
