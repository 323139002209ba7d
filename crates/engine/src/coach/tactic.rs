//! A good move in a game of marks, and its name.

use serde::{Deserialize, Serialize};

use crate::ai::{Prospect, best_play, prospects};
use crate::game::Player;
use crate::grid::{Cell, Cells};
use crate::marks::Marks;

/// Why a move is good. Each is true of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tactic {
    /// It completes a line.
    Win,
    /// The other player would complete a line there.
    Block,
    /// It leaves two squares that each complete a line.
    Fork,
    /// It forces a fork later.
    LeadsToFork,
    /// It holds the draw, where some other square would allow a fork.
    StopsFork,
    /// No square loses.
    Safe,
    /// The game looks lost, and this square holds out as long as any.
    HoldsOut,
    /// The other player has four of a five, and this is the fifth.
    BlocksFour,
    /// The other player could have left two squares that each complete a line, and now cannot.
    BlocksThree,
    FourAndThree,
    TwoThrees,
    /// It starts a run of threats that is proved to win.
    LeadsToWin,
    Four,
    OpenThree,
    /// The other player could have made a four and an open three, or two open threes, here.
    TakesTheirFork,
    /// It adds to a five that the player could still make.
    Builds,
    /// It lies in a five that the other player has begun and could still make.
    Hinders,
    BuildsAndHinders,
    /// It is the search's choice, and has no name.
    Promising,
}

impl Tactic {
    /// In tic-tac-toe. There is none once the game is over.
    pub(super) fn by_full_search(marks: Marks, player: Player) -> Option<(Cell, Self)> {
        let prospects = prospects(marks, player);
        let leading_to =
            |wanted| prospects.iter().filter(move |(_, it)| *it == wanted).map(|&(cell, _)| cell);
        let (best, threats) = (*best_play(marks, player).first()?, finishing(marks, player.other()));
        Some(match () {
            () if finishing(marks, player).contains(best) => (best, Self::Win),
            () if !threats.is_empty() => (threats.first()?, Self::Block),
            () if finishing(marks.with(player, best), player).len() > 1 => (best, Self::Fork),
            () if leading_to(Prospect::Win).count() > 0 => (best, Self::LeadsToFork),
            () if leading_to(Prospect::Draw).count() == 0 => (best, Self::HoldsOut),
            () if leading_to(Prospect::Loss).count() > 0 => (best, Self::StopsFork),
            () => (best, Self::Safe),
        })
    }
}

/// The empty squares on which `player` would complete a line.
fn finishing(marks: Marks, player: Player) -> Cells {
    marks.empty().iter().filter(|&cell| marks.with(player, cell).lines(player).next().is_some()).collect()
}
