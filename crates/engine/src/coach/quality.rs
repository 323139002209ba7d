//! Says of a shot whether it was the best, good or weak, and names the kinds of weak shot.

use serde::{Deserialize, Serialize};

use super::{ReviewedShot, Turn, best_cells};
use crate::ai::Odds;
use crate::grid::Cells;
use crate::sea_battle::Chart;

/// A shot is weak if it took less than this share of the best chance.
const WEAK: f64 = 2.0 / 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub shot: ReviewedShot,
    pub quality: Quality,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    Best,
    Good,
    Weak(Slip),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    /// It went beside a ship, where the rules allow no other.
    BesideShip,
    /// It went into a gap too small for any ship afloat.
    NoRoom,
    /// It went elsewhere while a ship was wounded.
    LeftWounded,
    /// It followed up a hit on the less likely side.
    WrongSide,
    /// It searched where a ship was unlikely.
    ThinWater,
}

impl Judgement {
    /// One for each shot of the turn.
    pub fn of(turn: &Turn, odds: &Odds) -> Vec<Self> {
        let best = best_cells(odds, turn.shots.len());
        let judge = |shot: ReviewedShot| {
            let quality = if best.contains(shot.cell) || shot.best == shot.cell {
                Quality::Best
            } else if shot.chance >= WEAK * shot.best_chance {
                Quality::Good
            } else {
                Quality::Weak(Slip::of(&turn.chart, &shot))
            };
            Self { shot, quality }
        };
        turn.review(odds).into_iter().map(judge).collect()
    }
}

impl Slip {
    pub const ALL: [Self; 5] =
        [Self::BesideShip, Self::NoRoom, Self::LeftWounded, Self::WrongSide, Self::ThinWater];

    fn of(chart: &Chart, shot: &ReviewedShot) -> Self {
        let beside_hit = |cell| Cells::from(cell).with_sides().meets(chart.hits());
        if shot.chance == 0.0 {
            let kept_clear = chart.rules().berth(chart.wrecks() | chart.hits());
            if kept_clear.contains(shot.cell) { Self::BesideShip } else { Self::NoRoom }
        } else if beside_hit(shot.cell) {
            Self::WrongSide
        } else if beside_hit(shot.best) {
            Self::LeftWounded
        } else {
            Self::ThinWater
        }
    }
}
