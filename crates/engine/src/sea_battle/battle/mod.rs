use super::{Answer, Chart, Rules, Turns};
use crate::error::{Error, Result};
use crate::game::{History, Move, Player, Position, Status};
use crate::grid::{Cell, Cells};

/// The public game: shots and their answers. It holds no fleet, so both players and any watcher may see all
/// of it. Whoever holds a fleet answers the shots at it, with [`Fleet::answers`](super::Fleet::answers).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    /// What each side knows of the other's sea.
    charts: [Chart; 2],
    turn: Player,
    /// Only the first player fires.
    is_solo: bool,
    history: History,
}

impl Battle {
    pub fn new(rules: Rules, first: Player) -> Self {
        let charts = [Chart::new(rules), Chart::new(rules)];
        Self { charts, turn: first, is_solo: false, history: History::new(first) }
    }

    /// The first player fires at a fleet that never fires back.
    pub fn solo(rules: Rules) -> Self {
        Self { is_solo: true, ..Self::new(rules, Player::First) }
    }

    /// The same battle before its first shot.
    pub(crate) fn restarted(&self) -> Self {
        Self { is_solo: self.is_solo, ..Self::new(self.rules(), self.history.first()) }
    }

    pub fn rules(&self) -> Rules {
        self.charts[0].rules()
    }

    pub fn chart(&self, shooter: Player) -> &Chart {
        &self.charts[shooter.index()]
    }

    /// Takes one salvo and its answers, in order. A single shot is a salvo of one.
    ///
    /// The answers may come from a stranger, so one that the chart shows to be false is refused, with
    /// [`Error::ImpossibleBoard`]. A subtler lie shows only when the fleet is revealed.
    pub fn record(&mut self, cells: &[Cell], answers: &[Answer]) -> Result<()> {
        if answers.len() != cells.len() {
            return Err(Error::BadInput("each shot takes one answer".into()));
        }
        let shooter = self.check(cells)?;
        let mut chart = self.chart(shooter).clone();
        for (&cell, &answer) in cells.iter().zip(answers) {
            chart = chart.answered(cell, answer).ok_or(Error::ImpossibleBoard)?;
        }
        self.record_unchecked(shooter, cells, answers);
        Ok(())
    }

    /// [`Battle::record`] without the checks, for a legal salvo that a real fleet has answered.
    pub fn record_unchecked(&mut self, shooter: Player, cells: &[Cell], answers: &[Answer]) {
        for (&cell, &answer) in cells.iter().zip(answers) {
            self.charts[shooter.index()].mark(cell, answer);
            self.history.push(Move { player: shooter, cell, outcome: answer.outcome() });
        }
        self.history.end_salvo();
        let shoots_again = self.rules().hit_shoots_again() && answers != [Answer::Miss];
        if !(shoots_again || self.is_solo) {
            self.turn = shooter.other();
        }
    }
}

impl Position for Battle {
    fn history(&self) -> &History {
        &self.history
    }

    fn history_mut(&mut self) -> &mut History {
        &mut self.history
    }

    fn status_on_board(&self) -> Status {
        let winner = Player::BOTH.into_iter().find(|&player| self.chart(player).is_finished());
        winner.map_or(Status::Turn(self.turn), Status::Won)
    }

    fn cells(&self) -> Cells {
        self.rules().cells()
    }

    fn unplayed(&self, player: Player) -> Cells {
        self.chart(player).unfired()
    }

    fn salvo_size(&self, player: Player) -> usize {
        if self.rules().turns() != Turns::Salvo {
            return 1;
        }
        let afloat = self.rules().ship_count() - self.chart(player.other()).sunk().len();
        afloat.min(self.unplayed(player).len())
    }
}

#[cfg(test)]
mod tests;
