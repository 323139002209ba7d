//! A sea and what has happened on it. Each kind of mark has a shape of its own, so none relies on colour.

use seabattle_app::table::{Ghost, SeaScene};
use seabattle_app::text::{Words, chart};
use seabattle_engine::grid::{Cell, Cells};
use seabattle_engine::sea_battle::Ship;

use super::{Ink, Pen, Picture, SQUARE, drawn, heat, ships};

const DOT: &str = "M-3.4 0a3.4 3.2 0 1 0 6.8 0a3.4 3.2 0 1 0-6.8 0";
const RING: &str = "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
const WAVE: &str = "M-8 1q2.7-4 5.3-1t5.4 0t5.3-1";
const CROSS: [&str; 2] = ["M-10-10.5Q-1-2 10.5 10", "M10-11Q0-1.5-10 10.5"];
const BRACKETS: &str = "M-18-10v-8h8M10-18h8v8M18 10v8h-8M-10 18h-8v-8";
const SIGHTS: &str = "M-11 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0M0-16v9M0 16v-9M-16 0h9M16 0h-9";
const QUERY: &str = "M-6-6C-5-14 7-14 6.5-6Q6-2 1.5 0Q0 1 0 4.5M0 10v.6";
const HATCHING: &str =
    "M-20-10l10-10M-20 0l20-20M-20 10l30-30M-20 20l40-40M-10 20l30-30M0 20l20-20M10 20l10-10";
const FIGURE_FRAME: &str = "M-19-19h38v38h-38z";
const RIPPLE_TIME: f64 = 450.0;

impl Picture for SeaScene {
    fn paint(&self, pen: &Pen, age: f64) {
        let age_of = |cell| if self.last == Some(cell) { age } else { f64::MAX };
        pen.rule();
        if let Some(heat) = &self.heat {
            heat::paint(pen, heat, self.open());
        }
        self.clue.iter().for_each(|cell| heat::tint(pen, cell, 0.25));
        self.ringed.iter().for_each(|cell| heat::ring(pen, cell));
        self.forbidden.iter().for_each(|cell| shade(pen, cell));
        self.water.iter().for_each(|cell| water(pen, cell));
        self.misses.iter().for_each(|cell| {
            miss(pen, cell, if self.fresh.contains(cell) { Ink::RED } else { Ink::BLUE }, age_of(cell))
        });
        self.suspected.iter().for_each(|cell| suspicion(pen, cell, self.heat.is_some()));
        for &ship in &self.ships {
            ships::afloat(pen, ship, if self.in_the_way == Some(ship) { Ink::RED } else { Ink::BLUE });
        }
        self.revealed.iter().for_each(|&ship| ships::outline(pen, ship, Ink::RED));

        for cell in self.hits.iter() {
            let ship = self.ships.iter().chain(&self.revealed).find(|ship| ship.cells().contains(cell));
            wound(pen, cell, ship.copied());
            cross(pen, cell, if ship.is_some() { 0.7 } else { 1.0 }, age_of(cell));
        }
        for &ship in &self.sunk {
            ships::aboard(pen, ship, || pen.fill(&swipe(ship.length()), Ink::HIGHLIGHTER));
            ships::wreck(pen, ship);
            ship.cells().iter().for_each(|cell| cross(pen, cell, 0.6, age_of(cell)));
        }

        if let Some(ship) = self.selected {
            frame(pen, ship, Ink::BLUE);
        }
        if let Some(ship) = self.in_the_way {
            frame(pen, ship, Ink::RED);
        }
        if let Some(held) = self.ghost {
            ghost(pen, held);
        }
        for cell in (self.fresh - self.misses).iter() {
            stand_out(pen, cell, heat::LOOP, Ink::RED);
        }
        if let Some(cell) = self.last.filter(|&cell| !(self.fresh - self.misses).contains(cell)) {
            stand_out(pen, cell, BRACKETS, if self.fresh.contains(cell) { Ink::RED } else { Ink::BLUE });
        }
        self.aimed.iter().for_each(|cell| stand_out(pen, cell, SIGHTS, Ink::RED));
        if let Some(cell) = self.aim.filter(|&cell| !self.aimed.contains(cell)) {
            // With a figure in the cell, the sights would cover it.
            let shape = if self.heat.is_some() { FIGURE_FRAME } else { SIGHTS };
            pen.at(cell, || pen.stroke(shape, Ink::BLUE, 1.7));
        }
    }

