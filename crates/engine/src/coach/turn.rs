use super::ReviewedShot;
use super::advice::likeliest_first;
use crate::ai::Odds;
use crate::game::{Move, Player};
use crate::grid::Cells;
use crate::referee::Referee;
use crate::sea_battle::Chart;

/// A shot or a salvo, with all that the shooter knew on aiming it.
#[derive(Clone, Debug)]
pub struct Turn {
    /// The place of its first shot among both players' moves.
    pub index: usize,
    pub chart: Chart,
    pub shots: Vec<Move>,
}

impl Turn {
    /// Each of `player`'s turns. This is quick: the odds, which are not, are left to the caller.
    pub fn all(referee: &Referee, player: Player) -> Vec<Self> {
        let Some(target) = referee.battle().and_then(|battle| battle.target(player.other())) else {
            return Vec::new();
        };
        let (mut turns, mut chart, mut index) = (Vec::new(), Chart::new(target.rules()), 0);
        for salvo in referee.salvos() {
            if salvo[0].player == player {
                turns.push(Self { index, chart: chart.clone(), shots: salvo.to_vec() });
                let cells: Vec<_> = salvo.iter().map(|shot| shot.cell).collect();
                for (&cell, answer) in cells.iter().zip(target.answers(chart.fired(), &cells)) {
                    chart.mark(cell, answer);
                }
            }
            index += salvo.len();
        }
        turns
    }

    pub fn cells(&self) -> Cells {
        self.shots.iter().map(|shot| shot.cell).collect()
    }

    /// Sets each shot against the odds of the chart. A salvo is set against as many of the likeliest cells,
    /// so the order in which it was aimed does not change the sum.
    pub fn review(&self, odds: &Odds) -> Vec<ReviewedShot> {
        let passed_up = likeliest_first(odds, self.chart.unfired() - self.cells());
        let mut least_likely_first: Vec<_> = likeliest_first(odds, self.cells()).collect();
        least_likely_first.reverse();
        let swaps: Vec<_> = least_likely_first.into_iter().zip(passed_up).collect();

        let review = |&Move { cell, outcome, .. }: &Move| {
            let swap = swaps.iter().find(|&&(fired, other)| fired == cell && odds.at(other) > odds.at(cell));
            let best = swap.map_or(cell, |&(_, other)| other);
            ReviewedShot {
                cell,
                chance: odds.at(cell),
                best,
                best_chance: odds.at(best),
                hit: outcome.struck(),
            }
        };
        self.shots.iter().map(review).collect()
    }
}
