//! Judges a fleet: how long it lasts against each level, and what in its layout makes it so.

use std::cmp::Ordering;

use super::advice::is_on_rim;
use crate::ai::{Ai, Habits, Level};
use crate::game::Player;
use crate::grid::Cells;
use crate::referee::Referee;
use crate::sea_battle::{Fleet, Spacing};

/// How many random fleets are averaged to find the usual cover.
const SAMPLE: usize = 60;
/// A fleet whose cover is nearer than this many cells to the usual is called usual.
const NOTABLE: usize = 4;

/// The shots that `level` takes to sink a complete fleet. Each trial is a different game.
pub fn shots_to_sink(fleet: &Fleet, level: Level, trial: usize) -> usize {
    let ai = Ai::new(level, &format!("placing {trial}"), &Habits::default());
    let Ok(mut game) = Referee::solo(fleet) else { return 0 };
    while let Ok(salvo) = ai.choose_salvo(&game.view(Player::First), game.shots_due())
        && game.play_salvo(&salvo).is_ok()
    {}
    game.moves().len()
}

/// What matters most to how long a fleet lasts. More of either is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// The cells that are still open once all but the shortest ships are sunk. Those are found last, and by luck.
    OpenWater,
    /// The decks on the rim. Few places for a ship cross it, so it is searched last.
    Rim,
}

impl Cover {
    pub fn of(fleet: &Fleet) -> Self {
        let (rules, lengths) = (fleet.rules(), fleet.rules().lengths());
        let clears_water = rules.spacing() != Spacing::Touching && lengths.first() != lengths.last();
        if clears_water { Self::OpenWater } else { Self::Rim }
    }

    pub fn measure(self, fleet: &Fleet) -> usize {
        let rules = fleet.rules();
        match self {
            Self::OpenWater => (rules.cells() - Self::given_away(fleet)).len(),
            Self::Rim => fleet.cells().iter().filter(|&cell| is_on_rim(cell, rules.size())).count(),
        }
    }

    /// The cells that are known once all but the shortest ships are sunk.
    pub fn given_away(fleet: &Fleet) -> Cells {
        let shortest = fleet.rules().lengths().last().copied();
        let longer = fleet.ships().iter().copied().filter(|ship| Some(ship.length()) > shortest);
        fleet.rules().berth(longer.collect())
    }

    pub fn compare(measure: usize, usual: usize) -> Ordering {
        if measure.abs_diff(usual) < NOTABLE { Ordering::Equal } else { measure.cmp(&usual) }
    }

    /// The mean measure of random fleets under the same rules.
    pub fn usual(self, fleet: &Fleet) -> usize {
        let random = |number: usize| Fleet::random(fleet.rules(), &format!("usual {number}"));
        let total: usize = (0..SAMPLE).map(|number| self.measure(&random(number))).sum();
        (total + SAMPLE / 2) / SAMPLE
    }
}
