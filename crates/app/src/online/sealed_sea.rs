//! One player's sea, as far as its envelopes have been opened.

use seabattle_engine::grid::{Cell, Cells, Heading, Ship};
use seabattle_engine::sea_battle::{Answer, Chart, Fleet, Rules};

use super::envelopes::{Share, sum_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    /// Opened envelopes that were no legal turn: too many, out of turn, or before both fleets were set.
    Peeked,
    /// Deposited envelopes that cannot be read, or that do not cover the board.
    Nonsense,
    IllegalFleet,
    /// Gave an answer that differs from the fleet which they had committed to.
    SwappedFleet,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SealedSea {
    /// What the other player's shots have shown, those fired ahead included.
    pub chart: Chart,
    opened: Cells,
    /// By the cell's index.
    shares: Vec<Option<Share>>,
}

impl SealedSea {
    pub fn new(rules: Rules) -> Self {
        Self { chart: Chart::new(rules), opened: Cells::NONE, shares: vec![None; Cells::SEA.len()] }
    }

    pub fn unopened(&self) -> Cells {
        self.chart.rules().cells() - self.opened
    }

    pub fn open(&mut self, cell: Cell, share: Option<Share>) {
        if !self.opened.contains(cell) {
            self.opened |= cell.into();
            self.shares[cell.index()] = share;
        }
    }

    /// Opens a fresh cell as a shot. A ship is sunk when a run of hits adds up to it.
    pub fn fire(&mut self, cell: Cell, share: Option<Share>) -> Result<Answer, Cheat> {
        self.open(cell, share);
        let answer = match self.ships_among(self.chart.hits() | cell.into())[..] {
            _ if share.is_none() => Answer::Miss,
            [] => Answer::Hit,
            [ship] => Answer::Sunk(ship),
            _ => return Err(Cheat::IllegalFleet),
        };
        self.chart = self.chart.clone().answered(cell, answer).ok_or(Cheat::IllegalFleet)?;
        Ok(answer)
    }

    /// Takes an answer that was given in words, under version 1, as if its envelope had been opened.
    pub fn take_answer(&mut self, cell: Cell, answer: Answer) -> Result<(), Cheat> {
        self.chart = self.chart.clone().answered(cell, answer).ok_or(Cheat::IllegalFleet)?;
        self.open(
            cell,
            match answer {
                Answer::Miss => None,
                Answer::Hit => Some(0),
                Answer::Sunk(ship) => Some(sum_of(ship)),
            },
        );
        Ok(())
    }

    /// Once every envelope is open: the fleet, if the runs that add up are a legal one and cover every deck.
    pub fn audit(&self) -> Option<Result<Fleet, Cheat>> {
        if !self.unopened().is_empty() {
            return None;
        }
        let decks: Cells = self.opened.iter().filter(|cell| self.shares[cell.index()].is_some()).collect();
        let mut fleet = Fleet::new(self.chart.rules());
        let is_legal = self.ships_among(decks).into_iter().all(|ship| fleet.place(ship).is_ok());
        Some(if is_legal && fleet.is_complete() && fleet.cells() == decks {
            Ok(fleet)
        } else {
            Err(Cheat::IllegalFleet)
        })
    }

    /// Every straight run of `decks` whose shares add up to that very run.
    fn ships_among(&self, decks: Cells) -> Vec<Ship> {
        let runs = decks.iter().flat_map(|first| {
            // A run of one cell has no heading, so it is tried once.
            [(Heading::Across, 1), (Heading::Down, 2)].into_iter().flat_map(move |(heading, shortest)| {
                (shortest..).map_while(move |length| {
                    Ship::new(first, length, heading).filter(|run| decks.covers(run.cells()))
                })
            })
        });
        let sum =
            |run: Ship| run.cells().iter().try_fold(0, |sum, cell| Some(sum ^ self.shares[cell.index()]?));
        runs.filter(|&run| sum(run) == Some(sum_of(run))).collect()
    }
}
