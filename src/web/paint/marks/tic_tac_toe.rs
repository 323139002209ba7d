//! The 3×3 board. Its strokes are large enough to show the pen thinning where it lifts.

use seabattle_app::table::marks::{MarksScene, key_of};
use seabattle_app::text::marks as text;
use seabattle_engine::ai::Prospect;
use seabattle_engine::grid::Cell;

use super::strokes::{CORNERS, INKS, Nib, Stroke, mark, marks, with_winning_lines};
use crate::web::dom::media_matches;
use crate::web::paint::{Ink, Pen, heat};

const GRID: [Stroke; 4] = [
    ("M40.5 2.5C39.4 38 40.5 80 39.5 117.5", 116.0),
    ("M80.4 3.5C80.9 44 79.3 78 80.1 118", 115.0),
    ("M2.5 40.6C36 39.3 84 40.4 117.5 39.3", 116.0),
    ("M3 80.4C42 80.9 80 79.2 118 79.9", 116.0),
];
const NIB: Nib = |pen, stroke, ink, part| taper(pen, stroke, ink, 1.9, part);

pub fn paint(pen: &Pen, scene: &MarksScene, age: f64) {
    with_winning_lines(pen, scene, age, 1.0, |inks| {
        GRID.iter().for_each(|&line| taper(pen, line, inks[0], 0.75, 1.0));
        marks(pen, NIB, scene, inks, age);
    });
    // No browser tells of a keyboard, but one comes with a mouse.
    if media_matches("(any-pointer: fine)") {
        scene.open.iter().for_each(|square| key(pen, square));
    }
    scene.better.iter().for_each(|&(square, prospect)| better(pen, square, prospect));
    if let Some(square) = scene.hint {
        heat::tint(pen, square, 0.3);
    }
    if let Some(square) = scene.faulted {
        pen.at(square, || pen.stroke(CORNERS, Ink::RED, 0.8));
    }
    if let Some((square, player)) = scene.ghost {
        pen.fade(0.16);
        mark(pen, NIB, square, player, INKS[player.index()], 1.0);
    }
}

/// Draws the first `part` of a line, pressing less and less towards its end.
fn taper(pen: &Pen, (shape, length): Stroke, ink: Ink, width: f64, part: f64) {
    for lift in 0..8 {
        let lift = f64::from(lift);
        pen.stroke_part(shape, ink, width * (0.55 + lift * 0.065), length, part.min(1.0 - lift * 0.05));
    }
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
        Prospect::Draw | Prospect::Unknown => ("M-4-5.3q4-.6 8-.2M-4-1.7q4 .3 8-.2", Ink::BLUE),
        Prospect::Loss => ("M0-8q.3 4 0 8M-3.5-3.3l3.5 3.5 3.5-3.7", Ink::RED),
    };
    pen.at(square, || {
        pen.stroke(shape, ink, 0.9);
        pen.shift(0.0, 6.0);
        pen.scale(0.33);
        pen.write(&text::prospect(pen.words, prospect), ink, "italic 500 16px");
    });
}
