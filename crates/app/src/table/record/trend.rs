//! A figure over time, as SVG paths in a square of 1000 units.

/// With more games than this, each point is the mean of several.
const MOST_POINTS: usize = 30;
const SIDE: usize = 1000;
/// A perfect skill, and a shot at every cell.
const HIGHEST: usize = 100;
/// A scale ends on multiples of this.
const STEP: usize = 10;

#[derive(Debug, PartialEq)]
pub struct Trend {
    /// Oldest first.
    pub points: Vec<usize>,
    pub games_a_point: usize,
    /// When the first game ended, in milliseconds since 1970.
    pub began: u64,
    /// When the last one did.
    pub ended: u64,
}

pub(super) struct Sample {
    pub ended: u64,
    pub figure: usize,
}

impl Trend {
    /// Takes a sample of each game, oldest first.
    pub(super) fn of(samples: &[Sample]) -> Option<Self> {
        let (began, ended) = (samples.first()?.ended, samples.last()?.ended);
        let games_a_point = samples.len().div_ceil(MOST_POINTS);
        let mean = |games: &[Sample]| {
            (games.iter().map(|game| game.figure.min(HIGHEST)).sum::<usize>() + games.len() / 2) / games.len()
        };
        // Counted from the end, so that the latest point is a full one.
        Some(Self {
            points: samples.rchunks(games_a_point).rev().map(mean).collect(),
            games_a_point,
            began,
            ended,
        })
    }

    pub fn latest(&self) -> usize {
        self.points[self.points.len() - 1]
    }

    /// The figures at the bottom of the chart and at its top: round, and apart.
    pub fn scale(&self) -> [usize; 2] {
        let (least, most) = (self.points.iter().min(), self.points.iter().max());
        let bottom = least.map_or(0, |least| least / STEP * STEP).min(HIGHEST - STEP);
        [bottom, most.map_or(0, |most| most.next_multiple_of(STEP)).max(bottom + STEP)]
    }

    /// The line, and a dot on each of its points.
    pub fn paths(&self) -> [String; 2] {
        let ([bottom, top], mut line, mut dots) = (self.scale(), String::new(), String::new());
        for (index, point) in self.points.iter().enumerate() {
            let x = (index * SIDE).checked_div(self.points.len() - 1).unwrap_or(SIDE / 2);
            let y = (top - point) * SIDE / (top - bottom);
            line += &format!("{}{x} {y}", if index == 0 { "M" } else { "L" });
            // WebKit draws no cap on a line of no length.
            dots += &format!("M{x} {y}h.01");
        }
        [line, dots]
    }
}