    fn describe(&self, words: &Words, cell: Cell) -> String {
        chart::describe(words, self, cell)
    }

    fn newest(&self) -> Option<Cell> {
        self.last
    }

    fn size(&self) -> usize {
        self.rules.size()
    }

    fn under_pointer(&self) -> Cells {
        self.ghost.map_or(Cells::NONE, |ghost| ghost.ship.cells())
    }

    fn movable(&self) -> Cells {
        self.ships.iter().copied().collect()
    }
}

/// A stroke with a rim of paper, which shows over anything. It is no thinner on a small board.
fn stand_out(pen: &Pen, cell: Cell, shape: &str, ink: Ink) {
    let width = (2.0 * SQUARE / pen.cell_width).max(2.6);
    pen.at(cell, || {
        pen.stroke(shape, Ink::PAPER, width + 2.5);
        pen.stroke(shape, ink, width);
    });
}

fn suspicion(pen: &Pen, cell: Cell, beside_a_figure: bool) {
    pen.at(cell, || {
        if beside_a_figure {
            pen.shift(13.0, -12.0);
            pen.scale(0.6);
        }
        pen.waver(cell);
        pen.stroke(QUERY, Ink::PENCIL, if beside_a_figure { 3.6 } else { 2.0 });
    });
}

fn shade(pen: &Pen, cell: Cell) {
    pen.at(cell, || {
        pen.fade(0.3);
        pen.stroke(HATCHING, Ink::RED, 1.2);
    });
}

fn water(pen: &Pen, cell: Cell) {
    pen.at(cell, || {
        pen.waver(cell);
        pen.fade(0.55);
        pen.stroke(WAVE, Ink::BLUE, 1.4);
    });
}

fn miss(pen: &Pen, cell: Cell, ink: Ink, age: f64) {
    pen.at(cell, || {
        pen.waver(cell);
        pen.fill(DOT, ink);
        pen.scoped(|| {
            pen.fade(0.35);
            pen.stroke(RING, ink, 1.0);
        });
        if age < RIPPLE_TIME {
            let spread = age / RIPPLE_TIME;
            pen.scale(0.5 + spread * 2.2);
            pen.fade(1.0 - spread);
            pen.stroke(RING, ink, 1.0);
        }
    });
}

/// One stroke of the highlighter over so many cells, with the slanted ends that its tip leaves.
fn swipe(cells: usize) -> String {
    let (middle, end) = (cells * 20 - 20, cells * 40 - 20);
    format!("M-18-17.5Q{middle}-20 {end}-18.5l-1.5 17 .5 3-1.5 16Q{middle} 20-20 18.5l1.5-17-.5-3Z")
}

/// Highlights a hit, and inks in again the part of a known hull that this covers.
fn wound(pen: &Pen, cell: Cell, ship: Option<Ship>) {
    pen.scoped(|| {
        pen.at(cell, || pen.fill(&swipe(1), Ink::HIGHLIGHTER));
        pen.clip(&format!("M{} {}h40v40h-40z", cell.column() * 40, cell.row() * 40));
        if let Some(ship) = ship {
            ships::aboard(pen, ship, || pen.stroke(&ships::hull(ship.length()), Ink::ON_HIGHLIGHTER, 2.0));
        }
    });
}

fn cross(pen: &Pen, cell: Cell, size: f64, age: f64) {
    pen.at(cell, || {
        pen.waver(cell);
        pen.scale(size);
        for (stroke, start) in CROSS.into_iter().zip([0.0, 1.0]) {
            pen.stroke_part(stroke, Ink::ON_HIGHLIGHTER, 2.6 / size, 30.0, drawn(age) * 2.0 - start);
        }
    });
}

fn frame(pen: &Pen, ship: Ship, ink: Ink) {
    ships::aboard(pen, ship, || {
        pen.dash(3.0, 4.0);
        pen.stroke(&berth(ship), ink, 1.5);
    });
}

fn ghost(pen: &Pen, Ghost { ship, legal }: Ghost) {
    let ink = if legal { Ink::GREEN } else { Ink::RED };
    ships::aboard(pen, ship, || {
        pen.fade(0.16);
        pen.fill(&berth(ship), ink);
    });
    if legal {
        ships::afloat(pen, ship, ink);
    } else {
        ships::outline(pen, ship, ink);
    }
}

/// The cells under a ship, as one rectangle.
fn berth(ship: Ship) -> String {
    let length = ship.length() * 40 - 2;
    format!("M-19-19h{length}v38h-{length}z")
}
