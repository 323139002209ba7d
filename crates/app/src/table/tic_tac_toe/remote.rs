//! A round against a player at another device. Whoever keeps it tells the table how it stands.

use seabattle_engine::game::Player;
use seabattle_engine::grid::Cell;
use seabattle_engine::referee::Referee;

use super::{Intent, MarksTable, Remark};
use crate::table::Gesture;

#[derive(Clone)]
pub struct RemoteRound {
    pub referee: Referee,
    /// A watcher has no side.
    pub viewer: Option<Player>,
    pub may_move: bool,
    /// It can end away from the board too.
    pub is_over: bool,
    pub names: [String; 2],
    /// The rounds that X won, that O won, and that were drawn.
    pub score: [u32; 3],
}

impl MarksTable {
    pub fn remote(&self) -> Option<&RemoteRound> {
        self.remote.as_ref()
    }

    /// Puts a remote round on the table, or takes it off.
    pub fn sit(&mut self, remote: Option<RemoteRound>) {
        (self.remote, self.remark) = (remote, None);
    }

    /// The square that the viewer has just marked, for the other device.
    pub fn take_mark(&mut self) -> Option<Cell> {
        self.unsent.take()
    }

    /// There is no undo, no reset and no hint against a remote player.
    pub(super) fn act_remotely(&mut self, intent: Intent) -> Option<Remark> {
        let remote = self.remote.as_mut().filter(|remote| remote.viewer.is_some() && !remote.is_over)?;
        self.remark = match intent {
            Intent::Board(Gesture::Choose(square, _)) | Intent::Key(Some(square)) if remote.may_move => {
                let is_free = remote.referee.legal_moves().contains(square);
                self.unsent = is_free.then_some(square);
                (!is_free).then_some(Remark::Taken(square))
            }
            Intent::Board(Gesture::Choose(..)) | Intent::Key(Some(_)) => Some(Remark::TooSoon),
            Intent::Key(None) => Some(Remark::WrongKey),
            _ => return None,
        };
        self.remark
    }
}
