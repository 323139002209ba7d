//! The table at which any game is played. It keeps the seats, the slot, the computer's turns and a remote friend's,
//! and names no game. What a page adds to it is a [`GamePlay`].

mod input;
mod known_game;
mod pace;
mod question;
mod table;
mod topic;
mod turn;

pub use input::{Input, News, Play, RemoteGame, Request, Source, Stage};
pub use known_game::KnownGame;
pub use pace::{Moment, Pause};
pub use question::{TurnAnswer, TurnQuestion};
pub use table::{GamePlay, Phase, Table};
pub use topic::Topic;
pub use turn::Turn;
