use super::{Chart, Fleet, Rules};
use crate::error::{Error, Result};
use crate::game::{Game, Outcome, Player, Status};
use crate::grid::{Cell, Cells};
use crate::referee::Board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Battle {
    /// A side without a fleet is never fired at, so the other keeps the turn.
    fleets: [Option<Fleet>; 2],
    /// What each side knows of the other's sea.
    charts: [Chart; 2],
    turn: Player,
}

impl Battle {
    pub fn new(fleet0: Option<&Fleet>, fleet1: &Fleet, first: Player) -> Result<Self> {
        let rules = fleet1.rules();
        if fleet0.is_some_and(|fleet| fleet.rules() != rules) {
            return Err(Error::BadInput("the fleets follow different rules".into()));
        }
        if !(fleet1.is_complete() && fleet0.is_none_or(Fleet::is_complete)) {
            return Err(Error::FleetIncomplete);
        }
        let fleets = [fleet0.cloned(), Some(fleet1.clone())];
        Ok(Self { fleets, charts: [Chart::new(rules), Chart::new(rules)], turn: first })
    }

    pub fn rules(&self) -> Rules {
        self.charts[0].rules()
    }

    pub fn fleet(&self, owner: Player) -> Option<&Fleet> {
        self.fleets[owner.index()].as_ref()
    }

    pub fn chart(&self, shooter: Player) -> &Chart {
        &self.charts[shooter.index()]
    }
}

impl Game for Battle {
    fn status(&self) -> Status {
        let winner = Player::BOTH.into_iter().find(|&player| self.chart(player).is_finished());
        winner.map_or(Status::Turn(self.turn), Status::Won)
    }

    fn cells(&self) -> Cells {
        Cells::ALL
    }

    fn played(&self, player: Player) -> Cells {
        self.chart(player).fired()
    }

    fn apply(&mut self, player: Player, cell: Cell) -> Outcome {
        let ship = self.fleet(player.other()).and_then(|fleet| fleet.ship_at(cell));
        let outcome = self.charts[player.index()].note(cell, ship);
        let shoots_again = outcome.struck() && self.rules().hit_shoots_again();
        if !shoots_again && self.fleet(player).is_some() {
            self.turn = player.other();
        }
        outcome
    }

    fn board(&self, player: Player) -> Board {
        Board::SeaBattle(self.chart(player).clone())
    }
}
