//! Says of a shot whether it was the best, good or weak, and names the kinds of weak shot.

use serde::{Deserialize, Serialize};

use super::advice::places_on;
use super::{ReviewedShot, Technique, Turn, best_cells};
use crate::ai::Odds;
use crate::grid::{Cell, Cells};

/// A shot is weak if it took less than this share of the best chance, unless it is one that the coach teaches.
const WEAK: f64 = 2.0 / 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub shot: ReviewedShot,
    pub quality: Quality,
    /// The techniques that bore on the shot, and whether it kept to each, where that could be told.
    pub techniques: [(Technique, Option<bool>); 2],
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
    /// It went where no wounded ship could be, in a turn that left one alone.
    LeftWounded,
    /// It followed up a hit, and another side of that hit was likelier.
    WrongSide,
    /// Another cell was much likelier, for none of those reasons.
    ThinWater,
}

impl Judgement {
    /// One for each shot of the turn.
    pub fn of(turn: &Turn, odds: &Odds) -> Vec<Self> {
        let best = best_cells(odds, turn.shots.len());
        let judge = |shot: ReviewedShot| {
            let techniques = Technique::for_shot(turn, shot.cell);
            // To keep out of the corners is no reason to fire anywhere.
            let teaches =
                |it: &Technique| *it != Technique::Corners && it.allows(&turn.chart).contains(shot.cell);
            let quality = if best.contains(shot.cell) || shot.best == shot.cell {
                Quality::Best
            } else if shot.chance >= WEAK * shot.best_chance
                || (shot.chance > 0.0 && techniques.iter().any(teaches))
            {
                Quality::Good
            } else {
                Quality::Weak(Slip::of(turn, &shot))
            };
            Self { shot, quality, techniques: techniques.map(|it| (it, it.is_kept(&turn.chart, shot.cell))) }
        };
        turn.review(odds).into_iter().map(judge).collect()
    }

    /// The technique that the shot broke, unless it was among the best all the same.
    pub fn lapse(&self) -> Option<Technique> {
        let broken = self.techniques.into_iter().find(|&(_, is_kept)| is_kept == Some(false));
        broken.map(|(technique, _)| technique).filter(|_| self.quality != Quality::Best)
    }
}

impl Slip {
    pub const ALL: [Self; 5] =
        [Self::BesideShip, Self::NoRoom, Self::LeftWounded, Self::WrongSide, Self::ThinWater];

    fn of(turn: &Turn, shot: &ReviewedShot) -> Self {
        let (chart, crossing) = (&turn.chart, places_on(&turn.chart, shot.cell));
        let round_the_wound = hits_joined_to(shot.best, chart.hits()).with_sides();
        let may_follow_up = crossing.iter().any(|decks| decks.meets(chart.hits()));
        match () {
            () if shot.chance == 0.0
                && chart.rules().berth(chart.wrecks() | chart.hits()).contains(shot.cell) =>
            {
                Self::BesideShip
            }
            () if crossing.is_empty() => Self::NoRoom,
            () if round_the_wound.contains(shot.cell) => Self::WrongSide,
            () if !(round_the_wound.is_empty() || round_the_wound.meets(turn.cells()) || may_follow_up) => {
                Self::LeftWounded
            }
            () => Self::ThinWater,
        }
    }
}

/// The hits beside `cell`, and those beside them, and so on.
fn hits_joined_to(cell: Cell, hits: Cells) -> Cells {
    hits.iter().fold(Cells::NONE, |joined, _| (joined | cell.into()).with_sides() & hits)
}
