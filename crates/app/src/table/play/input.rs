//! What goes into a table, and what comes out of it besides the scene.

use std::rc::Rc;

use seabattle_engine::games::GameKind;
use seabattle_engine::grid::Cell;
use seabattle_engine::sea_battle::Fleet;

use super::{KnownGame, Pause, TurnAnswer, TurnQuestion};
use crate::store::{Date, Match, Score, Seats, Slot, Summary};

/// `Intent` is what one game's page can ask for, and `P` that game's position.
#[derive(Clone, Debug)]
pub enum Input<Intent, P> {
    Intent(Intent),
    /// The player has come to this table, from another or from nowhere.
    Arrive,
    /// The settings may have changed.
    Refresh,
    /// Another tab or an import has changed the slot.
    Follow(Box<Slot>),
    /// A game between two devices stands so.
    Remote(Box<RemoteGame<P>>),
    Elapsed(Pause),
    Answered(Box<TurnQuestion>, Option<TurnAnswer>),
    /// The history's copies of the slot's games.
    Recorded(Vec<Match>),
    /// Every finished game, oldest first.
    History(Rc<[Summary]>),
    Today(Date),
}

/// Where an intent comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The pointer has only moved, so nothing is kept, asked for or said.
    Pointer,
    /// A tap, a click or a key on a board.
    Board,
    /// Any other thing that the player did.
    Control,
    /// A link, the worker or the history. The last remark stands.
    Page,
}

/// What the table wants done. It does no waiting itself: an answer comes back as an [`Input`].
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Answered by [`Input::Elapsed`]. It replaces any earlier pause.
    Pause(Pause),
    /// Answered by [`Input::Answered`].
    Ask(Box<TurnQuestion>),
    /// To the other device. Answered by [`Input::Remote`].
    Send(Play),
    /// The slot has a game that the history should take, or may know the end of. Answered by [`Input::Recorded`].
    File,
    Tell(News),
}

/// Something to be heard, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// Another phase or game is on the table, and nothing of the one before may stay on the page.
    Phase,
    /// The game's moves from this one on are new.
    Moves(usize),
    /// The game has just ended.
    Ended,
    /// The table has a new remark.
    Remark,
    /// The hint that was asked for has come.
    Hint,
}

/// What a person does to a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Play {
    HandIn(Fleet),
    /// One whole turn's cells.
    Move(Vec<Cell>),
    Resign,
    Again,
}

/// A game between two devices. It is kept and refereed in its room, and the viewer's plays are sent there.
#[derive(Clone, Debug)]
pub struct RemoteGame<P> {
    /// A visitor does not know it until the relay has answered.
    pub kind: Option<GameKind>,
    pub seats: Seats,
    pub stage: Stage<P>,
    /// Of all the room's games.
    pub score: Score,
}

#[derive(Clone, Debug)]
pub enum Stage<P> {
    /// The viewer has a fleet to place.
    Placing,
    /// The viewer can only wait, with the fleet that they have handed in, if any.
    Waiting(Option<Fleet>),
    Game(Box<KnownGame<P>>),
}
