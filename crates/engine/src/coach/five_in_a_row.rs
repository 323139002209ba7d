//! Hints and the review for five in a row. The game is too large to search to its end, so a win is claimed only
//! when a run of threats proves it.

use seabattle_five::Side::{Mover, Waiting};
use seabattle_five::{Board, Spot, Threat, choose, forced_win, is_lost};

use super::{Cost, Mistake, Tactic};
use crate::ai::Prospect;
use crate::ai::five_in_a_row::{best_within, board_of, cell_of, spot_of};
use crate::chance::dice;
use crate::game::{Move, Player};
use crate::grid::Cell;
use crate::marks::Marks;

/// How many positions a proof may take, and a search for a good move.
const PROOF_NODES: u32 = 30_000;
const SEARCH_NODES: u32 = 100_000;

/// There is none once the game is over.
pub(super) fn hint(marks: Marks, player: Player) -> Option<(Cell, Tactic)> {
    marks.check_turn(player).ok()?;
    let board = &mut board_of(marks, player);
    let win = forced_win(board, PROOF_NODES).map(|line| cell_of(line[0]));
    let cell = win.or_else(|| best_within(SEARCH_NODES, marks, player, &mut dice(&["hint"])))?;
    let named = tactic(board, spot_of(cell), win.is_some());
    Some((cell, named.unwrap_or_else(|| quiet_tactic(marks, player, cell))))
}

fn tactic(board: &mut Board, spot: Spot, wins: bool) -> Option<Tactic> {
    let stops_a_three =
        board.can_make(Waiting, Threat::OpenFour) && board.blocks_of_open_fours().contains(spot);
    Some(match (board.threat(Mover, spot), board.threat(Waiting, spot)) {
        (Threat::Five, _) => Tactic::Win,
        (_, Threat::Five) => Tactic::BlocksFour,
        (Threat::OpenFour, _) => Tactic::Fork,
        (Threat::FourAndThree, _) => Tactic::FourAndThree,
        (Threat::TwoThrees, _) => Tactic::TwoThrees,
        _ if wins => Tactic::LeadsToWin,
        _ if stops_a_three => Tactic::BlocksThree,
        _ if is_lost(board, PROOF_NODES) => Tactic::HoldsOut,
        (Threat::Four, _) => Tactic::Four,
        (Threat::Three, _) => Tactic::OpenThree,
        (_, Threat::FourAndThree | Threat::TwoThrees) => Tactic::TakesTheirFork,
        _ => return None,
    })
}

/// For a move that makes no threat and meets none.
fn quiet_tactic(marks: Marks, player: Player, cell: Cell) -> Tactic {
    let adds_to_a_five = |player: Player| {
        let (own, theirs) = (marks.of(player), marks.of(player.other()));
        marks.places_for_a_line(cell).any(|five| five.meets(own) && !five.meets(theirs))
    };
    match (adds_to_a_five(player), adds_to_a_five(player.other())) {
        (true, true) => Tactic::BuildsAndHinders,
        (true, false) => Tactic::Builds,
        (false, true) => Tactic::Hinders,
        (false, false) => Tactic::Promising,
    }
}

/// Takes a game's moves in order, and remembers what is proved about the next one's position.
#[derive(Default)]
pub(super) struct Reviewer {
    /// For the player to move.
    win: Option<Vec<Cell>>,
    is_lost: bool,
}

impl Reviewer {
    pub fn judge(
        &mut self,
        marks: Marks,
        index: usize,
        &Move { player, cell, .. }: &Move,
    ) -> Option<Mistake> {
        let Self { win: had, is_lost: was_lost } = std::mem::take(self);
        let after = marks.with(player, cell);
        if after.status(player).is_over() {
            return None;
        }
        let board = &mut board_of(after, player.other());
        self.is_lost = had.as_ref().is_some_and(|win| win[0] == cell || is_lost(board, PROOF_NODES));
        if self.is_lost {
            return None;
        }
        self.win = win_on(board);
        let better = had.iter().map(|win| (win[0], Prospect::Win)).collect();
        match (had, self.win.clone()) {
            (Some(_), Some(win)) => Some(Mistake { index, cost: Cost::AllowedWin, better, win }),
            (Some(win), None) => Some(Mistake { index, cost: Cost::MissedWin, better, win }),
            (None, Some(win)) if !was_lost => {
                let better =
                    defence(marks, player).map(|cell| (cell, Prospect::Unknown)).into_iter().collect();
                Some(Mistake { index, cost: Cost::AllowedWin, better, win })
            }
            (None, _) => None,
        }
    }
}

fn win_on(board: &mut Board) -> Option<Vec<Cell>> {
    Some(forced_win(board, PROOF_NODES)?.into_iter().map(cell_of).collect())
}

/// A move after which no forced win is found for the other player.
fn defence(marks: Marks, player: Player) -> Option<Cell> {
    let board = &mut board_of(marks, player);
    let choice = choose(board, PROOF_NODES, 0)?;
    board.play(choice.spot);
    win_on(board).is_none().then(|| cell_of(choice.spot))
}
