//! Tic-tac-toe between two friends, here or online, or against the computer, which plays O.

mod remote;
#[cfg(test)]
mod tests;

pub use remote::RemoteRound;
use seabattle_engine::ai::{Ai, Habits, Level, Prospect, prospects};
use seabattle_engine::game::{Player, Status};
use seabattle_engine::grid::{Cell, Cells};
use seabattle_engine::referee::{Board, Referee};
use seabattle_engine::tic_tac_toe::Marks;

use super::Gesture;
use crate::store::{Scoreboard, Series};

const COMPUTER: Player = Player::Second;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Board(Gesture),
    /// The square of a key that was pressed, if it has one.
    Key(Option<Cell>),
    Undo,
    Again,
    ResetScore,
    ToggleHints,
    Oppose(Option<Level>),
    /// Plays the level that was chosen last.
    OpposeComputer,
}

/// What the table has to say about the player's last action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Taken(Cell),
    WrongKey,
    /// The computer or the remote player has yet to answer.
    TooSoon,
    Undone,
    ScoreReset,
    ScoreBack,
}

/// What the board looks like, with no word of how it is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct MarksScene {
    pub marks: Marks,
    /// The mark that was just made.
    pub fresh: Option<Cell>,
    /// The squares that a key or a click would mark, now or once the computer has answered.
    pub open: Cells,
    pub winning_lines: Vec<Cells>,
    pub hints: Vec<(Cell, Prospect)>,
    /// The mark that a click would make.
    pub ghost: Option<(Cell, Player)>,
    pub refused: Option<Cell>,
}

#[derive(Clone, Default)]
pub struct MarksTable {
    scoreboard: Scoreboard,
    pointed: Option<Cell>,
    remark: Option<Remark>,
    last_level: Level,
    /// The series as it was before its score was reset, until anything else is done.
    before_reset: Option<Series>,
    /// It is shown in place of the scoreboard's round.
    remote: Option<RemoteRound>,
    unsent: Option<Cell>,
}

/// The digit of a square, as a numeric keypad lays them out.
pub fn key_of(square: Cell) -> u32 {
    (7 - 3 * square.row() + square.column()) as u32
}

pub fn square_of(digit: u32) -> Option<Cell> {
    Marks::SQUARES.iter().find(|&square| key_of(square) == digit)
}

impl MarksTable {
    pub fn new(scoreboard: Scoreboard) -> Self {
        Self { scoreboard, ..Self::default() }
    }

    pub fn scoreboard(&self) -> &Scoreboard {
        &self.scoreboard
    }

    pub fn round(&self) -> &Referee {
        self.remote().map_or(&self.scoreboard.series().round, |remote| &remote.referee)
    }

    pub fn is_over(&self) -> bool {
        self.remote().map_or(self.round().status().is_over(), |remote| remote.is_over)
    }

    pub fn score(&self) -> [u32; 3] {
        self.remote().map_or(self.scoreboard.series().score(), |remote| remote.score)
    }

    /// The computer's level, if it is playing.
    pub fn opponent(&self) -> Option<Level> {
        self.scoreboard.opponent.filter(|_| self.remote.is_none())
    }

