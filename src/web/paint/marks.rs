//! Crosses and noughts, drawn as a pen draws them: a little off true, and thinning where it lifts.

use std::f64::consts::FRAC_PI_4;

use seabattle_app::table::marks::{MarksScene, key_of};
use seabattle_app::text::{Words, marks as text};
use seabattle_engine::ai::Prospect;
use seabattle_engine::game::Player;
use seabattle_engine::grid::{Cell, Cells};

use super::{Ink, Pen, Picture, SQUARE, drawn, heat};
use crate::web::dom::media_matches;

/// A line's shape, and about how long it is.
type Stroke = (&'static str, f64);

const GRID: [Stroke; 4] = [
    ("M40.5 2.5C39.4 38 40.5 80 39.5 117.5", 116.0),
    ("M80.4 3.5C80.9 44 79.3 78 80.1 118", 115.0),
    ("M2.5 40.6C36 39.3 84 40.4 117.5 39.3", 116.0),
    ("M3 80.4C42 80.9 80 79.2 118 79.9", 116.0),
];
const CROSS: &[Stroke] = &[("M-9.5-11C-5-4.5 2 3.5 10.5 10.5", 30.0), ("M10-11.5C3-5.5-4.5 3-10 11.5", 31.0)];
const NOUGHT: &[Stroke] = &[(
    "M3.5-11.2C-4-12.8-11-6.5-10.8 1.4C-10.6 8-5.8 12 .2 11.6C7 11.1 11.3 5.4 10.8-1.2C10.3-7.6 5-11.4-2.6-9",
    76.0,
)];
const INKS: [Ink; 2] = [Ink::BLUE, Ink::RED];
const CORNERS: &str = "M-16-10v-6h6M10-16h6v6M16 10v6h-6M-10 16h-6v-6";
/// When the highlighter starts on a winning line, in milliseconds after the last mark.
const LINE_DELAY: f64 = 170.0;

impl Picture for MarksScene {
    fn paint(&self, pen: &Pen, age: f64) {
        let age = if self.fresh.is_some() { age } else { f64::MAX };
        drawing(pen, self, INKS, age);
        for &line in &self.winning_lines {
            pen.scoped(|| {
                highlight(pen, line, drawn(age - LINE_DELAY));
                // Pale ink would vanish under the highlighter, so what it covers is gone over again.
                drawing(pen, self, [Ink::ON_HIGHLIGHTER; 2], age);
            });
        }
        // No browser tells of a keyboard, but one comes with a mouse.
        if media_matches("(any-pointer: fine)") {
            self.open.iter().for_each(|square| key(pen, square));
        }
        self.better.iter().for_each(|&(square, prospect)| better(pen, square, prospect));
        if let Some(square) = self.hint {
            heat::tint(pen, square, 0.3);
        }
        if let Some(square) = self.faulted {
            pen.at(square, || pen.stroke(CORNERS, Ink::RED, 0.8));
        }
        if let Some((square, player)) = self.ghost {
            pen.fade(0.16);
            mark(pen, square, player, INKS[player.index()], 1.0);
        }
    }

    fn describe(&self, words: &Words, square: Cell) -> String {
        text::describe(words, self, square)
    }

    fn size(&self) -> usize {
        3
    }

    fn newest(&self) -> Option<Cell> {
        self.fresh
    }
}

fn drawing(pen: &Pen, scene: &MarksScene, inks: [Ink; 2], age: f64) {
    GRID.iter().for_each(|&line| taper(pen, line, inks[0], 0.75, 1.0));
    for (player, ink) in Player::BOTH.into_iter().zip(inks) {
        for square in scene.marks.of(player).iter() {
            mark(pen, square, player, ink, if scene.fresh == Some(square) { drawn(age) } else { 1.0 });
        }
    }
}

/// Draws the first `part` of a line, pressing less and less towards its end.
fn taper(pen: &Pen, (shape, length): Stroke, ink: Ink, width: f64, part: f64) {
    for lift in 0..8 {
        let lift = f64::from(lift);
        pen.stroke_part(shape, ink, width * (0.55 + lift * 0.065), length, part.min(1.0 - lift * 0.05));
    }
}

fn mark(pen: &Pen, square: Cell, player: Player, ink: Ink, part: f64) {
    let strokes = [CROSS, NOUGHT][player.index()];
    pen.at(square, || {
        pen.waver(square);
        for (done, &stroke) in strokes.iter().enumerate() {
            taper(pen, stroke, ink, 1.9, part * strokes.len() as f64 - done as f64);
        }
    });
}

/// Sweeps the highlighter over the first `part` of a line, and keeps the pen to what it has covered.
fn highlight(pen: &Pen, line: Cells, part: f64) {
    let (Some(first), Some(last)) = (line.first(), line.iter().last()) else { return };
    let (across, down) = (last.column() - first.column(), last.row() - first.row());
    let (eighths, length) = match (across, down) {
        (_, 0) => (0.0, 112.0),
        (0, _) => (2.0, 112.0),
        (2, _) => (1.0, 145.0),
        _ => (3.0, 145.0),
    };
    let (angle, swept) = (eighths * FRAC_PI_4 - 0.015, (length * part) as i32);
    let [x, y] = [first.column(), first.row()].map(|place| (f64::from(place) + 0.5) * SQUARE);
    // A chisel tip leaves slanting ends, ragged where it lifts.
    let middle = swept / 2;
    let band = format!(
        "M-14-5q{middle}-2 {swept} 0l-2.5 3 1 1.5-2.5 2.5 .8 2-2.3 2.5q-{middle}-1-{swept} .8q3-6 5.5-12.3z"
    );
    pen.shift(x, y);
    pen.turn(angle);
    pen.clip(if swept > 0 { &band } else { "" });
    pen.fill(&band, Ink::HIGHLIGHTER);
    pen.turn(-angle);
    pen.shift(-x, -y);
}

fn key(pen: &Pen, square: Cell) {
    pen.at(square, || {
        pen.shift(-14.0, -14.0);
        pen.scale(0.28);
        pen.fade(0.65);
        pen.write(&key_of(square).to_string(), Ink::BLUE, "400 16px");
    });
}

fn better(pen: &Pen, square: Cell, prospect: Prospect) {
    let (shape, ink) = match prospect {
        Prospect::Win => ("M-4.5-3.5l3 3.5q2.5-5 6.5-8", Ink::GREEN),
        Prospect::Draw => ("M-4-5.3q4-.6 8-.2M-4-1.7q4 .3 8-.2", Ink::BLUE),
        Prospect::Loss => ("M0-8q.3 4 0 8M-3.5-3.3l3.5 3.5 3.5-3.7", Ink::RED),
    };
    pen.at(square, || {
        pen.stroke(shape, ink, 0.9);
        pen.shift(0.0, 6.0);
        pen.scale(0.33);
        pen.write(&text::prospect(pen.words, prospect), ink, "italic 500 16px");
    });
}
