//! A figure over time, as SVG paths in a square of 1000 units.

/// With more games than this, each point is the mean of several.
const MOST_POINTS: usize = 30;
const SIDE: usize = 1000;

#[derive(Debug, PartialEq)]
pub struct Trend {
    /// Oldest first.
    pub points: Vec<usize>,
    pub games_a_point: usize,
    /// When the first game and the last one ended, in milliseconds since 1970.
    pub span: [u64; 2],
}

impl Trend {
    /// Takes each game's end and its figure, oldest first.
    pub(super) fn of(samples: &[(u64, usize)]) -> Option<Self> {
        let span = [samples.first()?.0, samples.last()?.0];
        let games_a_point = samples.len().div_ceil(MOST_POINTS);
        let mean = |games: &[(u64, usize)]| {
            (games.iter().map(|game| game.1.min(100)).sum::<usize>() + games.len() / 2) / games.len()
        };
        // Counted from the end, so that the latest point is a full one.
        Some(Self { points: samples.rchunks(games_a_point).rev().map(mean).collect(), games_a_point, span })
    }

    pub fn latest(&self) -> usize {
        self.points[self.points.len() - 1]
    }

    /// The figures at the bottom of the chart and at its top: round, and apart.
    pub fn scale(&self) -> [usize; 2] {
        let (least, most) = self.points.iter().fold((90, 0), |(low, high), &at| (at.min(low), at.max(high)));
        let bottom = least / 10 * 10;
        [bottom, most.next_multiple_of(10).max(bottom + 10)]
    }

    /// The line, and a dot on each of its points.
    pub fn paths(&self) -> [String; 2] {
        let ([bottom, top], mut line, mut dots) = (self.scale(), String::new(), String::new());
        for (index, point) in self.points.iter().enumerate() {
            let x = (index * SIDE).checked_div(self.points.len() - 1).unwrap_or(SIDE / 2);
            let y = (top - point) * SIDE / (top - bottom);
            line += &format!("{}{x} {y}", if index == 0 { "M" } else { "L" });
            dots += &format!("M{x} {y}h0");
        }
        [line, dots]
    }
}
