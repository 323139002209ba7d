//! The player's record: a list of finished games, and what they add up to in each kind of game.

#[cfg(test)]
mod tests;
mod trend;

use seabattle_engine::coach::SlipCost;
use seabattle_engine::games::GameKind;
use seabattle_engine::grid::Cells;
use seabattle_engine::sea_battle::Rules;
use trend::Sample;
pub use trend::Trend;

use super::Heat;
use crate::store::{FileFault, Imported, Settings, Summary};

const GAMES_A_PAGE: usize = 10;
/// Fewer games than this show no trend and no habit.
const FEWEST_TO_CHART: usize = 5;
/// A habit is judged by this many of the latest games, so that one which was mended goes away.
const RECENT_GAMES: usize = 20;

/// A step through the pages of the list, which starts with the newest game.
#[derive(Clone, Copy, Debug)]
pub enum PageStep {
    Newest,
    Newer,
    Older,
    Oldest,
}

pub enum Intent {
    Step(PageStep),
    ChooseKind(GameKind),
    /// The history has been read. The fields are those of [`RecordTable`].
    Listed {
        games: Vec<Summary>,
        unlisted: Option<usize>,
        is_persistent: bool,
    },
    Report(Option<ImportReport>),
}

/// How the latest import stands.
pub enum ImportReport {
    Reading,
    Done(Imported),
    Refused(FileFault),
}

#[derive(Default)]
pub struct RecordTable {
    /// Oldest first.
    pub games: Vec<Summary>,
    /// From zero. It may lie past the end, once games are deleted.
    pub wanted_page: usize,
    /// The kind of game whose figures were asked for. Its games too may have been deleted.
    pub wanted_kind: Option<GameKind>,
    /// How many games are from a later version. It is `None` if the history could not be read at all.
    pub unlisted: Option<usize>,
    /// Whether the browser has promised not to erase the site's data.
    pub is_persistent: bool,
    pub report: Option<ImportReport>,
}

/// The player's own games of one kind. Figures under different rules do not compare.
pub struct Figures {
    pub kind: GameKind,
    /// Oldest first.
    pub games: Vec<Summary>,
}

/// The kind of shot that has cost the most hits of late.
#[derive(Debug, PartialEq)]
pub struct CostliestHabit {
    pub total: SlipCost,
    /// How many games it was counted over.
    pub games: usize,
}

/// Where the player put their ships, in the games under one rule set that the admiral remembers.
#[derive(Clone, Debug, PartialEq)]
pub struct ShipMap {
    pub rules: Rules,
    pub games: usize,
    /// The share of those games in which each cell held a ship.
    pub heat: Heat,
}

impl RecordTable {
    pub fn act(&mut self, intent: Intent) {
        match intent {
            Intent::Step(step) => self.wanted_page = self.page_after(step),
            Intent::ChooseKind(kind) => self.wanted_kind = Some(kind),
            Intent::Listed { games, unlisted, is_persistent } => {
                (self.games, self.unlisted, self.is_persistent) = (games, unlisted, is_persistent);
            }
            Intent::Report(report) => self.report = report,
        }
    }

    pub fn page(&self) -> usize {
        self.wanted_page.min(self.last_page())
    }

    /// The page that `step` leads to.
    pub fn page_after(&self, step: PageStep) -> usize {
        match step {
            PageStep::Newest => 0,
            PageStep::Newer => self.page().saturating_sub(1),
            PageStep::Older => (self.page() + 1).min(self.last_page()),
            PageStep::Oldest => self.last_page(),
        }
    }

    pub fn last_page(&self) -> usize {
        self.games.len().saturating_sub(1) / GAMES_A_PAGE
    }

    /// The games on the page, oldest first.
    pub fn listed(&self) -> &[Summary] {
        self.games.rchunks(GAMES_A_PAGE).nth(self.page()).unwrap_or_default()
    }

    /// Those that the player has played, the latest first.
    pub fn kinds(&self) -> Vec<GameKind> {
        let mut played = Vec::new();
        for game in self.own_games().rev() {
            if !played.contains(&game.kind) {
                played.push(game.kind);
            }
        }
        played
    }

    pub fn figures(&self) -> Figures {
        let played = self.kinds();
        let wanted = self.wanted_kind.filter(|kind| played.contains(kind));
        let latest = played.first().copied().or(self.games.last().map(|game| game.kind));
        let kind = wanted.or(latest).unwrap_or(GameKind::SeaBattle(Rules::default()));
        Figures { kind, games: self.own_games().filter(|game| game.kind == kind).cloned().collect() }
    }

    pub fn ship_map(&self, rules: Rules, settings: &Settings) -> ShipMap {
        let studied = Summary::studied(&self.games, settings)
            .into_iter()
            .filter(|game| game.kind.fleet_rules() == Some(rules));
        let fleets: Vec<Cells> = studied.map(Summary::ships).collect();
        let share = |cell| {
            fleets.iter().filter(|ships| ships.contains(cell)).count() as f64 / fleets.len().max(1) as f64
        };
        let heat = Heat { chances: Cells::SEA.iter().map(share).collect(), best: Cells::NONE };
        ShipMap { rules, games: fleets.len(), heat }
    }

    fn own_games(&self) -> impl DoubleEndedIterator<Item = &Summary> {
        self.games.iter().filter(|game| game.seats.viewer().is_some())
    }
}

impl Figures {
    /// How many more games it takes for the charts to show. They are of shots, so only a game with fleets has any.
    pub fn games_until_charts(&self) -> Option<usize> {
        self.kind.fleet_rules().map(|_| FEWEST_TO_CHART.saturating_sub(self.games.len()))
    }

    pub fn is_charted(&self) -> bool {
        self.games_until_charts() == Some(0)
    }

    pub fn skill(&self) -> Option<Trend> {
        self.trend(|game| game.fair_grade().map(|grade| grade.skill.into()))
    }

    /// The shots that it took to sink a whole fleet.
    pub fn shots(&self) -> Option<Trend> {
        self.trend(Summary::shots_to_win)
    }

    pub fn costliest_habit(&self) -> Option<CostliestHabit> {
        let (mut totals, mut games) = (Vec::<SlipCost>::new(), 0);
        // A grade from version 1 has a skill and nothing else.
        let grades =
            self.games.iter().rev().filter_map(Summary::fair_grade).filter(|grade| grade.level.is_some());
        for grade in grades.take(RECENT_GAMES) {
            games += 1;
            for cost in &grade.slips {
                match totals.iter_mut().find(|total| total.slip == cost.slip) {
                    Some(total) => {
                        total.times = total.times.saturating_add(cost.times);
                        total.hits_lost = total.hits_lost.saturating_add(cost.hits_lost);
                    }
                    None => totals.push(*cost),
                }
            }
        }
        // One slip is no habit.
        let total = totals.into_iter().filter(|total| total.times > 1).max_by_key(|total| total.hits_lost)?;
        Some(CostliestHabit { total, games })
    }

    fn trend(&self, figure: fn(&Summary) -> Option<usize>) -> Option<Trend> {
        let sample = |game: &Summary| Some(Sample { ended: game.ended, figure: figure(game)? });
        Trend::of(&self.games.iter().filter_map(sample).collect::<Vec<_>>())
    }
}
