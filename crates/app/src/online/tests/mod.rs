pub mod cheating;
mod clocks;
mod formats;
mod losses;
mod party;
mod play;
pub mod relay;
mod simulation;
mod version_1;

pub use party::Party;
use seabattle_engine::game::Player::{self, First, Second};
use seabattle_engine::games::{Game, GameKind};
use seabattle_engine::grid::Cell;
use seabattle_engine::marks::LineGame;
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::{Fleet, Rules};

use super::{Action, Client, Invite, Pace, Phrase, Round, RoundEnd, SeatKey, Trouble};

pub const INVITE: Invite = Invite([7; 16]);
pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const WATCHER: usize = 2;
pub const SHIPS: &str = "A1-C1 A3-B3 F6";
pub const ALL_DECKS: &str = "A1 B1 C1 A3 B3 F6";
pub const TIC_TAC_TOE: GameKind = GameKind::Marks(LineGame::TicTacToe);

// In milliseconds.
pub const NOON: u64 = 1_800_014_400_000;
pub const MINUTE: u64 = 60_000;
pub const DAY: u64 = 24 * 60 * MINUTE;

pub fn small_rules() -> Rules {
    "6x6 3,2,1 apart again".parse().unwrap()
}

pub fn small_battle() -> GameKind {
    GameKind::SeaBattle(small_rules())
}

pub fn fleet() -> Fleet {
    Fleet::parse(SHIPS, small_rules()).unwrap()
}

pub fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

pub fn key(number: usize) -> SeatKey {
    SeatKey::new([number as u8; 16])
}

/// The cells of a game's moves, as [`cells`] reads them.
pub fn spelt(game: &dyn Game) -> String {
    game.history().moves().iter().map(|played| played.cell.to_string()).collect::<Vec<_>>().join(" ")
}

/// The next turn of a player who always takes the first cells of `list` that are free.
fn next_turn(game: &dyn Game, player: Player, list: &[Cell]) -> Vec<Cell> {
    let free = game.unplayed(player);
    list.iter().copied().filter(|&cell| free.contains(cell)).take(game.salvo_size(player)).collect()
}

/// The whole game between two such players, at one screen. The guest opens.
fn refereed(game: GameKind, fleets: Option<&[Fleet; 2]>, lists: &[Vec<Cell>; 2]) -> Referee {
    let mut referee = match fleets {
        Some([host, guest]) => Referee::sea_battle(host, guest, Second),
        None => Referee::new(game, &[], Second),
    }
    .unwrap();
    while let Some(player) = referee.status().turn() {
        referee.play_salvo(&next_turn(referee.game(), player, &lists[player.index()])).unwrap();
    }
    referee
}

fn ending_of(referee: &Referee) -> RoundEnd {
    referee.status().winner().map_or(RoundEnd::Drawn, RoundEnd::Won)
}

/// The client as it comes back from what it has stored.
fn reloaded(client: &mut Client) -> Client {
    Client::restore(&client.take_unsaved().unwrap()).unwrap()
}
