//! The names of cells, ships and shots.

use super::{counted, language, percent};
use crate::game::Outcome;
use crate::grid::Cell;
use crate::grid::notation::RUSSIAN_COLUMNS;
use crate::referee::Move;
use crate::sea_battle::Ship;
use crate::store::Language;
use crate::table::SeaScene;

pub fn column(column: i32) -> char {
    match language() {
        Language::English => char::from(b'A' + column as u8),
        Language::Russian => RUSSIAN_COLUMNS.chars().nth(column as usize).unwrap_or_default(),
    }
}

pub fn cell(cell: Cell) -> String {
    format!("{}{}", column(cell.column()), cell.row() + 1)
}

/// Where a ship lies, such as "A1–D1".
pub fn ship(ship: Ship) -> String {
    let last = ship.cells().iter().skip(1).last();
    last.map_or(cell(ship.first()), |last| format!("{}–{}", cell(ship.first()), cell(last)))
}

pub fn ship_of(length: usize) -> String {
    say!("{length}-deck ship", "{length}-палубный корабль")
}

pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Hit => say!("Hit", "Ранен"),
        Outcome::Sunk => say!("Sunk", "Убит"),
        Outcome::Miss => say!("Miss", "Мимо"),
        Outcome::Marked => String::new(),
    }
}

/// A line of the log.
pub fn shot(side: &str, shot: &Move) -> String {
    format!("{side}: {} — {}", cell(shot.cell), outcome(shot.outcome))
}

pub fn ships_left(count: usize) -> String {
    let ships = counted(count, ["ship", "ships"], ["корабль", "корабля", "кораблей"]);
    say!("{ships} left", "{ships} на плаву")
}

/// All that the picture shows on a cell, for those who cannot see it.
pub fn describe(scene: &SeaScene, at: Cell) -> String {
    let on = |ships: &[Ship]| {
        ships.iter().find(|ship| ship.cells().contains(at)).map(|ship| ship_of(ship.length()))
    };
    let mut parts = vec![cell(at)];
    parts.extend(on(&scene.sunk).or(on(&scene.ships)).or(on(&scene.revealed)));
    if on(&scene.sunk).is_some() {
        parts.push(say!("sunk", "убит"));
    } else if scene.hits.contains(at) {
        parts.push(say!("hit", "ранен"));
    } else if scene.misses.contains(at) {
        parts.push(say!("miss", "мимо"));
    } else if scene.water.contains(at) {
        parts.push(say!("water beside a sunk ship", "вода у потопленного корабля"));
    } else if parts.len() == 1 {
        parts.push(if scene.hidden {
            say!("not fired at", "не обстреляно")
        } else {
            say!("water", "вода")
        });
    }
    if let Some(heat) = scene.heat.as_ref().filter(|_| scene.open().contains(at)) {
        parts.push(format!("{}%", percent(heat.at(at))));
        parts.extend(heat.best.contains(at).then(|| say!("best", "лучший выбор")));
    }
    if let Some(ghost) = scene.ghost.filter(|ghost| ghost.ship.cells().contains(at)) {
        let place = ship(ghost.ship);
        parts.push(if ghost.legal {
            say!("fits at {place}", "встанет на {place}")
        } else {
            say!("does not fit at {place}", "не встанет на {place}")
        });
    }
    parts.extend((scene.last == Some(at)).then(|| say!("last shot", "последний выстрел")));
    parts.join(", ")
}
