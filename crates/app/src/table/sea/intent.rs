//! What the sea battle page can ask of its table.

use seabattle_engine::ai::{Habits, Level};
use seabattle_engine::game::Player;
use seabattle_engine::sea_battle::{Fleet, Rules};

use super::AdmiralsTry;
use crate::store::{Challenge, Date};
use crate::table::Gesture;

/// Something that the viewer may be offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Uncover,
    /// Clears both friends' fleets.
    StartOver,
    Name,
    ChooseLevel,
    ChooseRules,
    Turn,
    Remove,
    LetGo,
    Undo,
    Random,
    Clear,
    Reuse,
    Start,
    QuickStart,
    /// Starts a short first game against the cadet.
    Lesson,
    /// Hands the fleet out as a challenge.
    Dare,
    /// Fires the salvo that is aimed.
    Fire,
    Pencil,
    Hint,
    /// Asks the computer which row a boat is in.
    Clue,
    Resign,
    /// Turns to another battle that is in play, such as one from an import.
    OtherGame,
    /// Goes from a friend's challenge to placing a fleet of one's own.
    Compose,
    /// Goes back to that challenge.
    Back,
    /// Clears a finished game away.
    Again,
}

#[derive(Clone, Debug)]
pub enum Intent {
    /// A gesture on the sea of this player.
    Board(Player, Gesture),
    Press(Action),
    /// Picks a ship of this length from the dock.
    Pick(usize),
    ChooseLevel(Level),
    ChooseRules(Rules),

    /// What the admiral knows of the player.
    Learn(Box<Habits>),
    OpenDaily(Date),
    OpenChallenge(Fleet, Challenge),
    /// A friend has answered a challenge, and is to be sent another.
    SendBack,
    /// Whether each of the admiral's shots struck.
    Raced(Box<AdmiralsTry>, Vec<bool>),
    /// A link to this fleet has gone out.
    Sent(Fleet),
}
