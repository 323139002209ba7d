//! Where a table keeps what is in progress. Each has its own slot, so none disturbs another.

mod hand;
mod merging;
mod name;
mod series;

pub use hand::Hand;
pub use name::SlotName;
use seabattle_engine::ai::Level;
use seabattle_engine::coach::Commitment;
use seabattle_engine::game::Player;
use seabattle_engine::grid::{Cell, Cells};
use seabattle_engine::sea_battle::{Fleet, with_rules};
use serde::{Deserialize, Serialize};
pub use series::{Score, Series};

use super::Match;

const MARKED_BOARDS_KEPT: usize = 16;

/// A fleet that is stored beside its rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptFleet(#[serde(with = "with_rules")] pub Fleet);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub setup: Setup,
    /// The last is on the table. Any before it are unfinished, or are today's daily result.
    pub games: Vec<Match>,
    /// Finished games that the history has not taken yet.
    pub unfiled: Vec<Match>,
    /// Whether a hint is asked for.
    pub hints: bool,
    /// The boat that the computer last gave a clue to, with the id of its game.
    #[serde(default)]
    pub clue: Option<(String, Cell)>,
    /// The fleets of challenges that the player has been shown, oldest first.
    pub seen: Vec<KeptFleet>,
    /// Those that the player has sent, likewise.
    #[serde(default)]
    pub sent: Vec<KeptFleet>,
    /// On the boards of the latest games, newest first.
    #[serde(default, rename = "pencilMarks")]
    pub pencil_marks: Vec<PencilMarks>,
    /// For each opponent whose score does not simply count every game.
    #[serde(default)]
    pub series: Vec<Series>,
    #[serde(default)]
    pub hand: Hand,
}

/// The cells that one player has marked in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PencilMarks {
    game: String,
    player: Player,
    /// By index.
    cells: Vec<u8>,
}

impl PencilMarks {
    pub fn new(game: String, player: Player, cells: Cells) -> Self {
        Self { game, player, cells: cells.iter().map(|cell| cell.index() as u8).collect() }
    }

    fn are_of(&self, game: &str, player: Player) -> bool {
        self.game == game && self.player == player
    }

    fn cells(&self) -> Cells {
        self.cells.iter().filter_map(|&index| Cell::from_sea_index(index.into())).collect()
    }
}

/// All that is settled for the coming game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    /// The fleet being placed.
    #[serde(with = "with_rules")]
    pub fleet: Fleet,
    /// What was placed under other rules, in case the player switches back.
    pub drafts: Vec<KeptFleet>,
    /// The player's fleet of the game before.
    pub last_fleet: Option<KeptFleet>,
    /// The first friend's fleet, while the second places.
    pub handed_in: Option<KeptFleet>,
    pub commitment: Option<Commitment>,
    pub opener: Player,
}

impl Setup {
    /// Whether the player has placed no ship.
    pub fn is_blank(&self) -> bool {
        self.fleet.ships().is_empty() && self.drafts.is_empty() && self.handed_in.is_none()
    }
}

impl Slot {
    /// The series that is being played against the computer at this level, or else against a friend.
    pub fn series_against(&self, opponent: Option<Level>) -> Series {
        let kept = self.series.iter().find(|series| series.opponent == opponent);
        kept.copied().unwrap_or(Series { opponent, ..Series::default() })
    }

    pub fn set_series(&mut self, series: Series) {
        self.series.retain(|kept| kept.opponent != series.opponent);
        self.series.push(series);
        self.series.sort_by_cached_key(|kept| kept.opponent.map_or(0, |level| level as u64 + 1));
    }

    pub fn pencil_marks(&self, game: &str, player: Player) -> Cells {
        self.pencil_marks
            .iter()
            .find(|marks| marks.are_of(game, player))
            .map_or(Cells::NONE, PencilMarks::cells)
    }

    pub fn keep_pencil_marks(&mut self, marks: PencilMarks) {
        self.pencil_marks.retain(|kept| !kept.are_of(&marks.game, marks.player));
        self.pencil_marks.insert(0, marks);
        self.pencil_marks.truncate(MARKED_BOARDS_KEPT);
    }
}
