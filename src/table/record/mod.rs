//! The player's record: a list of finished games, and what they add up to.

#[cfg(test)]
mod tests;
mod trend;

pub use trend::Trend;

use super::Heat;
use crate::ai::Level;
use crate::game::Player;
use crate::grid::Cells;
use crate::sea_battle::Rules;
use crate::store::{Against, Date, Summary, daily};

const GAMES_A_PAGE: usize = 10;

/// A way to leaf through the list, which starts with the newest game.
#[derive(Clone, Copy, Debug)]
pub enum Leaf {
    Newest,
    Newer,
    Older,
    Oldest,
}

#[derive(Default)]
pub struct RecordTable {
    /// Oldest first.
    pub games: Vec<Summary>,
    /// From zero. It may lie past the end, once games are deleted.
    pub wanted_page: usize,
}

impl RecordTable {
    pub fn page(&self) -> usize {
        self.wanted_page.min(self.last_page())
    }

    /// The page that `leaf` leads to.
    pub fn page_after(&self, leaf: Leaf) -> usize {
        match leaf {
            Leaf::Newest => 0,
            Leaf::Newer => self.page().saturating_sub(1),
            Leaf::Older => (self.page() + 1).min(self.last_page()),
            Leaf::Oldest => self.last_page(),
        }
    }

    pub fn last_page(&self) -> usize {
        self.games.len().saturating_sub(1) / GAMES_A_PAGE
    }

    /// The games on the page, oldest first.
    pub fn listed(&self) -> &[Summary] {
        self.games.rchunks(GAMES_A_PAGE).nth(self.page()).unwrap_or_default()
    }

    /// The games won against a level, and those played.
    pub fn wins(&self, level: Level) -> (usize, usize) {
        let played = || self.games.iter().filter(|game| game.against == Against::Computer(level));
        (played().filter(|game| game.winner == Player::First).count(), played().count())
    }

    pub fn streak(&self, today: Date) -> usize {
        daily::streak(&Summary::daily_dates(&self.games), today)
    }

    pub fn skill(&self) -> Option<Trend> {
        Trend::of(
            &self.own_games().filter_map(|game| Some((game.ended, game.skill?.into()))).collect::<Vec<_>>(),
        )
    }

    /// The shots that it took to sink a whole fleet. Rule sets do not compare, so only the latest counts.
    pub fn shots(&self) -> Option<(Rules, Trend)> {
        let sweeps = || self.own_games().filter(|game| game.winner == Player::First && !game.resigned);
        let rules = sweeps().next_back()?.rules;
        let samples = sweeps().filter(|game| game.rules == rules).map(|game| (game.ended, game.shots[0]));
        Some((rules, Trend::of(&samples.collect::<Vec<_>>())?))
    }

    /// How many games the admiral remembers, and the share of them in which each cell held a ship.
    pub fn habits(&self, forgotten_at: u64) -> (usize, Heat) {
        let fleets: Vec<Cells> = Summary::studied(&self.games, forgotten_at).map(Summary::ships).collect();
        let share = |cell| {
            fleets.iter().filter(|ships| ships.contains(cell)).count() as f64 / fleets.len().max(1) as f64
        };
        (fleets.len(), Heat { chances: Cells::ALL.iter().map(share).collect(), best: Cells::NONE })
    }

    /// Between friends, the first player may be anyone.
    fn own_games(&self) -> impl DoubleEndedIterator<Item = &Summary> {
        self.games.iter().filter(|game| !matches!(game.against, Against::Friend(_)))
    }
}
