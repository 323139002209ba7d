//! The moves of a game of marks that are proved to have thrown something away.

use serde::{Deserialize, Serialize};

use super::five_in_a_row::Reviewer;
use crate::ai::{Prospect, best_play, prospects};
use crate::game::Move;
use crate::games::GameKind;
use crate::grid::Cell;
use crate::marks::{LineGame, Marks};
use crate::referee::Referee;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cost {
    /// The player could have forced a win, and let it go.
    MissedWin,
    /// The other player can now force a win, where none was proved before.
    AllowedWin,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The move's place among both players' moves.
    pub index: usize,
    pub cost: Cost,
    /// The best squares, and what each would have led to. There are none if all that were tried lose too.
    pub better: Vec<(Cell, Prospect)>,
    /// Both sides' moves in the win that was missed or allowed, from [`Mistake::win_starts`] on.
    pub win: Vec<Cell>,
}

impl Mistake {
    /// In the order of play. Only a game of marks has any.
    pub fn all_in(referee: &Referee) -> Vec<Self> {
        let GameKind::Marks(game) = referee.kind() else { return Vec::new() };
        let (mut marks, mut mistakes) = (Marks::new(game), Vec::new());
        let mut reviewer = Reviewer::default();
        for (index, played) in referee.moves().iter().enumerate() {
            mistakes.extend(match game {
                LineGame::TicTacToe => Self::by_full_search(marks, index, played),
                LineGame::FiveInARow => reviewer.judge(marks, index, played),
            });
            marks = marks.with(played.player, played.cell);
        }
        mistakes
    }

    /// How many of the game's own moves come before the win.
    pub fn win_starts(&self) -> usize {
        self.index + usize::from(self.cost == Cost::AllowedWin)
    }

    fn by_full_search(marks: Marks, index: usize, &Move { player, cell, .. }: &Move) -> Option<Self> {
        let mut better = prospects(marks, player);
        let &(_, reached) = better.iter().find(|&&(square, _)| square == cell)?;
        let can_win = better.iter().any(|&(_, prospect)| prospect == Prospect::Win);
        better.retain(|&(_, prospect)| prospect == if can_win { Prospect::Win } else { Prospect::Draw });
        let (cost, win) = match reached {
            Prospect::Loss if !better.is_empty() => {
                (Cost::AllowedWin, best_play(marks.with(player, cell), player.other()))
            }
            Prospect::Draw if can_win => (Cost::MissedWin, best_play(marks, player)),
            _ => return None,
        };
        Some(Self { index, cost, better, win })
    }
}
