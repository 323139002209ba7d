//! The replay of a game of marks: its moves one by one, and the mistakes among them.

#[cfg(test)]
mod tests;

use seabattle_engine::coach::{Cost, Mistake};
use seabattle_engine::game::Move;
use seabattle_engine::marks::{LineGame, Marks};
use seabattle_engine::referee::Referee;
use serde::{Deserialize, Serialize};

use super::Question;
use super::marks::MarksScene;
use super::review::Intent;
use crate::store::Match;

#[derive(Serialize, Deserialize)]
pub struct MistakesIn(pub Referee);

impl Question for MistakesIn {
    const KIND: &'static str = "mistakes";

    type Answer = Vec<Mistake>;

    fn answer(self) -> Vec<Mistake> {
        Mistake::all_in(&self.0)
    }
}

pub struct ReplayTable {
    pub game: Match,
    /// Whether it came in a link, so that whoever played it may be someone else.
    pub shared: bool,
    /// The answer to [`MistakesIn`], once it has come.
    pub mistakes: Option<Vec<Mistake>>,
    line_game: LineGame,
    /// The step that the reader went to. Until they do, the replay stands at the losing move.
    bookmark: Option<usize>,
    /// How many moves of the win behind the mistake in view are on the board.
    played_out: usize,
}

impl ReplayTable {
    pub fn new(game: Match, line_game: LineGame, shared: bool, bookmark: Option<usize>) -> Self {
        Self { game, shared, mistakes: None, line_game, bookmark, played_out: 0 }
    }

    pub fn act(&mut self, intent: Intent) {
        let step = match intent {
            Intent::Go(step) => step,
            Intent::Back => self.step().saturating_sub(1),
            Intent::Forward => self.step() + 1,
            Intent::GoToMove(index) => index + 1,
            Intent::Proceed if self.has_more_to_play_out() => return self.played_out += 1,
            Intent::Proceed => self.step(),
            _ => return,
        };
        (self.bookmark, self.played_out) = (Some(step.min(self.moves().len())), 0);
    }

    pub fn moves(&self) -> &[Move] {
        self.game.referee.moves()
    }

    pub fn bookmark(&self) -> Option<usize> {
        self.bookmark
    }

    /// How many of the game's moves have been made.
    pub fn step(&self) -> usize {
        let step = self.bookmark.or(self.losing_move().map(|mistake| mistake.index + 1));
        step.unwrap_or(usize::MAX).min(self.moves().len())
    }

    /// The last mistake of the game, if it allowed a win to the player who did win.
    pub fn losing_move(&self) -> Option<&Mistake> {
        let last = self.mistakes.as_ref()?.last()?;
        let gainer = self.moves()[last.index].player.other();
        (last.cost == Cost::AllowedWin && self.game.status().winner() == Some(gainer)).then_some(last)
    }

    pub fn mistake_at(&self, index: usize) -> Option<&Mistake> {
        self.mistakes.as_ref()?.iter().find(|mistake| mistake.index == index)
    }

    pub fn mistake_in_view(&self) -> Option<&Mistake> {
        self.mistake_at(self.step().checked_sub(1)?)
    }

    /// Whether the board shows moves that could have been made, in place of the game's own.
    pub fn is_playing_out(&self) -> bool {
        self.played_out > 0
    }

    pub fn has_more_to_play_out(&self) -> bool {
        self.mistake_in_view().is_some_and(|mistake| self.played_out < mistake.win.len())
    }

    pub fn scene(&self) -> MarksScene {
        let mistake = self.mistake_in_view();
        let (made, imagined) = match mistake {
            Some(mistake) if self.is_playing_out() => (mistake.win_starts(), &mistake.win[..self.played_out]),
            _ => (self.step(), &[][..]),
        };
        let squares = self.moves()[..made].iter().map(|played| played.cell).chain(imagined.iter().copied());
        let first = self.game.referee.first();
        let turns = squares.clone().zip([first, first.other()].into_iter().cycle());
        let marks =
            turns.fold(Marks::new(self.line_game), |marks, (square, player)| marks.with(player, square));
        let mut scene = MarksScene::after(marks, squares.last());
        if let Some(mistake) = mistake.filter(|_| !self.is_playing_out()) {
            (scene.faulted, scene.better) = (scene.fresh, mistake.better.clone());
        }
        scene
    }
}
