//! The review page: a game's story, its shots, a player's fleet and the proof of fair play.

mod fleet_trials;
mod plot;
mod puzzle;
mod question;
mod shots;
#[cfg(test)]
pub mod tests;
mod work;

pub use fleet_trials::FleetTrials;
pub use plot::Plot;
pub use puzzle::{Progress, Puzzle, Try};
use question::Job;
pub use question::{ReviewAnswer, ReviewQuestion};
use seabattle_engine::ai::Level;
use seabattle_engine::coach::audit::Finding;
use seabattle_engine::game::Player;
use seabattle_engine::grid::Cell;
use seabattle_engine::referee::Referee;
use serde::{Deserialize, Serialize};
pub use shots::{Shots, Summary};

use super::{Heat, SeaScene, Sight};
use crate::store::{self, Match, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Chapter {
    #[default]
    Story,
    Shots,
    Fleet,
    FairPlay,
}

/// Where the reader is, which a reload keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub chapter: Chapter,
    /// Whose shots and fleet are reviewed.
    pub player: Player,
    /// One of the player's shots, counted from 0. Past the last is the final position.
    pub step: usize,
    /// The turning point that is open in the story, counted from 0.
    pub puzzle: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Open(Chapter),
    /// Goes to one of the player's shots.
    Go(usize),
    Back,
    Forward,
    /// Goes to a line of the log, and so to whoever fired it.
    GoToMove(usize),
    /// Turns to a player, at the same point of the game.
    Follow(Player),
    OpenPuzzle(usize),
    Try(Cell),
    /// Shows the puzzle's answer, or if that is shown, goes on to the next.
    Proceed,
    Verify,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Audit {
    NotAsked,
    Running,
    /// One for each of `Check::ALL`.
    Done(Vec<Finding>),
}

pub struct ReviewTable {
    pub game: Match,
    /// Whether it came in a link, so that whoever played it may be someone else.
    pub shared: bool,
    pub audit: Audit,
    at: Bookmark,
    shots: [Shots; 2],
    trials: [Option<FleetTrials>; 2],
    /// The cells tried in the open puzzle.
    tries: Vec<Cell>,
    gave_up: bool,
    /// What the worker is busy with.
    job: Option<Job>,
}

impl ReviewTable {
    pub fn new(game: Match, shared: bool, bookmark: Option<Bookmark>) -> Self {
        let fleet = |owner| game.referee.fleet(owner);
        let mut table = Self {
            at: Bookmark { chapter: Chapter::Story, player: reader(&game), step: 0, puzzle: None },
            shots: Player::BOTH.map(|player| Shots::of(&game.referee, player)),
            trials: Player::BOTH.map(|owner| fleet(owner).map(FleetTrials::of)),
            audit: Audit::NotAsked,
            tries: Vec::new(),
            gave_up: false,
            job: None,
            shared,
            game,
        };
        table.turn_to(bookmark.unwrap_or(table.at));
        table
    }

    pub fn act(&mut self, intent: Intent) {
        let at = self.at;
        let at_step = |step| Bookmark { chapter: Chapter::Shots, step, puzzle: None, ..at };
        let at_move =
            |player: Player, index| Bookmark { player, ..at_step(self.shots[player.index()].before(index)) };
        let is_stepping = at.chapter == Chapter::Shots || at.puzzle.is_some();
        let step = self.puzzle().map_or(at.step, |puzzle| puzzle.step);
        let next = match intent {
            Intent::Open(chapter) => Bookmark { chapter, ..at_step(step) },
            Intent::Go(step) => at_step(step),
            Intent::Back => at_step(step.saturating_sub(is_stepping.into())),
            Intent::Forward => at_step(step + usize::from(is_stepping)),
            Intent::GoToMove(index) => {
                at_move(self.game.referee.moves().get(index).map_or(at.player, |played| played.player), index)
            }
            Intent::Follow(player) => {
                Bookmark { chapter: at.chapter, ..at_move(player, self.move_in_view()) }
            }
            Intent::OpenPuzzle(number) => Bookmark { chapter: Chapter::Story, puzzle: Some(number), ..at },
            Intent::Try(cell) => return self.try_cell(cell),
            Intent::Proceed => match self.puzzle() {
                Some(puzzle) if !puzzle.is_over() => return self.gave_up = true,
                _ => {
                    let next = at.puzzle.map_or(0, |number| number + 1);
                    let count = self.shots().summary().map_or(0, |summary| summary.turning_points.len());
                    if next < count { Bookmark { puzzle: Some(next), ..at } } else { at_step(0) }
                }
            },
            Intent::Verify => return self.audit = Audit::Running,
        };
        self.turn_to(next);
    }

    /// Goes as near to a place as this game allows.
    fn turn_to(&mut self, place: Bookmark) {
        self.at = place;
        if !self.can_follow_either() {
            self.at.player = reader(&self.game);
        }
        if !self.has(place.chapter) {
            self.at.chapter = Chapter::Story;
        }
        self.at.step = place.step.min(self.shots().count());
        (self.tries, self.gave_up) = (Vec::new(), false);
    }

    fn try_cell(&mut self, cell: Cell) {
        if self.puzzle().is_some_and(|puzzle| !puzzle.is_over()) {
            self.tries.push(cell);
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        self.at
    }

    pub fn has(&self, chapter: Chapter) -> bool {
        match chapter {
            Chapter::Story | Chapter::Shots => true,
            Chapter::Fleet => self.trials().is_some(),
            Chapter::FairPlay => self.game.seats.commitment().is_some(),
        }
    }

    /// Anyone's shots can be stepped through, but only a person is coached.
    pub fn can_follow_either(&self) -> bool {
        match self.game.seats.of(Player::Second) {
            Seat::Local(_) | Seat::Remote(_) => true,
            Seat::Computer(_) => self.at.chapter == Chapter::Shots,
            Seat::Nobody(_) => false,
        }
    }

    /// Whether it is someone's answer to a challenge.
    pub fn is_answer(&self) -> bool {
        self.shared && matches!(self.game.seats.solo(), Some(store::Solo::Challenge(_)))
    }

    pub fn knows_fleet(&self, owner: Player) -> bool {
        self.game.referee.fleet(owner).is_some()
    }

    /// Whether the fleet that was fired at is a random one, as the odds assume.
    pub fn odds_hold(&self) -> bool {
        match self.game.seats.of(self.at.player.other()).commitment() {
            Some(commitment) => commitment.odds_hold(),
            None => self.game.seats.date().is_some(),
        }
    }

    pub fn shots(&self) -> &Shots {
        &self.shots[self.at.player.index()]
    }

    /// What the record keeps of the game, once it is known.
    pub fn own_summary(&self) -> Option<&Summary> {
        self.shots[reader(&self.game).index()].summary().filter(|_| !self.shared && self.game.is_over())
    }

    /// The level that the shots in view are worth, once that is known. Hints, or a fleet seen before, earn none.
    pub fn level(&self) -> Option<Level> {
        self.shots().summary()?.grade.level.filter(|_| !self.game.had_help())
    }

    pub fn trials(&self) -> Option<&FleetTrials> {
        self.trials[self.at.player.index()].as_ref()
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        let step = *self.shots().summary()?.turning_points.get(self.at.puzzle?)?;
        Puzzle::of(&self.shots().shot(step)?, step, &self.tries, self.gave_up)
    }

    /// The player's shot that the board shows. There is none in the final position.
    pub fn step_in_view(&self) -> Option<usize> {
        let stepped_to = (self.at.chapter == Chapter::Shots).then_some(self.at.step);
        self.puzzle().map(|puzzle| puzzle.step).or(stepped_to).filter(|&step| step < self.shots().count())
    }

    /// The place of that shot among both players' moves. The final position is past them all.
    pub fn move_in_view(&self) -> usize {
        self.step_in_view().and_then(|step| self.shots().shot(step)).map_or(usize::MAX, |shot| shot.index)
    }

    /// Whose sea the board shows.
    pub fn owner_in_view(&self) -> Player {
        if self.at.chapter == Chapter::Fleet { self.at.player } else { self.at.player.other() }
    }

    /// The game just before the shot in view.
    pub fn position(&self) -> Referee {
        self.game.referee.after(if self.at.chapter == Chapter::Fleet { 0 } else { self.move_in_view() })
    }

    pub fn scene(&self) -> SeaScene {
        let owner = self.owner_in_view();
        let scene = |sight| SeaScene { last: None, ..SeaScene::of_battle(&self.position(), owner, sight) };
        let Some(shot) = self.step_in_view().and_then(|step| self.shots().shot(step)) else {
            return match self.trials() {
                Some(trials) if self.at.chapter == Chapter::Fleet => {
                    SeaScene { water: trials.shaded(), ..scene(Sight::Own) }
                }
                _ if self.knows_fleet(owner) => scene(Sight::Revealed),
                _ => scene(Sight::Hidden),
            };
        };
        let puzzle = self.puzzle();
        let odds = shot.odds.filter(|_| puzzle.is_none_or(|puzzle| puzzle.is_over()));
        SeaScene {
            last: Some(shot.played.cell),
            aimed: shot.turn.cells() - shot.played.cell.into(),
            aim: puzzle.and_then(|puzzle| puzzle.tried).map(|tried| tried.cell),
            heat: odds.map(|odds| Heat::of(odds, shot.turn.shots.len())),
            ..scene(Sight::Hidden)
        }
    }

    pub fn plot(&self) -> Plot {
        Plot::of(self.shots(), &self.shots[self.at.player.other().index()])
    }
}

/// The player whose review it is.
fn reader(game: &Match) -> Player {
    game.seats.viewer().unwrap_or(Player::First)
}
