//! The 15×15 board, on the paper's own squares. They are small, so whatever matters is shown boldly.

use seabattle_app::table::marks::MarksScene;
use seabattle_engine::ai::Prospect;
use seabattle_engine::grid::Cell;

use super::strokes::{CORNERS, INKS, Nib, mark, marks, with_winning_lines};
use crate::web::paint::{Ink, Pen, heat};

const NIB: Nib = |pen, (shape, length), ink, part| pen.stroke_part(shape, ink, 3.4, length, part);
const HIGHLIGHTER_BREADTH: f64 = 2.8;
const TILE: &str = "M-19-19h38v38h-38z";
const TICK: &str = "M-10 0l7 9q5-12 14-18";
const QUESTION_MARK: &str = "M-7-6c0-9 15-9 14 0c0 6-7 5-7 11M0 12v.1";
/// A row and a column, which a fingertip cannot hide.
const SIGHTS: &str = "M-600-19h1200v38h-1200zM-19-600h38v1200h-38z";

pub fn paint(pen: &Pen, scene: &MarksScene, age: f64) {
    pen.rule();
    if let Some(square) = scene.aimed {
        wash(pen, square, SIGHTS, Ink::BLUE, 0.12);
        pen.at(square, || pen.stroke(TILE, Ink::BLUE, 3.0));
    }
    if let Some(square) = scene.last {
        wash(pen, square, TILE, Ink::HIGHLIGHTER, 0.4);
        pen.at(square, || pen.stroke(TILE, Ink::PENCIL, 1.6));
    }
    with_winning_lines(pen, scene, age, HIGHLIGHTER_BREADTH, |inks| marks(pen, NIB, scene, inks, age));
    for &(square, prospect) in &scene.better {
        let sign = if prospect == Prospect::Win { TICK } else { QUESTION_MARK };
        wash(pen, square, TILE, Ink::GREEN, 0.15);
        pen.at(square, || pen.stroke(sign, Ink::GREEN, 3.4));
    }
    if let Some(square) = scene.hint {
        // A ring would pass for a nought.
        heat::tint(pen, square, 0.45);
        pen.at(square, || pen.stroke(CORNERS, Ink::BLUE, 3.0));
    }
    if let Some(square) = scene.faulted {
        pen.at(square, || {
            pen.scale(1.2);
            pen.stroke(CORNERS, Ink::RED, 3.0);
        });
    }
    if let Some((square, player)) = scene.ghost {
        pen.fade(0.35);
        mark(pen, NIB, square, player, INKS[player.index()], 1.0);
    }
}

fn wash(pen: &Pen, square: Cell, shape: &str, ink: Ink, opacity: f64) {
    pen.at(square, || {
        pen.fade(opacity);
        pen.fill(shape, ink);
    });
}
