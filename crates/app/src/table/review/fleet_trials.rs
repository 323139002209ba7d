//! How a fleet stands up to each level, found by having the level sink it over and over.

use std::cmp::Ordering;

use seabattle_engine::ai::Level;
use seabattle_engine::coach::placing::{Cover, compare_hiding};
use seabattle_engine::grid::Cells;
use seabattle_engine::sea_battle::Fleet;
use serde::{Deserialize, Serialize};

/// The games that each level plays. The admiral's take far the longest.
const TRIALS: [usize; 4] = [30, 30, 30, 20];

/// The means of random fleets under the same rules.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Usual {
    /// Of this fleet's [`Cover`].
    pub cover: usize,
    pub shots: usize,
}

pub struct FleetTrials {
    pub fleet: Fleet,
    pub usual: Option<Usual>,
    /// The length of each game so far, by level.
    games: [Vec<usize>; 4],
}

impl FleetTrials {
    pub(super) fn of(fleet: &Fleet) -> Self {
        Self { fleet: fleet.clone(), usual: None, games: Default::default() }
    }

    /// The shots that the fleet lasts on average, once all of the level's games are played.
    pub fn lasts(&self, level: Level) -> Option<usize> {
        let (games, trials) = (&self.games[level as usize], TRIALS[level as usize]);
        (games.len() == trials).then(|| (games.iter().sum::<usize>() + trials / 2) / trials)
    }

    /// Whether it lasts longer than a random fleet, once that is known.
    pub fn hiding(&self) -> Option<Ordering> {
        Some(compare_hiding([self.lasts(Level::Captain)?, self.lasts(Level::Admiral)?], self.usual?.shots))
    }

    /// The water that the sinking of the longer ships gives away, where that is what matters.
    pub(super) fn shaded(&self) -> Cells {
        match Cover::of(&self.fleet) {
            Cover::OpenWater => Cover::given_away(&self.fleet) - self.fleet.cells(),
            Cover::Rim => Cells::NONE,
        }
    }

    pub(super) fn next_trial(&self) -> Option<(Level, usize)> {
        let level = Level::ALL.into_iter().find(|&level| self.lasts(level).is_none())?;
        Some((level, self.games[level as usize].len()))
    }

    pub(super) fn note(&mut self, level: Level, shots: usize) {
        self.games[level as usize].push(shots);
    }
}
