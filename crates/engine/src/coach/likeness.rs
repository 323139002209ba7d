//! Finds the level that a player shot most like, by asking each level for its shot in the player's own
//! positions. It is a nearest-neighbour rule, so it holds for any rule set and has no thresholds to tune.

use serde::{Deserialize, Serialize};

use super::Turn;
use super::advice::likeliest_first;
use crate::ai::{Ai, Habits, Level, Odds};
use crate::game::Player;
use crate::games::{Board, View};
use crate::grid::{Cell, Cells};
use crate::sea_battle::Chart;

/// The slow part of judging a turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    pub odds: Odds,
    /// The index of each cell that each level would fire at, weakest level first.
    salvos: Vec<Vec<usize>>,
}

impl Appraisal {
    /// Appraises a turn of `shots` shots. The chart must come from a real game.
    pub fn of(chart: &Chart, shots: usize) -> Self {
        let view = View { player: Player::First, board: Board::SeaBattle(chart.clone()) };
        let salvo = |level| {
            let cells = Ai::new(level, "likeness", &Habits::default()).choose_salvo(&view, shots);
            cells.into_iter().flatten().map(Cell::index).collect()
        };
        let odds = Ai::odds(chart).expect("the fleet that was fired at fits its chart");
        Self { odds, salvos: Level::ALL.map(salvo).into() }
    }

    fn salvo(&self, level: Level) -> Cells {
        self.salvos[level as usize].iter().filter_map(|&index| Cell::from_index(index)).collect()
    }
}

/// The share of the best chance that each turn took, summed apart for turns with and without a wounded ship.
#[derive(Default)]
struct Profile {
    searching: f64,
    finishing: f64,
}

impl Profile {
    fn of(turns: &[(&Turn, &Appraisal)], salvo: &dyn Fn(&Turn, &Appraisal) -> Cells) -> Self {
        let mut profile = Self::default();
        for &(turn, appraisal) in turns {
            let expected_hits = |cells: Cells| cells.iter().map(|cell| appraisal.odds.at(cell)).sum::<f64>();
            let share = expected_hits(salvo(turn, appraisal)) / expected_hits(likeliest(turn, appraisal));
            *if turn.chart.hits().is_empty() { &mut profile.searching } else { &mut profile.finishing } +=
                share;
        }
        profile
    }

    fn distance(&self, other: &Self) -> f64 {
        (self.searching - other.searching).abs() + (self.finishing - other.finishing).abs()
    }
}

fn likeliest(turn: &Turn, appraisal: &Appraisal) -> Cells {
    likeliest_first(&appraisal.odds, turn.chart.unfired()).take(turn.shots.len()).collect()
}

pub(super) fn nearest_level(turns: &[(&Turn, &Appraisal)]) -> Level {
    let player = Profile::of(turns, &|turn, _| turn.cells());
    // The admiral does not always fire at the likeliest cell. A player who does also counts as an admiral.
    let (mut nearest, mut least) = (Level::Admiral, player.distance(&Profile::of(turns, &likeliest)));
    for level in Level::ALL {
        let distance = player.distance(&Profile::of(turns, &|_, appraisal| appraisal.salvo(level)));
        if distance < least {
            (nearest, least) = (level, distance);
        }
    }
    nearest
}
