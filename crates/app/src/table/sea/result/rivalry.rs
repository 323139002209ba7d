//! A finished game among the player's others.

use seabattle_engine::ai::Level;
use seabattle_engine::game::Player;

use crate::store::Summary;

/// How many wins running over one level bring the offer of the next.
const WINS_TO_MOVE_UP: usize = 2;

/// The games between the same two seats, up to one that has just ended.
pub struct Rivalry<'a> {
    /// Newest first, and never empty.
    games: Vec<&'a Summary>,
}

impl<'a> Rivalry<'a> {
    /// There is none until the `history`, which is oldest first, has taken the game of this id.
    pub fn of(history: &'a [Summary], id: &str) -> Option<Self> {
        let place = history.iter().position(|game| game.id == id)?;
        let same_seats = |game: &&Summary| {
            game.seats == history[place].seats && game.kind.is_same_game(history[place].kind)
        };
        Some(Self { games: history[..=place].iter().rev().filter(same_seats).collect() })
    }

    pub fn latest(&self) -> &'a Summary {
        self.games[0]
    }

    /// Each player's wins.
    pub fn score(&self) -> [usize; 2] {
        Player::BOTH.map(|player| self.games.iter().filter(|game| game.winner == Some(player)).count())
    }

    pub fn next_level(&self) -> Option<Level> {
        let run = self.games.iter().take_while(|game| game.winner == Some(Player::First)).count();
        let level = self.latest().level().filter(|_| run >= WINS_TO_MOVE_UP)?;
        Level::ALL.into_iter().skip_while(|&other| other != level).nth(1)
    }
}
