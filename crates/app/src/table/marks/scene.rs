//! What the board looks like, with no word of how it is drawn.

use seabattle_engine::ai::Prospect;
use seabattle_engine::coach::{Hint, Tactic};
use seabattle_engine::game::Player;
use seabattle_engine::grid::{Cell, Cells};
use seabattle_engine::marks::Marks;

use super::{MarksPlay, Remark, has_keypad};
use crate::table::play::{Moment, Phase, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct MarksScene {
    pub marks: Marks,
    /// The mark that was just made.
    pub fresh: Option<Cell>,
    /// The latest mark, on a board so large that it could be lost among the others.
    pub last: Option<Cell>,
    /// The square that a second tap would mark.
    pub aimed: Option<Cell>,
    /// The squares that a key or a click would mark, now or once the opponent has answered.
    pub open: Cells,
    pub winning_lines: Vec<Cells>,
    /// In a replay, the squares that were best and how each would have ended.
    pub better: Vec<(Cell, Prospect)>,
    pub hint: Option<Cell>,
    /// The mark that a click would make, or that the computer is about to.
    pub ghost: Option<(Cell, Player)>,
    /// A square that was refused, or a move that was a mistake.
    pub faulted: Option<Cell>,
}

impl MarksScene {
    /// The marks alone, with nothing to be done on them.
    pub fn of(marks: Marks) -> Self {
        let winning_lines = Player::BOTH.into_iter().flat_map(|player| marks.lines(player)).collect();
        Self {
            marks,
            fresh: None,
            last: None,
            aimed: None,
            open: Cells::NONE,
            winning_lines,
            better: Vec::new(),
            hint: None,
            ghost: None,
            faulted: None,
        }
    }

    /// The same, when `newest` has just been made.
    pub fn after(marks: Marks, newest: Option<Cell>) -> Self {
        Self { fresh: newest, last: newest.filter(|_| !has_keypad(marks.game())), ..Self::of(marks) }
    }
}

impl Table<MarksPlay> {
    /// The hint that was asked for, once it has come.
    pub fn hint(&self) -> Option<(Cell, Tactic)> {
        let Phase::Playing(turn) = &self.phase else { return None };
        let &Hint::Mark(square, tactic) = turn.hint().filter(|_| self.shows_hints())? else { return None };
        Some((square, tactic))
    }

    pub fn scene(&self) -> MarksScene {
        let Some(game) = self.game() else { return MarksScene::of(Marks::new(self.line_game())) };
        // A mark needs no answer from another device, so it shows at once.
        let sent = game.unanswered.first().zip(game.turn());
        let marks =
            sent.iter().fold(game.position.marks(), |marks, &(cell, player)| marks.with(player, cell));
        let last = game.unanswered.first().or(game.moves().last().map(|last| last.cell));
        let mut scene = MarksScene::after(marks, last);
        scene.fresh.take_if(|_| self.remark.is_some());
        let Phase::Playing(turn) = &self.phase else { return scene };

        scene.open = marks.empty();
        scene.hint = self.hint().map(|(square, _)| square);
        scene.aimed = self.own.aimed;
        let pointed = self.own.aimed.or(self.own.pointed);
        scene.ghost = match turn.moment() {
            Some(Moment::Aim) => turn.aimed.first().copied().zip(game.turn()),
            _ => pointed.filter(|&square| scene.open.contains(square)).zip(game.mover()),
        };
        if let Some(Remark::Taken(square)) = self.remark {
            scene.faulted = Some(square);
        }
        scene
    }
}
