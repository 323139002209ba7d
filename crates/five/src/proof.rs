//! Wins that are proved. The attacker threatens with every move, and every defence is tried.

use crate::board::Board;
use crate::board::Side::{Mover, Waiting};
use crate::shape::Threat;
use crate::spot::{Spot, Spots};
use crate::table::Table;

const MOST_THREATS: u32 = 16;

/// Both sides' moves up to the mover's five, with the defence that lasts longest. `None` proves nothing: the win may
/// need a quiet move, or more than `nodes` positions.
pub fn forced_win(board: &mut Board, nodes: u32) -> Option<Vec<Spot>> {
    let mut prover = Prover { board, nodes_left: nodes, failed: Table::new(nodes) };
    let mut line = (0..=MOST_THREATS).find_map(|threats| prover.attack(threats))?;
    line.reverse();
    Some(line)
}

/// Whether every move is proved to leave the waiting side a forced win.
pub fn is_lost(board: &mut Board, nodes: u32) -> bool {
    let mut prover = Prover { board, nodes_left: nodes, failed: Table::new(nodes) };
    (0..=MOST_THREATS).any(|threats| prover.defend(threats).is_some())
}

/// Its lines of play are last move first.
struct Prover<'a, 'w> {
    board: &'a mut Board<'w>,
    nodes_left: u32,
    /// By position, how many threats were too few.
    failed: Table<u32>,
}

impl Prover<'_, '_> {
    fn attack(&mut self, threats: u32) -> Option<Vec<Spot>> {
        let board = &*self.board;
        if let Some(five) = board.making(Mover, Threat::Five).first() {
            return Some(vec![five]);
        }
        // A plain win and a forced block leave no choice, so they are not counted.
        let forced = board.plain_win().map(|(spot, _)| spot).or(board.making(Waiting, Threat::Five).first());
        if let Some(spot) = forced {
            return self.after(spot, |it| it.defend(threats));
        }
        let key = board.key();
        if threats <= self.failed.get(key).unwrap_or(0) {
            return None;
        }
        let threes = board.making(Mover, Threat::Three) | board.making(Mover, Threat::TwoThrees);
        let moves = (board.fours(Mover) | threes) & board.defences().unwrap_or(Spots::ALL);
        let moves: Vec<Spot> = board.ranked(moves).collect();
        let win = moves.into_iter().find_map(|spot| self.after(spot, |it| it.defend(threats - 1)));
        if win.is_none() {
            self.failed.put(key, threats);
        }
        win
    }

    fn defend(&mut self, threats: u32) -> Option<Vec<Spot>> {
        if self.board.can_make(Mover, Threat::Five) {
            return None;
        }
        let defences = self.board.defences()?;
        // With no defence, the line still needs a move to show.
        let hopeless =
            self.board.making(Waiting, Threat::OpenFour) | self.board.making(Waiting, Threat::FourAndThree);
        let moves: Vec<Spot> =
            self.board.ranked(if defences.is_empty() { hopeless } else { defences }).collect();
        let mut longest = Vec::new();
        for spot in moves {
            let line = self.after(spot, |it| it.attack(threats))?;
            if line.len() > longest.len() {
                longest = line;
            }
        }
        Some(longest)
    }

    fn after(&mut self, spot: Spot, look: impl FnOnce(&mut Self) -> Option<Vec<Spot>>) -> Option<Vec<Spot>> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        self.board.play(spot);
        let line = look(self);
        self.board.undo();
        line.map(|mut line| {
            line.push(spot);
            line
        })
    }
}
