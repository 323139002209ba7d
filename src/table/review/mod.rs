//! The review page: one player's shots, a step at a time.

mod plot;
mod shots;
#[cfg(test)]
mod tests;

pub use plot::Plot;
pub use shots::Shots;

use super::{SeaScene, Sight};
use crate::coach::audit::Audit;
use crate::coach::lessons::Quality;
use crate::coach::{Aim, Commitment, ReviewedShot};
use crate::game::Player;
use crate::referee::Referee;
use crate::store::Match;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Goes to one of the player's shots, counted from 0. Past the last is the final position.
    Go(usize),
    Back,
    Forward,
    /// Goes to a line of the log, and so to whoever fired it.
    GoToMove(usize),
    /// Turns to a player's shots, at the same point of the game.
    Follow(Player),
    Verify,
}

pub struct Study {
    pub game: Match,
    /// Whether it came in a link, so that whoever played it may be someone else.
    pub shared: bool,
    player: Player,
    step: usize,
    shots: [Shots; 2],
    audit: Option<Audit>,
}

impl Study {
    pub fn new(game: Match, shared: bool) -> Self {
        let shots = Player::BOTH.map(|player| Shots::of(&game.referee, player));
        let mut study = Self { game, shared, player: Player::First, step: 0, shots, audit: None };
        study.act(Intent::Go(0));
        study
    }

    pub fn act(&mut self, intent: Intent) {
        let step = match intent {
            Intent::Go(step) => step,
            Intent::Back => self.step.saturating_sub(1),
            Intent::Forward => self.step + 1,
            Intent::GoToMove(index) => {
                self.player =
                    self.game.referee.moves().get(index).map_or(self.player, |played| played.player);
                self.shots().before(index)
            }
            Intent::Follow(player) => {
                let index = self.aim().map_or(usize::MAX, |aim| aim.index);
                self.player = player;
                self.shots().before(index)
            }
            Intent::Verify => {
                self.audit = self.commitment().map(|commitment| Audit::new(commitment, &self.game.referee));
                self.step
            }
        };
        self.step = step.min(self.shots().count());
        // The shot in view does not wait for its turn.
        self.shots[self.player.index()].judge(self.step);
    }

    /// Does a little of the work that is left. It is false once there is none.
    pub fn advance(&mut self) -> bool {
        self.audit.as_mut().is_some_and(Audit::advance) || self.shots[self.player.index()].advance()
    }

    /// Whose shots are reviewed.
    pub fn player(&self) -> Player {
        self.player
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn shots(&self) -> &Shots {
        &self.shots[self.player.index()]
    }

    /// The shot in view. There is none in the final position.
    pub fn aim(&self) -> Option<&Aim> {
        self.shots().aims().get(self.step)
    }

    pub fn judgement(&self) -> Option<(ReviewedShot, Quality)> {
        self.shots().judgement(self.step)
    }

    pub fn commitment(&self) -> Option<&Commitment> {
        self.game.seats.commitment()
    }

    pub fn audit(&self) -> Option<&Audit> {
        self.audit.as_ref()
    }

    pub fn is_solo(&self) -> bool {
        self.game.seats.puzzle().is_some()
    }

    /// The game just before the shot in view.
    pub fn position(&self) -> Referee {
        self.game.referee.after(self.aim().map_or(usize::MAX, |aim| aim.index))
    }

    /// A sea as the player saw it when taking aim, with the shot and the odds marked.
    pub fn scene(&self, owner: Player) -> SeaScene {
        let scene = |sight| SeaScene::of_battle(&self.position(), owner, sight);
        match self.aim() {
            _ if owner == self.player => scene(Sight::Own),
            None => scene(Sight::Revealed),
            Some(aim) => SeaScene {
                last: Some(aim.played.cell),
                heat: self.shots().heat(self.step),
                ..scene(Sight::Hidden)
            },
        }
    }

    pub fn plot(&self) -> Plot {
        Plot::of(self.shots(), &self.shots[self.player.other().index()])
    }
}
