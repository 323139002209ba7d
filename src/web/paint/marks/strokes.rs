//! Crosses and noughts, drawn as a pen draws them, and the highlighter over a winning line.

use seabattle_app::table::marks::MarksScene;
use seabattle_engine::game::Player;
use seabattle_engine::grid::{Cell, Cells};

use crate::web::paint::{Ink, Pen, SQUARE, drawn};

/// A line's shape, and about how long it is.
pub type Stroke = (&'static str, f64);

const CROSS: &[Stroke] = &[("M-9.5-11C-5-4.5 2 3.5 10.5 10.5", 30.0), ("M10-11.5C3-5.5-4.5 3-10 11.5", 31.0)];
const NOUGHT: &[Stroke] = &[(
    "M3.5-11.2C-4-12.8-11-6.5-10.8 1.4C-10.6 8-5.8 12 .2 11.6C7 11.1 11.3 5.4 10.8-1.2C10.3-7.6 5-11.4-2.6-9",
    76.0,
)];
pub const INKS: [Ink; 2] = [Ink::BLUE, Ink::RED];
pub const CORNERS: &str = "M-16-10v-6h6M10-16h6v6M16 10v6h-6M-10 16h-6v-6";
/// When the highlighter starts on a winning line, in milliseconds after the last mark.
const LINE_DELAY: f64 = 170.0;

/// How a board's pen draws the first part, from 0 to 1, of a stroke.
pub type Nib = fn(&Pen, Stroke, Ink, f64);

/// Has `draw` draw the board in the players' inks, and then highlights the winning lines, with a tip `breadth` times the usual.
pub fn with_winning_lines(pen: &Pen, scene: &MarksScene, age: f64, breadth: f64, draw: impl Fn([Ink; 2])) {
    draw(INKS);
    for &line in &scene.winning_lines {
        pen.scoped(|| {
            highlight(pen, line, breadth, drawn(age - LINE_DELAY));
            // Pale ink would vanish under the highlighter, so what it covers is gone over again.
            draw([Ink::ON_HIGHLIGHTER; 2]);
        });
    }
}

pub fn marks(pen: &Pen, nib: Nib, scene: &MarksScene, inks: [Ink; 2], age: f64) {
    for (player, ink) in Player::BOTH.into_iter().zip(inks) {
        for square in scene.marks.of(player).iter() {
            mark(pen, nib, square, player, ink, if scene.fresh == Some(square) { drawn(age) } else { 1.0 });
        }
    }
}

pub fn mark(pen: &Pen, nib: Nib, square: Cell, player: Player, ink: Ink, part: f64) {
    let strokes = [CROSS, NOUGHT][player.index()];
    pen.at(square, || {
        pen.waver(square);
        for (done, &stroke) in strokes.iter().enumerate() {
            nib(pen, stroke, ink, part * strokes.len() as f64 - done as f64);
        }
    });
}

/// Sweeps the highlighter over the first `part` of a line, and keeps the pen to what it has covered.
fn highlight(pen: &Pen, line: Cells, breadth: f64, part: f64) {
    let (Some(first), Some(last)) = (line.first(), line.iter().last()) else { return };
    let [across, down] = [last.column() - first.column(), last.row() - first.row()].map(f64::from);
    let length = (across * across + down * down).sqrt() * SQUARE + 32.0;
    let (angle, swept) =
        (js_sys::Math::atan2(down, across) - 0.015 / breadth, (length * part / breadth) as i32);
    let [x, y] = [first.column(), first.row()].map(|place| (f64::from(place) + 0.5) * SQUARE);
    // A chisel tip leaves slanting ends, ragged where it lifts.
    let middle = swept / 2;
    let band = format!(
        "M-14-5q{middle}-2 {swept} 0l-2.5 3 1 1.5-2.5 2.5 .8 2-2.3 2.5q-{middle}-1-{swept} .8q3-6 5.5-12.3z"
    );
    pen.shift(x, y);
    pen.turn(angle);
    pen.scale(breadth);
    pen.shift(14.0 - 14.0 / breadth, 0.0);
    pen.clip(if swept > 0 { &band } else { "" });
    pen.fill(&band, Ink::HIGHLIGHTER);
    pen.shift(14.0 / breadth - 14.0, 0.0);
    pen.scale(1.0 / breadth);
    pen.turn(-angle);
    pen.shift(-x, -y);
}
