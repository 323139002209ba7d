//! The names of cells, ships, shots and rule sets.

use seabattle_engine::game::Outcome;
use seabattle_engine::grid::Cell;
use seabattle_engine::sea_battle::{Rules, Ship};

use super::Words;
use super::common::percent;
use crate::store::Letters;
use crate::table::SeaScene;

/// The letters of the first ten columns, from the left.
pub fn columns(words: &Words) -> String {
    words.letters.get().map_or_else(|| say!(words, "chart.columns"), |letters| letters.spelt().into())
}

pub fn column(words: &Words, column: i32) -> char {
    let ten = columns(words);
    // The schoolyard's word has no more letters, so beyond it come some that it lacks.
    let beyond = match Letters::ALL.into_iter().find(|letters| letters.spelt() == ten) {
        Some(Letters::Russian) => "ЛМНОП",
        Some(Letters::Schoolyard) => "ВГДЖМ",
        Some(Letters::Latin) | None => "KLMNO",
    };
    ten.chars().chain(beyond.chars()).nth(column as usize).unwrap_or_default()
}

pub fn cell(words: &Words, cell: Cell) -> String {
    let letter = column(words, cell.column());
    // The Russian letter looks like a three, so З8 would be read as 38.
    let gap = if letter == 'З' { "-" } else { "" };
    format!("{letter}{gap}{}", cell.row() + 1)
}

/// Where a ship lies, such as "A1–D1".
pub fn place(words: &Words, ship: Ship) -> String {
    let first = cell(words, ship.first());
    match ship.cells().iter().skip(1).last() {
        Some(last) => format!("{first}–{}", cell(words, last)),
        None => first,
    }
}

/// Such as "cruiser".
pub fn ship_name(words: &Words, length: usize) -> String {
    match length {
        1 => say!(words, "chart.boat"),
        2 => say!(words, "chart.destroyer"),
        3 => say!(words, "chart.cruiser"),
        4 => say!(words, "chart.battleship"),
        5 => say!(words, "chart.carrier"),
        _ => say!(words, "chart.flagship"),
    }
}

/// Such as "cruiser (3 squares)".
pub fn ship_of(words: &Words, length: usize) -> String {
    say!(words, "chart.ship-of", ship = ship_name(words, length), count = length)
}

pub fn outcome(words: &Words, outcome: Outcome) -> String {
    match outcome {
        Outcome::Hit => say!(words, "chart.hit"),
        Outcome::Sunk => say!(words, "chart.sunk"),
        Outcome::Miss => say!(words, "chart.miss"),
        Outcome::Marked => String::new(),
    }
}

pub fn rules(words: &Words, rules: Rules) -> String {
    match rules {
        Rules::Classic => say!(words, "rules.classic"),
        Rules::International => say!(words, "rules.international"),
        Rules::Quick => say!(words, "rules.quick"),
        Rules::Salvo => say!(words, "rules.salvo"),
        _ => say!(words, "rules.custom"),
    }
}

/// All that the picture shows on a cell, for those who cannot see it.
pub fn describe(words: &Words, scene: &SeaScene, at: Cell) -> String {
    let on = |ships: &[Ship]| ships.iter().copied().find(|ship| ship.cells().contains(at));
    let ship = on(&scene.sunk).or(on(&scene.ships)).or(on(&scene.revealed));
    let mut parts = vec![cell(words, at)];
    parts.extend(ship.map(|ship| ship_of(words, ship.length())));
    if on(&scene.sunk).is_some() {
        parts.push(say!(words, "cell.sunk"));
    } else if scene.hits.contains(at) {
        parts.push(say!(words, "cell.hit"));
    } else if scene.misses.contains(at) {
        parts.push(say!(words, "cell.miss"));
    } else if scene.water.contains(at) {
        parts.push(say!(words, "cell.deduced"));
    } else if ship.is_none() {
        parts.push(if scene.hidden { say!(words, "cell.unknown") } else { say!(words, "cell.water") });
    }
    if let Some(heat) = scene.heat.as_ref().filter(|_| scene.open().contains(at)) {
        parts.push(format!("{}%", percent(heat.at(at))));
        parts.extend(heat.best.contains(at).then(|| say!(words, "cell.best")));
    }
    if let Some(ghost) = scene.ghost.filter(|ghost| ghost.ship.cells().contains(at)) {
        let place = place(words, ghost.ship);
        parts.push(if ghost.legal {
            say!(words, "cell.fits", place)
        } else {
            say!(words, "cell.no-fit", place)
        });
    }
    parts.extend(scene.ringed.contains(at).then(|| say!(words, "cell.ringed")));
    parts.extend(scene.clue.contains(at).then(|| say!(words, "cell.clue")));
    parts.extend(scene.suspected.contains(at).then(|| say!(words, "cell.suspected")));
    parts.extend(scene.aimed.contains(at).then(|| say!(words, "cell.aimed")));
    parts.extend((scene.last == Some(at)).then(|| say!(words, "cell.last")));
    parts.join(", ")
}