    /// The player who has this screen to themselves.
    pub fn viewer(&self) -> Option<Player> {
        self.remote().map_or(self.opponent().map(|_| COMPUTER.other()), |remote| remote.viewer)
    }

    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }

    /// Lets `merge` bring the scoreboard into step with storage. It tells whether that changed anything here.
    pub fn sync(&mut self, merge: &dyn Fn(&mut Scoreboard) -> bool) {
        if merge(&mut self.scoreboard) {
            (self.remark, self.before_reset) = (None, None);
        }
    }

    /// Gives the remark that this very intent calls for, if there is one.
    pub fn act(&mut self, intent: Intent) -> Option<Remark> {
        if matches!(intent, Intent::Oppose(_) | Intent::OpposeComputer) {
            self.remote = None;
        }
        let over = self.is_over();
        let remark = match intent {
            Intent::Board(Gesture::Point(square)) => {
                self.pointed = square;
                return None;
            }
            _ if self.remote.is_some() => return self.act_remotely(intent),
            Intent::Board(Gesture::Choose(square, _)) | Intent::Key(Some(square))
                if self.person_to_move().is_some() =>
            {
                self.series().round.play(square).err().map(|_| Remark::Taken(square))
            }
            Intent::Board(Gesture::Choose(..)) | Intent::Key(Some(_)) if !over => Some(Remark::TooSoon),
            Intent::Key(None) if !over => Some(Remark::WrongKey),
            Intent::Undo if self.before_reset.is_some() => {
                *self.series() = self.before_reset.take()?;
                Some(Remark::ScoreBack)
            }
            Intent::Undo => {
                self.series().round = self.before_undo()?;
                Some(Remark::Undone)
            }
            Intent::Again if over => {
                *self.series() = Series::new(self.round().first().other(), self.scoreboard.series().score());
                None
            }
            Intent::ResetScore if self.can_reset() => return self.reset_score(),
            Intent::ToggleHints => {
                self.scoreboard.hints ^= true;
                None
            }
            Intent::Oppose(opponent) => {
                self.last_level = opponent.or(self.scoreboard.opponent).unwrap_or(self.last_level);
                self.scoreboard.opponent = opponent;
                None
            }
            Intent::OpposeComputer => {
                self.scoreboard.opponent.get_or_insert(self.last_level);
                None
            }
            _ => return None,
        };
        self.settle(remark);
        remark
    }

    pub fn computer_to_move(&self) -> bool {
        self.opponent().is_some() && self.round().status() == Status::Turn(COMPUTER)
    }

    pub fn let_computer_move(&mut self) {
        let Some(level) = self.scoreboard.opponent.filter(|_| self.computer_to_move()) else { return };
        let Series { round, seed, .. } = self.series();
        let square = Ai::new(level, seed, &Habits::default()).choose_move(&round.view(COMPUTER));
        square.and_then(|square| round.play(square)).expect("the computer's moves are legal");
        self.settle(None);
    }

    pub fn can_undo(&self) -> bool {
        self.before_reset.is_some() || self.before_undo().is_some()
    }

    pub fn can_reset(&self) -> bool {
        self.scoreboard.series().score() != [0; 3]
    }

    pub fn scene(&self) -> MarksScene {
        let Board::TicTacToe(marks) = self.round().view(Player::First).board else {
            unreachable!("a scoreboard holds only tic-tac-toe")
        };
        let (open, person) = (self.round().legal_moves(), self.person_to_move());
        let last = self.round().moves().last().map(|last| last.cell);
        MarksScene {
            marks,
            fresh: last.filter(|_| self.remark.is_none()),
            open,
            winning_lines: Player::BOTH.into_iter().flat_map(|player| marks.lines(player)).collect(),
            hints: person
                .filter(|_| self.scoreboard.hints && self.remote.is_none())
                .map_or(Vec::new(), |it| prospects(marks, it)),
            ghost: self.pointed.filter(|&square| open.contains(square)).zip(person),
            refused: match self.remark {
                Some(Remark::Taken(square)) => Some(square),
                _ => None,
            },
        }
    }

    fn series(&mut self) -> &mut Series {
        self.scoreboard.series_mut()
    }

    /// A round in play is spared. One that is over goes with the score, of which it is a part.
    fn reset_score(&mut self) -> Option<Remark> {
        let before = self.series().clone();
        if self.round().status().is_over() {
            *self.series() = Series::default();
        }
        self.series().earlier = Default::default();
        self.settle(Some(Remark::ScoreReset));
        self.before_reset = Some(before);
        self.remark
    }

    fn settle(&mut self, remark: Option<Remark>) {
        (self.remark, self.before_reset) = (remark, None);
        self.scoreboard.revision = self.scoreboard.revision.saturating_add(1);
    }

    fn person_to_move(&self) -> Option<Player> {
        match self.round().status() {
            Status::Turn(player) if self.remote().map_or(!self.computer_to_move(), |it| it.may_move) => {
                Some(player)
            }
            _ => None,
        }
    }

    /// The round as it stood before a person's last move.
    fn before_undo(&self) -> Option<Referee> {
        let by_person = |player| self.scoreboard.opponent.is_none() || player != COMPUTER;
        let kept = self.round().moves().iter().rposition(|played| by_person(played.player))?;
        Some(self.round().after(kept))
    }
}
