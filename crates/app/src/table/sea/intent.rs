//! What goes into the table, and what comes out of it besides the scene.

use seabattle_engine::ai::{Habits, Level};
use seabattle_engine::game::Player;
use seabattle_engine::sea_battle::{Fleet, Rules};

use super::{AdmiralsTry, Pause, Play, Remark, Room, ShotQuestion, Thought};
use crate::store::{Challenge, Date, Match, Slot};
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
    /// Hands the fleet out as a challenge.
    Dare,
    /// Fires the salvo that is aimed.
    Fire,
    Pencil,
    Hints,
    Resign,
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

    /// The player has come to this table, from another or from nowhere.
    Arrive,
    /// The preferences may have changed.
    Refresh,
    /// Another tab or an import has changed the slot.
    Follow(Box<Slot>),
    /// A game between two devices stands so.
    Sit(Box<Room>),
    Elapsed(Pause),
    Thought(Box<ShotQuestion>, Thought),
    /// What the admiral knows of the player.
    Learn(Box<Habits>),
    /// The history's copies of the slot's games.
    Recorded(Vec<Match>),
    Today(Date),
    OpenDaily(Date),
    OpenChallenge(Fleet, Challenge),
    /// Whether each of the admiral's shots struck.
    Raced(Box<AdmiralsTry>, Vec<bool>),
    /// A link to this fleet has gone out.
    Sent(Fleet),
}

impl Intent {
    /// Whether it only moves the pointer. Then nothing is kept, asked for or said.
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Board(_, gesture) if gesture.is_passing())
    }

    /// Whether the player did it at the table, which makes the last remark old.
    pub fn is_by_hand(&self) -> bool {
        matches!(
            self,
            Self::Board(..) | Self::Press(_) | Self::Pick(_) | Self::ChooseLevel(_) | Self::ChooseRules(_)
        )
    }
}

/// What the table wants done. It does no waiting itself: an answer comes back as an intent.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Answered by [`Intent::Elapsed`]. It replaces any earlier pause.
    Pause(Pause),
    /// Answered by [`Intent::Thought`].
    Think(Box<ShotQuestion>),
    /// To the other device. Answered by [`Intent::Sit`].
    Send(Play),
    /// The slot has a game that the history should take, or may know the end of. Answered by [`Intent::Recorded`].
    File,
    /// Offer this fleet as a link.
    Share(Fleet),
    Tell(News),
}

/// Something to be heard, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// Another phase or game is on the table, and nothing of the one before may stay on the page.
    Phase,
    /// The game's moves from this one on are new.
    Shots(usize),
    /// The game has just ended.
    Ended,
    Remark(Remark),
}
