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

    /// Each player's wins.
    pub fn score(&self) -> [usize; 2] {
        Player::BOTH.map(|player| self.games.iter().filter(|game| game.winner == Some(player)).count())
    }

    /// The next level up after a run of wins, and the next down after a loss.
    pub fn level_to_offer(&self) -> Option<Level> {
        let place = self.games[0].level()? as usize;
        let wins = self.games.iter().take_while(|game| game.winner == Some(Player::First)).count();
        let offered =
            if wins == 0 { place.checked_sub(1)? } else { (wins >= WINS_TO_MOVE_UP).then_some(place + 1)? };
        Level::ALL.get(offered).copied()
    }
}
