//! What the coach says, on whichever page.

use seabattle_engine::ai::Level;
use seabattle_engine::coach::{Reason, Slip, Technique};

use super::{Words, chart};

pub fn reason(words: &Words, reason: Reason) -> String {
    let ship = |length| chart::ship_name(words, length);
    match reason {
        Reason::Finishes(length) => say!(words, "coach.finishes", ship = ship(length)),
        Reason::MustGoOn => say!(words, "coach.must-go-on"),
        Reason::BestSide => say!(words, "coach.best-side"),
        Reason::MayGoOn => say!(words, "coach.may-go-on"),
        Reason::OnlyPlace(length) => say!(words, "coach.only-place", ship = ship(length)),
        Reason::FewPlaces { length, places } => {
            say!(words, "coach.few-places", ship = ship(length), count = places)
        }
        Reason::OnlySingles => say!(words, "coach.only-singles"),
        Reason::Ways { length, ways } => say!(words, "coach.ways", ship = ship(length), count = ways),
        Reason::Likeliest => say!(words, "coach.likeliest"),
    }
}

/// "You shot like a Mate".
pub fn shot_like(words: &Words, level: Level) -> String {
    say!(words, "coach.you-shot-like", level = like(words, level))
}

pub(super) fn like(words: &Words, level: Level) -> String {
    match level {
        Level::Cadet => say!(words, "coach.like-cadet"),
        Level::Mate => say!(words, "coach.like-mate"),
        Level::Captain => say!(words, "coach.like-captain"),
        Level::Admiral => say!(words, "coach.like-admiral"),
    }
}

/// Its name, such as "Finish the ship".
pub fn technique(words: &Words, technique: Technique) -> String {
    let keys = ["technique.finish", "technique.corners", "technique.fit", "technique.stripes"];
    words.fill(keys[technique as usize], &[])
}

/// How it is done, in a sentence.
pub fn how_to(words: &Words, technique: Technique) -> String {
    let keys =
        ["technique.finish-how", "technique.corners-how", "technique.fit-how", "technique.stripes-how"];
    words.fill(keys[technique as usize], &[])
}

/// One step from shooting like `level` towards the next.
pub fn step(words: &Words, level: Level, step: Option<Technique>) -> String {
    let next = Level::ALL.get(level as usize + 1).map(|&next| like(words, next));
    match (next, step.map(|step| technique(words, step))) {
        (Some(level), Some(technique)) => say!(words, "coach.step", level, technique),
        (Some(level), None) => say!(words, "coach.step-by-puzzles", level),
        (None, Some(technique)) => say!(words, "coach.last-step", technique),
        (None, None) => say!(words, "coach.top"),
    }
}

/// A slip as something that the player keeps doing.
pub fn habit(words: &Words, slip: Slip) -> String {
    match slip {
        Slip::BesideShip => say!(words, "habit.beside-ship"),
        Slip::NoRoom => say!(words, "habit.no-room"),
        Slip::LeftWounded => say!(words, "habit.left-wounded"),
        Slip::WrongSide => say!(words, "habit.wrong-side"),
        Slip::ThinWater => say!(words, "habit.thin-water"),
    }
}

/// What was wrong with one shot.
pub fn slip(words: &Words, slip: Slip) -> String {
    match slip {
        Slip::BesideShip => say!(words, "slip.beside-ship"),
        Slip::NoRoom => say!(words, "slip.no-room"),
        Slip::LeftWounded => say!(words, "slip.left-wounded"),
        Slip::WrongSide => say!(words, "slip.wrong-side"),
        Slip::ThinWater => say!(words, "slip.thin-water"),
    }
}
