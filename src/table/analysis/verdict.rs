//! What follows from a board: the odds and a shot, or why no fleet fits it.

use crate::ai::{Ai, Habits, Level};
use crate::error::Error;
use crate::game::Player;
use crate::grid::{Cell, Cells};
use crate::referee::{Board, View};
use crate::sea_battle::{Chart, Fleet, Heading, Ship};
use crate::store::{AnalysisBoard, Markings};
use crate::table::Heat;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// The admiral's shot, and the odds.
    Fire(Cell, Heat),
    AllSunk,
    Impossible(Flaw),
}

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
    /// The ship that was hit here has no cell left to go on in.
    MustBeSunk(Cell),
    /// A ship of this length is afloat, and fits nowhere.
    NoRoom(usize),
    /// No one mark is to blame.
    NoFleetFits,
}

impl Flaw {
    /// What to point at on the board.
    pub fn place(self) -> Option<Ship> {
        match self {
            Self::NoSuchShip(ship) | Self::OneTooMany(ship) | Self::Touching(ship, _) => Some(ship),
            Self::StrayDeck(cell)
            | Self::HitBesideWreck(cell)
            | Self::HitsAtCorners(cell, _)
            | Self::MustBeSunk(cell) => Some(lone(cell)),
            Self::NoRoom(_) | Self::NoFleetFits => None,
        }
    }
}

impl Verdict {
    pub(super) fn of(saved: &AnalysisBoard) -> Self {
        let advice = chart(saved).ok_or(Error::ImpossibleBoard).and_then(advise);
        advice.unwrap_or_else(|_| Self::Impossible(blame(saved).err().unwrap_or(Flaw::NoFleetFits)))
    }
}

pub(super) fn chart(saved: &AnalysisBoard) -> Option<Chart> {
    Chart::parse(&saved.marks.to_string(), saved.rules).ok()
}

fn advise(chart: Chart) -> crate::error::Result<Verdict> {
    if chart.is_finished() {
        return Ok(Verdict::AllSunk);
    }
    let odds = Ai::odds(&chart)?;
    let view = View { player: Player::First, board: Board::SeaBattle(chart) };
    let shot = Ai::new(Level::Admiral, "analysis", &Habits::default()).choose_move(&view)?;
    Ok(Verdict::Fire(shot, Heat { best: shot.into(), ..Heat::of(&odds) }))
}

/// The sunk ships, legal or not. A deck that makes up no ship stands alone.
pub(super) fn wrecks(saved: &AnalysisBoard) -> Vec<Ship> {
    if let Some(chart) = chart(saved) {
        return chart.sunk().to_vec();
    }
    let mut wrecks = Vec::new();
    for length in 1..=9 {
        let mut decks = saved.marks.cells(Markings::deck(length));
        while let Some(first) = decks.first() {
            let fits = |heading| Ship::new(first, length, heading).filter(|ship| decks.covers(ship.cells()));
            let ship = Heading::BOTH.into_iter().find_map(fits).unwrap_or(lone(first));
            decks -= ship.cells();
            wrecks.push(ship);
        }
    }
    wrecks
}

fn lone(cell: Cell) -> Ship {
    Ship::new(cell, 1, Heading::Across).expect("every cell has room for one deck")
}

/// Looks for the plainest cause of a board that is known to be impossible.
fn blame(saved: &AnalysisBoard) -> Result<(), Flaw> {
    let (AnalysisBoard { rules, marks, .. }, mut sunk) = (saved, Fleet::new(saved.rules));
    for ship in wrecks(saved) {
        if marks.at(ship.first()) != Markings::deck(ship.length()) {
            return Err(Flaw::StrayDeck(ship.first()));
        }
        sunk.place(ship).map_err(|refusal| match refusal {
            Error::Touching(other) => Flaw::Touching(ship, other),
            _ if rules.lengths().contains(&ship.length()) => Flaw::OneTooMany(ship),
            _ => Flaw::NoSuchShip(ship),
        })?;
    }
    let (hits, water) = (marks.cells(Markings::HIT), marks.cells(Markings::MISS) | rules.berth(sunk.cells()));
    let berths = |length| Ship::all(length).map(Ship::cells).filter(move |decks| !decks.meets(water));
    for hit in hits.iter() {
        if water.contains(hit) {
            return Err(Flaw::HitBesideWreck(hit));
        }
        let mut near = (rules.berth(hit.into()) & hits).iter();
        if let Some(corner) = near.find(|other| other.row() != hit.row() && other.column() != hit.column()) {
            return Err(Flaw::HitsAtCorners(hit, corner));
        }
        if !(2..=10).flat_map(berths).any(|decks: Cells| decks.contains(hit) && !hits.covers(decks)) {
            return Err(Flaw::MustBeSunk(hit));
        }
    }
    let homeless = sunk.unplaced().into_iter().find(|&length| berths(length).next().is_none());
    homeless.map_or(Ok(()), |length| Err(Flaw::NoRoom(length)))
}
