//! The few facts about a finished game that a list needs.

use seabattle_engine::ai::{Habits, Level};
use seabattle_engine::coach::Grade;
use seabattle_engine::error::Result;
use seabattle_engine::game::Player;
use seabattle_engine::games::GameKind;
use seabattle_engine::grid::Cells;
use seabattle_engine::sea_battle::Fleet;
use seabattle_engine::versioned::{self, Versioned};
use serde::{Deserialize, Serialize};

use super::{Ending, Entry, Forfeit, Match, Seats, Settings, Solo};

/// It is stored beside its entry, so that thousands of games can be listed without replaying them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub(super) version: u32,
    pub id: String,
    /// Milliseconds since 1970.
    pub ended: u64,
    pub seats: Seats<Level>,
    #[serde(rename = "rules")]
    pub kind: GameKind,
    /// A draw has none. Giving up a daily fleet or a challenge makes it the second player.
    pub winner: Option<Player>,
    pub resigned: bool,
    pub forfeit: Option<Forfeit>,
    /// Each player's.
    pub shots: [usize; 2],
    pub grade: Option<Grade>,
    pub hinted: bool,
    /// As in [`Match`].
    #[serde(default)]
    pub undos: u32,
    #[serde(default)]
    pub series: u32,
    /// As in [`Entry::era`].
    pub era: u32,
    /// The first player's cells as a bitboard, the low half first.
    pub(super) ships: [u64; 2],
}

impl Summary {
    pub fn of(entry: &Entry) -> Self {
        let game @ Match { referee, .. } = &entry.game;
        let ships = referee.fleet(Player::First).map_or(Cells::NONE, Fleet::cells).bits();
        let shots = |player| referee.moves().iter().filter(|played| played.player == player).count();
        Self {
            version: Self::VERSION,
            id: game.id.clone(),
            ended: entry.ended,
            seats: game.seats.summarised(),
            kind: referee.kind(),
            winner: game.status().winner(),
            resigned: referee.resigned().is_some(),
            forfeit: game.forfeit,
            shots: Player::BOTH.map(shots),
            grade: entry.grade.clone(),
            hinted: game.hinted,
            undos: game.undos,
            series: game.series,
            era: entry.era,
            ships: [ships as u64, (ships >> u64::BITS) as u64],
        }
    }

    pub fn read(text: &str) -> Result<Self> {
        versioned::open(text)
    }

    pub fn ending(&self) -> Ending {
        Ending::of(self.seats.viewer(), self.winner, self.forfeit)
    }

    /// The computer's level, if it played.
    pub fn level(&self) -> Option<Level> {
        self.seats.computer().copied()
    }

    /// The player's own shots or, between others, the winner's.
    pub fn shots_fired(&self) -> usize {
        self.shots[self.seats.viewer().or(self.winner).unwrap_or_default().index()]
    }

    /// Whether the fleet was a challenge that the player had already been shown.
    pub fn was_replayed(&self) -> bool {
        matches!(self.seats.solo(), Some(Solo::Challenge(challenge)) if challenge.seen_before)
    }

    /// The shots that it took the player to sink a whole fleet, if they did so unseen.
    pub fn shots_to_win(&self) -> Option<usize> {
        let played_out = self.kind.fleet_rules().is_some() && !self.resigned && self.forfeit.is_none();
        (self.ending() == Ending::Won && played_out && !self.was_replayed()).then(|| self.shots_fired())
    }

    /// The grade of the player's own shots, unless they were too few to judge or had help.
    pub fn fair_grade(&self) -> Option<&Grade> {
        let judged = self.seats.viewer().is_some() && self.shots_fired() >= Grade::LEAST_SHOTS;
        self.grade.as_ref().filter(|_| judged && !self.was_replayed() && !self.hinted)
    }

    /// Where the first player's ships lay. A daily fleet or a challenge has none.
    pub fn ships(&self) -> Cells {
        Cells::from_bits(u128::from(self.ships[0]) | u128::from(self.ships[1]) << u64::BITS)
    }

    /// Of `games`, which are oldest first, those that the admiral learns from, newest first.
    pub fn studied<'a>(games: &'a [Self], settings: &Settings) -> Vec<&'a Self> {
        let is_remembered =
            |game: &Self| game.era >= settings.era && (game.era > 0 || game.ended > settings.forgotten_at);
        let showed_a_fleet = |game: &Self| game.level().is_some() && game.kind.fleet_rules().is_some();
        games
            .iter()
            .rev()
            .filter(|game| showed_a_fleet(game) && is_remembered(game))
            .take(Habits::REMEMBERED)
            .collect()
    }
}
