//! Judges a fleet: how long it lasts against each level, and what in its layout makes it so.

use std::cmp::Ordering;

use crate::ai::{Ai, Habits, Level};
use crate::game::Player;
use crate::grid::{Cell, Cells};
use crate::referee::Referee;
use crate::sea_battle::{Fleet, Rules, Spacing};

/// How many random fleets are averaged to find the usual cover.
const SAMPLE: usize = 60;
/// The same, to find how long a fleet usually lasts.
const GAMES: usize = 40;
/// A fleet that lasts within this many shots of the usual is called usual, since the means are no finer.
const NOTABLE: usize = 3;

/// The shots that `level` takes to sink a complete fleet. Each trial is a different game.
pub fn shots_to_sink(fleet: &Fleet, level: Level, trial: usize) -> usize {
    let ai = Ai::new(level, &format!("placing {trial}"), &Habits::default());
    let Ok(mut game) = Referee::solo(fleet) else { return 0 };
    while let Ok(salvo) = ai.choose_salvo(&game.view(Player::First), game.shots_due())
        && game.play_salvo(&salvo).is_ok()
    {}
    game.moves().len()
}

/// The shots that the captain takes to sink a random fleet, on average. The admiral takes about as many.
pub fn usual_shots(rules: Rules) -> usize {
    let lasts =
        |game: usize| shots_to_sink(&Fleet::random(rules, &format!("usual {game}")), Level::Captain, game);
    ((0..GAMES).map(lasts).sum::<usize>() + GAMES / 2) / GAMES
}

/// How well a fleet is hidden beside a random one, by whichever of the two best shooters finds it sooner.
pub fn compare_hiding([captain, admiral]: [usize; 2], usual: usize) -> Ordering {
    let lasts = captain.min(admiral);
    if lasts.abs_diff(usual) < NOTABLE { Ordering::Equal } else { lasts.cmp(&usual) }
}

/// What matters most to how long a fleet lasts. More of either is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// The cells that are still open once all but the shortest ships are sunk. Those are found last, and by luck.
    OpenWater,
    /// The decks on the rim. Few places for a ship cross it, so a shooter who follows the odds searches it last.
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

    /// The mean measure of random fleets under the same rules.
    pub fn usual(self, fleet: &Fleet) -> usize {
        let random = |number: usize| Fleet::random(fleet.rules(), &format!("usual {number}"));
        let total: usize = (0..SAMPLE).map(|number| self.measure(&random(number))).sum();
        (total + SAMPLE / 2) / SAMPLE
    }
}

fn is_on_rim(cell: Cell, size: usize) -> bool {
    [cell.column(), cell.row()].into_iter().any(|line| line == 0 || line as usize == size - 1)
}
