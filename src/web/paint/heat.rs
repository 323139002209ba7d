//! Shades cells by a chance, and writes the figure on each.

use seabattle_app::table::Heat;
use seabattle_app::table::record::ShipMap;
use seabattle_app::text;
use seabattle_engine::grid::{Cell, Cells};

use super::{Ink, Pen, Picture};

const TILE: &str = "M-19-19h39v39h-39z";
/// A loop that overshoots its start, as one drawn in a hurry does.
pub(super) const LOOP: &str = "M5-15C-9-19-17-9-16 1S-7 17 2 16S17 8 16-2S6-17-4-14";
/// The narrowest cell whose figure can be read, in CSS pixels.
const LEGIBLE: f64 = 22.0;

impl Picture for ShipMap {
    fn paint(&self, pen: &Pen, _: f64) {
        pen.rule();
        paint(pen, &self.heat, self.rules.cells());
    }

    fn size(&self) -> usize {
        self.rules.size()
    }

    fn describe(&self, words: &text::Words, cell: Cell) -> String {
        text::record::ship_share(words, self, cell)
    }

    fn newest(&self) -> Option<Cell> {
        None
    }
}

pub(super) fn paint(pen: &Pen, heat: &Heat, open: Cells) {
    let likely = || open.iter().map(|cell| (cell, heat.at(cell))).filter(|&(_, chance)| chance > 0.0);
    let (least, most) =
        likely().fold((1.0, 0.0), |(least, most), (_, chance)| (chance.min(least), chance.max(most)));
    // Early odds differ by only a few points, so the shades span most of what there is.
    let floor = least * 0.85;
    for (cell, chance) in likely() {
        let best = heat.best.contains(cell);
        tint(pen, cell, 0.04 + 0.46 * (chance - floor) / (most - floor));
        pen.at(cell, || {
            if pen.cell_width >= LEGIBLE {
                pen.write(
                    &text::common::percent(chance),
                    Ink::BLUE,
                    if best { "700 15px" } else { "400 14px" },
                );
            }
            if best {
                pen.stroke(LOOP, Ink::BLUE, 2.0);
            }
        });
    }
}

pub(super) fn tint(pen: &Pen, cell: Cell, opacity: f64) {
    pen.at(cell, || {
        pen.fade(opacity);
        pen.fill(TILE, Ink::HEAT);
    });
}

/// Points out the square of a hint.
pub(super) fn ring(pen: &Pen, cell: Cell) {
    tint(pen, cell, 0.35);
    pen.at(cell, || pen.stroke(LOOP, Ink::BLUE, 2.4));
}
