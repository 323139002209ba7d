use std::fmt;

use rand::Rng;

use super::ship::{A_SHIP, enlist};
use super::{Rules, Ship};
use crate::chance::{Dice, dice};
use crate::error::{Error, Result};
use crate::grid::notation::{Scanner, spaced};
use crate::grid::{Cell, Cells};

/// One side's ships, which always obey the rules. It may be incomplete.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fleet {
    rules: Rules,
    ships: Vec<Ship>,
}

impl Fleet {
    pub fn new(rules: Rules) -> Self {
        Self { rules, ships: Vec::new() }
    }

    /// Every legal fleet is equally likely. A seed gives the same fleet in every release.
    pub fn random(rules: Rules, seed: &str) -> Self {
        let mut dice = dice(&["fleet", rules.name(), seed]);
        let places = |&length: &usize| Ship::all(length).map(|ship| (ship, ship.cells())).collect();
        let places: Vec<Vec<(Ship, Cells)>> = rules.lengths().iter().map(places).collect();
        let mut drawn = Vec::new();
        // Starting again at any clash is what makes the fleets equally likely.
        while drawn.len() < places.len() {
            drawn.clear();
            let mut taken = Cells::NONE;
            for choices in &places {
                let (ship, decks) = choices[below(choices.len(), &mut dice)];
                if decks.meets(taken) {
                    break;
                }
                taken |= rules.berth(decks);
                drawn.push(ship);
            }
        }
        let mut fleet = Self::new(rules);
        drawn.into_iter().for_each(|ship| enlist(&mut fleet.ships, ship));
        fleet
    }

    pub fn parse(text: &str, rules: Rules) -> Result<Self> {
        let mut scanner = Scanner::new(text)?;
        let mut fleet = Self::new(rules);
        let mut verdict = Ok(());
        // It reads on past a fault, because a later one may take precedence.
        while let Some(item) = scanner.next_item() {
            let ends = Ship::scan(&mut scanner).ok_or_else(|| Error::not_a(A_SHIP, item))?;
            let fault = Ship::between(ends).and_then(|ship| {
                let checked = fleet.check(ship);
                if !matches!(checked, Err(Error::NoShipLeft(_))) {
                    enlist(&mut fleet.ships, ship);
                }
                checked
            });
            verdict = Error::foremost(verdict.err().into_iter().chain(fault.err()));
        }
        verdict.map(|()| fleet)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Longest first, then by first cell.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        self.ships.iter().copied().find(|ship| ship.cells().contains(cell))
    }

    /// Every cell that holds a ship.
    pub fn cells(&self) -> Cells {
        self.ships.iter().copied().collect()
    }

    /// The lengths left to place, longest first.
    pub fn unplaced(&self) -> Vec<usize> {
        self.rules.lengths_besides(&self.ships)
    }

    pub fn is_complete(&self) -> bool {
        self.ships.len() == self.rules.lengths().len()
    }

    pub fn place(&mut self, ship: Ship) -> Result<()> {
        self.check(ship)?;
        enlist(&mut self.ships, ship);
        Ok(())
    }

    /// Takes off the ship that lies on `cell`.
    pub fn remove(&mut self, cell: Cell) -> Result<Ship> {
        let ship = self.ship_at(cell).ok_or(Error::NoShipThere(cell))?;
        self.ships.retain(|&other| other != ship);
        Ok(ship)
    }

    /// Whether [`Fleet::place`] would take `ship`.
    pub(crate) fn check(&self, ship: Ship) -> Result<()> {
        let alike = self.ships.iter().filter(|other| other.length() == ship.length()).count();
        if alike >= self.rules.lengths().iter().filter(|&&length| length == ship.length()).count() {
            return Err(Error::NoShipLeft(ship.length()));
        }
        let on = |cells: Cells| self.ships.iter().copied().find(|other| other.cells().meets(cells));
        let overlap = on(ship.cells()).map(Error::Overlap);
        let clash = overlap.or_else(|| on(self.rules.berth(ship.cells())).map(Error::Touching));
        clash.map_or(Ok(()), Err)
    }
}

/// A fair draw from `0..count`. It is spelt out because `rand` may change its own between releases.
fn below(count: usize, dice: &mut Dice) -> usize {
    loop {
        let draw = dice.next_u32() as usize & (count.next_power_of_two() - 1);
        if draw < count {
            return draw;
        }
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&spaced(&self.ships))
    }
}
