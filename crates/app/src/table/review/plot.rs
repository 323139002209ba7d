//! The chart of a game, as SVG paths. A shot is one unit wide, and the chart is 100 units high.

use seabattle_engine::coach::{Judgement, Quality};
use seabattle_engine::game::Outcome;

use super::Shots;

#[derive(Debug, Default, PartialEq)]
pub struct Plot {
    /// Room for the shots of either side, and for the final position.
    pub width: usize,
    /// The decks hit so far, by the player and by the other side.
    pub progress: [String; 2],
    /// A dot where the player sank a ship.
    pub sinkings: String,
    /// A bar for the chance that each shot passed up.
    pub good: String,
    pub weak: String,
}

impl Plot {
    pub(super) fn of(own: &Shots, other: &Shots) -> Self {
        let mut plot = Self { width: (own.count() + 1).max(other.count()), ..Self::default() };
        for (side, shots) in [own, other].into_iter().enumerate() {
            let mut hits = 0;
            plot.progress[side] += "M0 100";
            for (number, shot) in (1..).zip(shots.iter()) {
                hits += usize::from(shot.played.outcome.struck());
                let height = 100 - 100 * hits / shot.turn.chart.rules().lengths().iter().sum::<usize>();
                plot.progress[side] += &format!("L{number} {height}");
                if side == 0 && shot.played.outcome == Outcome::Sunk {
                    // WebKit draws no cap on a line of no length.
                    plot.sinkings += &format!("M{number} {height}h.01");
                }
            }
        }
        for (step, shot) in own.iter().enumerate() {
            let (shot, bars) = match shot.judgement {
                Some(Judgement { shot, quality: Quality::Good, .. }) => (shot, &mut plot.good),
                Some(Judgement { shot, quality: Quality::Weak(_), .. }) => (shot, &mut plot.weak),
                _ => continue,
            };
            // A slip while searching costs a tenth of what one while finishing does, and must still show.
            *bars += &format!("M{step}.5 0v{}", (shot.cost().sqrt() * 100.0) as usize);
        }
        plot
    }
}
