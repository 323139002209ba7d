//! Places for ships as bitboards. The baselines share no code with the levels that they measure.

use std::sync::LazyLock;

use seabattle::{Cell, Cells, Heading, Rules, Ship};

pub struct Place {
    pub ship: Ship,
    pub decks: u128,
    /// The decks and the cells that touch them.
    pub halo: u128,
}

impl Place {
    /// The cells that this ship keeps all others out of.
    pub fn berth(&self, rules: Rules) -> u128 {
        if rules.ships_may_touch() { self.decks } else { self.halo }
    }

    pub fn decks_on_rim(&self) -> usize {
        self.ship.cells().iter().filter(|cell| cell.row() % 9 == 0 || cell.column() % 9 == 0).count()
    }
}

/// Every place for a ship of this length.
pub fn places(length: usize) -> &'static [Place] {
    static PLACES: LazyLock<Vec<Vec<Place>>> = LazyLock::new(|| {
        let ships = |length: usize| {
            let headings = &Heading::BOTH[..length.min(2)];
            headings.iter().flat_map(move |&heading| {
                Cells::SEA.iter().filter_map(move |first| Ship::new(first, length, heading))
            })
        };
        let place = |ship: Ship| Place { ship, decks: bits(ship.cells()), halo: halo(ship.cells()) };
        (0..=5).map(|length| ships(length).map(place).collect()).collect()
    });
    &PLACES[length]
}

pub fn bits(cells: Cells) -> u128 {
    cells.iter().map(|cell| 1 << cell.index()).sum()
}

pub fn halo(cells: Cells) -> u128 {
    let around = |cell: Cell| {
        (0..9)
            .filter_map(move |n| cell.offset(n % 3 - 1, n / 3 - 1))
            .filter(|&cell| Cells::SEA.contains(cell))
    };
    bits(cells.iter().flat_map(around).collect())
}
