//! The sunk ships on a board, and which ship one more sinking shot could be the end of.

use seabattle_engine::grid::{Cell, Cells, Heading, Ship};
use seabattle_engine::sea_battle::Answer;

use crate::store::{AnalysisBoard, Markings};

/// The sunk ships, legal or not. A deck that makes up no ship stands alone.
pub(super) fn wrecks(board: &AnalysisBoard) -> Vec<Ship> {
    if let Some(chart) = board.chart() {
        return chart.sunk().to_vec();
    }
    let mut wrecks = Vec::new();
    for length in 1..=Markings::LONGEST {
        let mut decks = board.cells(Markings::deck(length));
        while let Some(first) = decks.first() {
            let fits = |heading| Ship::new(first, length, heading).filter(|ship| decks.covers(ship.cells()));
            let ship = Heading::BOTH.into_iter().find_map(fits).unwrap_or(lone(first));
            decks -= ship.cells();
            wrecks.push(ship);
        }
    }
    wrecks
}

/// Each ship that a shot at `cell` may have sunk, longest first. There is at least one.
pub(super) fn sinkings(board: &AnalysisBoard, cell: Cell) -> Vec<Ship> {
    let mut before = board.clone();
    before.marks.set(cell.into(), Markings::BLANK);
    let mut legal = Vec::new();
    if let Some(chart) = before.chart() {
        let mut lengths = chart.afloat();
        lengths.dedup();
        let through_cell = lengths.into_iter().flat_map(|length| board.rules.places(length));
        legal.extend(through_cell.filter(|&ship| {
            ship.cells() - chart.hits() == cell.into()
                && chart.clone().answered(cell, Answer::Sunk(ship)).is_some()
        }));
    }
    if legal.is_empty() { vec![as_marked(board, cell)] } else { legal }
}

/// Where no sinking is legal, the hits in line with `cell`. With none, it is one more deck of a wreck in line
/// with it, so that a ship can also be entered deck by deck.
fn as_marked(board: &AnalysisBoard, cell: Cell) -> Ship {
    let longest = |decks: &dyn Fn(Heading) -> Cells| {
        let [across, down] = Heading::BOTH.map(|heading| run(cell, heading, decks(heading)));
        if down.length() > across.length() { down } else { across }
    };
    let of_hits = longest(&|_| board.cells(Markings::HIT));
    if of_hits.length() > 1 {
        return of_hits;
    }
    let wrecks = wrecks(board);
    longest(&|heading| {
        wrecks.iter().copied().filter(|ship| ship.length() == 1 || ship.heading() == heading).collect()
    })
}

/// `cell`, and those of `decks` that run on from it either way without a gap.
pub(super) fn run(cell: Cell, heading: Heading, decks: Cells) -> Ship {
    let (columns, rows) = heading.step();
    let end = |way: i32| {
        let deck = |steps: i32| cell.offset(columns * way * steps, rows * way * steps);
        (1..).map_while(|steps| deck(steps).filter(|&deck| decks.contains(deck))).last().unwrap_or(cell)
    };
    Ship::between(end(-1), end(1))
}

pub(super) fn lone(cell: Cell) -> Ship {
    Ship::between(cell, cell)
}
