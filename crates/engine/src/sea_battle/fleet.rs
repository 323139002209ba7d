use std::fmt;

use super::{Answer, Rules, random};
use crate::chance::dice;
use crate::error::{Error, Result, within_limit};
use crate::grid::notation::spaced;
use crate::grid::{Cell, Cells, Ship};
use crate::parse;

/// One side's ships, which always obey the rules. It may be incomplete.
///
/// ```
/// use seabattle_engine::{Fleet, Rules};
///
/// let mut fleet = Fleet::parse("h8, a1-d1", Rules::Quick)?;
/// fleet.place("A3-A5".parse()?)?;
/// assert_eq!(fleet.to_string(), "A1-D1 A3-A5 H8");
/// assert_eq!(fleet.unplaced(), [2, 2]);
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fleet {
    rules: Rules,
    ships: Vec<Ship>,
}

impl Fleet {
    pub fn new(rules: Rules) -> Self {
        Self { rules, ships: Vec::new() }
    }

    /// Every legal fleet is equally likely, or nearly so where the ships barely fit. A seed gives the same
    /// fleet in every release.
    pub fn random(rules: Rules, seed: &str) -> Self {
        let mut ships = random::ships(rules, &mut dice(&["fleet", &rules.name(), seed]));
        ships.sort_by_cached_key(Ship::rank);
        Self { rules, ships }
    }

    pub fn parse(text: &str, rules: Rules) -> Result<Self> {
        let mut fleet = Self::new(rules);
        // It reads on past a fault, because a later one may take precedence.
        let faults = parse::ships(within_limit(text)?).filter_map(|ship| {
            let checked = ship.and_then(|ship| {
                let checked = fleet.check(ship);
                if let Ok(()) | Err(Error::Overlap(_) | Error::Touching(_)) = checked {
                    fleet.add(ship);
                }
                checked
            });
            checked.err()
        });
        Error::foremost(faults).map(|()| fleet)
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
        self.ships.len() == self.rules.ship_count()
    }

    pub fn place(&mut self, ship: Ship) -> Result<()> {
        self.check(ship)?;
        self.add(ship);
        Ok(())
    }

    fn add(&mut self, ship: Ship) {
        self.ships.push(ship);
        self.ships.sort_by_cached_key(Ship::rank);
    }

    /// Takes off the ship that lies on `cell`.
    pub fn remove(&mut self, cell: Cell) -> Result<Ship> {
        let ship = self.ship_at(self.on_board(cell)?).ok_or(Error::NoShipThere(cell))?;
        self.ships.retain(|&other| other != ship);
        Ok(ship)
    }

    /// Answers a salvo in order. `fired` holds the cells that were fired at before it.
    pub fn answers(&self, mut fired: Cells, salvo: &[Cell]) -> Vec<Answer> {
        let answer = |&cell: &Cell| {
            fired |= cell.into();
            Answer::given(self.ship_at(cell), fired)
        };
        salvo.iter().map(answer).collect()
    }

    /// Whether [`Fleet::place`] would take `ship`.
    pub fn check(&self, ship: Ship) -> Result<()> {
        self.on_board(ship.last())?;
        let alike = self.ships.iter().filter(|other| other.length() == ship.length()).count();
        if alike >= self.rules.ships_of_length(ship.length()) {
            return Err(Error::NoShipLeft(ship.length()));
        }
        let on = |cells: Cells| self.ships.iter().copied().find(|other| other.cells().meets(cells));
        let overlap = on(ship.cells()).map(Error::Overlap);
        let clash = overlap.or_else(|| on(self.rules.berth(ship.cells())).map(Error::Touching));
        clash.map_or(Ok(()), Err)
    }

    fn on_board(&self, cell: Cell) -> Result<Cell> {
        if self.rules.cells().contains(cell) { Ok(cell) } else { Err(Error::OffBoard(cell.to_string())) }
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&spaced(&self.ships))
    }
}
