//! Ships seen from above, as SVG path data. Each lies bow to the right, with its first cell's middle at the origin.

use std::f64::consts::FRAC_PI_2;

use seabattle_engine::sea_battle::{Heading, Ship};

use super::{Ink, Pen, SQUARE};

// Each fitting is drawn from a point on the ship's centre line.
const GUN: &str = "m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0zm7 0h10";
const FORE_TURRET: &str = "m-5-5.5h6q4.5 1 4.5 5.5t-4.5 5.5h-6q-2-5.5 0-11zm10.5 3.5h9m-9 4h9";
const AFT_TURRET: &str = "m5-5.5h-6q-4.5 1-4.5 5.5t4.5 5.5h6q2-5.5 0-11zm-10.5 3.5h-9m9 4h-9";
const BRIDGE: &str = "m-8-7.5h11l5 4v7l-5 4h-11zm8 3.5l4 2v4l-4 2m-4-8v8";
const CABIN: &str = "m-6-4.5h8l4 2.5v4l-4 2.5h-8zm7 2v5";
const FUNNEL: &str = "m-6 0a6 5 0 1 0 12 0a6 5 0 1 0-12 0zm3.5 0a2.5 2 0 1 0 5 0a2.5 2 0 1 0-5 0z";
const LIFEBOATS: &str = "m-6-8.5q6-3.5 12 0q-6 3.5-12 0zm0 17q6-3.5 12 0q-6 3.5-12 0z";
const RAILS: &str = "m-3-4h6m-6 4h6m-6 4h6";
const CAPSTAN: &str = "m-1.5 0a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0zm3 0h6";
const AIRCRAFT: &str = "m9 0l-5-1.5-4-7h-2.5l1 7-4 .5-2-3h-1.5v8h1.5l2-3 4 .5-1 7h2.5l4-7z";
const RUNWAY: &str = "m-14 3h7m5 0h7m5 0h7m5 0h7m5 0h7m5 0h7";
const ISLAND: &str = "m-14-11h24l4 3-4 3h-24zm6 3h3m5 0h3";

fn fittings(length: usize) -> &'static [(i32, &'static str)] {
    match length {
        1 => &[(-2, CABIN)],
        2 => &[(-9, RAILS), (4, FUNNEL), (20, CABIN), (35, GUN)],
        3 => &[(5, AFT_TURRET), (23, FUNNEL), (44, BRIDGE), (63, FORE_TURRET), (83, CAPSTAN)],
        4 => &[
            (5, AFT_TURRET),
            (22, FUNNEL),
            (31, LIFEBOATS),
            (40, FUNNEL),
            (60, BRIDGE),
            (79, FORE_TURRET),
            (103, FORE_TURRET),
            (124, CAPSTAN),
        ],
        5 => &[(1, AIRCRAFT), (25, AIRCRAFT), (60, RUNWAY), (75, ISLAND), (135, AIRCRAFT), (161, CAPSTAN)],
        _ => &[
            (5, AFT_TURRET),
            (30, AFT_TURRET),
            (54, FUNNEL),
            (63, LIFEBOATS),
            (72, FUNNEL),
            (90, FUNNEL),
            (112, BRIDGE),
            (133, FORE_TURRET),
            (157, FORE_TURRET),
            (181, GUN),
            (202, CAPSTAN),
        ],
    }
}

pub fn hull(length: usize) -> String {
    let bow = length as i32 * 40 - 22;
    let (beam, stern, entry) = match length {
        1 => (10, 8, 20),
        2 => (12, 9, 34),
        3 => (13, 8, 44),
        _ => (14, 8, 50),
    };
    let (shoulder, flare, waist) = (bow - entry, bow - entry / 3, bow.min(30) - 26);
    format!(
        "M-15 {stern}Q-19 0-15-{stern}Q-10-{beam} {waist}-{beam}H{shoulder}Q{flare}-{beam} {bow} 0\
         Q{flare} {beam} {shoulder} {beam}H{waist}Q-10 {beam}-15 {stern}Z"
    )
}

pub fn deck(length: usize) -> String {
    fittings(length).iter().map(|(x, shape)| format!("M{x} 0{shape}")).collect()
}

/// The SVG `viewBox` that a ship fills.
pub fn view_box(length: usize) -> String {
    format!("-20 -18 {} 36", length * 40)
}

/// Draws in the frame that the shapes above are in.
pub(super) fn aboard(pen: &Pen, ship: Ship, draw: impl FnOnce()) {
    pen.at(ship.first(), || {
        if ship.heading() == Heading::Down {
            pen.shift(0.0, (ship.length() - 1) as f64 * SQUARE);
            pen.turn(-FRAC_PI_2);
        }
        draw();
    });
}

pub(super) fn afloat(pen: &Pen, ship: Ship, ink: Ink) {
    let (hull, deck) = (hull(ship.length()), deck(ship.length()));
    aboard(pen, ship, || {
        // Ballpoint shading in the water along one side lifts the hull off the page.
        pen.scoped(|| {
            pen.shift(1.5, 3.5);
            hatch(pen, &hull, ship.length(), ink, 3);
        });
        pen.fill(&hull, Ink::HULL);
        pen.stroke(&hull, ink, 2.0);
        pen.fill(&deck, Ink::PAPER);
        pen.stroke(&deck, ink, 1.2);
    });
}

pub(super) fn wreck(pen: &Pen, ship: Ship) {
    let hull = hull(ship.length());
    aboard(pen, ship, || {
        pen.scoped(|| {
            pen.fade(0.4);
            hatch(pen, &hull, ship.length(), Ink::ON_HIGHLIGHTER, 6);
        });
        pen.stroke(&hull, Ink::ON_HIGHLIGHTER, 2.0);
    });
}

/// A ship that is not really there: a dashed hull.
pub(super) fn outline(pen: &Pen, ship: Ship, ink: Ink) {
    aboard(pen, ship, || {
        pen.stroke(&deck(ship.length()), ink, 1.0);
        pen.dash(5.0, 4.5);
        pen.stroke(&hull(ship.length()), ink, 1.9);
    });
}

fn hatch(pen: &Pen, hull: &str, length: usize, ink: Ink, spacing: usize) {
    let lines = format!("l22-36m-{} 36", 22 - spacing).repeat((length * 40 + 20) / spacing);
    pen.scoped(|| {
        pen.clip(hull);
        pen.stroke(&format!("M-40 18{lines}"), ink, 0.9);
    });
}
