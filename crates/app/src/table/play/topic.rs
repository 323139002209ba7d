//! What the computer has to speak about.

use seabattle_engine::game::Player;
use seabattle_engine::games::Game;

use super::KnownGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Greeting,
    SankOne,
    LostOne,
    DownToLastShip,
    /// The admiral has a wounded ship to finish, and has fired away from it.
    FiredWide,
    Won,
    Lost,
    Drawn,
}

impl Topic {
    /// What can be said of any game: how it ended for `speaker`, or a greeting until the other has moved.
    pub fn of<P: Game + Clone>(game: &KnownGame<P>, speaker: Player) -> Option<Self> {
        match game.winner() {
            Some(winner) if winner == speaker => Some(Self::Won),
            Some(_) => Some(Self::Lost),
            None if game.is_over() => Some(Self::Drawn),
            None => game.moves().iter().all(|played| played.player == speaker).then_some(Self::Greeting),
        }
    }
}
