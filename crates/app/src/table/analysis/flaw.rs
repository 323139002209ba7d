//! Why no fleet fits a board.

use seabattle_engine::error::Error;
use seabattle_engine::grid::{Cell, Cells, Heading, Ship};
use seabattle_engine::sea_battle::{Chart, Fleet, Spacing};

use super::wrecks::{lone, run, wrecks};
use crate::store::{AnalysisBoard, Markings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// This deck's digit is not the length of a straight ship that it is part of.
    StrayDeck(Cell),
    /// The rules have no ship of this length.
    NoSuchShip(Ship),
    OneTooMany(Ship),
    Touching(Ship, Ship),
    HitBesideWreck(Cell),
    HitsAtCorners(Cell, Cell),
    /// These hits make a whole ship: no ship afloat can reach further.
    MustBeSunk(Ship),
    /// No ship afloat can lie on these hits.
    StrayHits(Ship),
    /// A ship of this length is afloat, and fits nowhere.
    NoRoom(usize),
    /// No one mark is to blame.
    NoFleetFits,
}

impl Flaw {
    /// The plainest cause of a board that is known to be impossible.
    pub(super) fn of(board: &AnalysisBoard) -> Self {
        blame(board).err().unwrap_or(Self::NoFleetFits)
    }

    /// What to point at on the board.
    pub fn place(self) -> Option<Ship> {
        match self {
            Self::NoSuchShip(ship)
            | Self::OneTooMany(ship)
            | Self::Touching(ship, _)
            | Self::MustBeSunk(ship)
            | Self::StrayHits(ship) => Some(ship),
            Self::StrayDeck(cell) | Self::HitBesideWreck(cell) | Self::HitsAtCorners(cell, _) => {
                Some(lone(cell))
            }
            Self::NoRoom(_) | Self::NoFleetFits => None,
        }
    }
}

fn blame(board: &AnalysisBoard) -> Result<(), Flaw> {
    let (rules, hits) = (board.rules, board.cells(Markings::HIT));
    let mut sunk = Fleet::new(rules);
    for ship in wrecks(board) {
        if board.marks.at(ship.first()) != Markings::deck(ship.length()) {
            return Err(Flaw::StrayDeck(ship.first()));
        }
        sunk.place(ship).map_err(|refusal| match refusal {
            Error::Touching(other) => Flaw::Touching(ship, other),
            _ if rules.lengths().contains(&ship.length()) => Flaw::OneTooMany(ship),
            _ => Flaw::NoSuchShip(ship),
        })?;
    }
    for hit in hits.iter() {
        if rules.berth(sunk.cells()).contains(hit) {
            return Err(Flaw::HitBesideWreck(hit));
        }
        let corners = Cells::from(hit).with_neighbours() - Cells::from(hit).with_sides();
        if let Some(corner) = (corners & hits).first().filter(|_| rules.spacing() == Spacing::Apart) {
            return Err(Flaw::HitsAtCorners(hit, corner));
        }
    }
    board.chart().map_or(Ok(()), |chart| blame_ships_afloat(&chart))
}

fn blame_ships_afloat(chart: &Chart) -> Result<(), Flaw> {
    let afloat = chart.afloat();
    let room: Cells = afloat.iter().flat_map(|&length| chart.places(length)).collect();
    if let Some(hit) = (chart.hits() - room).first() {
        let [across, down] = Heading::BOTH.map(|heading| run(hit, heading, chart.hits()));
        let line = if down.length() > across.length() { down } else { across };
        return Err(if afloat.contains(&line.length()) {
            Flaw::MustBeSunk(line)
        } else {
            Flaw::StrayHits(line)
        });
    }
    let homeless = afloat.into_iter().find(|&length| chart.places(length).next().is_none());
    homeless.map_or(Ok(()), |length| Err(Flaw::NoRoom(length)))
}
