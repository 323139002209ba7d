//! The ways of placing a fleet that the shooters are tried against.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use seabattle::{Cell, Fleet, Heading, Rules};
use sha2::{Digest, Sha256};

use crate::people;
use crate::places::{Place, places};

pub fn dice(seed: &str) -> Pcg64 {
    Pcg64::from_seed(Sha256::digest(seed).into())
}

/// All but `Uniform` place a ship at a time, longest first, choosing among the legal places by weight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Uniform,
    Sequential,
    Coastal,
    Packed,
    Inland,
    /// Keeps to the left six columns, as far as the ships allow.
    OneSided,
    /// Every ship lies across.
    Level,
    /// Keeps each ship two cells or more from the others.
    Scattered,
    /// The one-deck ships hide on the rim, and the others keep off it.
    Ringed,
    /// Likes the cells near the two diagonals.
    Crossed,
    /// Every ship likes to touch the rim.
    Moored,
    Cornered,
    Central,
    /// Packed, though more loosely, and the one-deck ships too.
    Clustered,
    /// Fills the cells as people do under the international rules.
    People,
}

impl Style {
    pub const USUAL: [Self; 5] = [Self::Uniform, Self::Sequential, Self::Coastal, Self::Packed, Self::Inland];
    pub const UNUSUAL: [Self; 9] = [
        Self::OneSided,
        Self::Level,
        Self::Ringed,
        Self::Moored,
        Self::Scattered,
        Self::Crossed,
        Self::Cornered,
        Self::Central,
        Self::Clustered,
    ];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase().replace("sided", "-sided")
    }

    pub fn fleet(self, rules: Rules, seed: &str) -> Fleet {
        if self == Self::Uniform {
            return Fleet::random(rules, seed);
        }
        let mut dice = dice(seed);
        std::iter::repeat_with(|| self.attempt(rules, &mut dice)).flatten().next().expect("it never ends")
    }

    fn attempt(self, rules: Rules, dice: &mut impl RngExt) -> Option<Fleet> {
        let mut fleet = Fleet::new(rules);
        let mut barred = 0;
        let mut taken = 0;
        for length in rules.lengths() {
            let legal: Vec<&Place> =
                places(length).iter().filter(|place| place.decks & barred == 0).collect();
            let place = legal.choose_weighted(dice, |place| self.weight(place, taken)).ok()?;
            fleet.place(place.ship).expect("the place is legal");
            barred |= place.berth(rules);
            taken |= place.halo;
        }
        Some(fleet)
    }

    fn weight(self, place: &Place, taken: u128) -> f64 {
        let ship = place.ship;
        let on_rim = place.decks_on_rim();
        let prefer = |liked: bool, otherwise: f64| if liked { 1.0 } else { otherwise };
        let newly_taken = f64::from((place.halo & !taken).count_ones());
        let from_middle = |along: fn(Cell) -> i32| {
            ship.cells().iter().map(|cell| f64::from(along(cell)) - 4.5).sum::<f64>() / ship.length() as f64
        };
        let (x, y) = (from_middle(Cell::column), from_middle(Cell::row));
        match self {
            Self::Coastal if ship.length() > 1 => prefer(on_rim == ship.length(), 0.0),
            Self::Packed if ship.length() > 1 => libm::pow(0.2, newly_taken),
            Self::Uniform | Self::Sequential | Self::Coastal | Self::Packed => 1.0,
            Self::Inland => prefer(on_rim == 0, 0.1),
            Self::OneSided => prefer(ship.cells().iter().all(|cell| cell.column() < 6), 0.02),
            Self::Level => prefer(ship.heading() == Heading::Across, 0.0),
            Self::Scattered => prefer(place.halo & taken == 0, 0.05),
            Self::Ringed => prefer((on_rim > 0) == (ship.length() == 1), 0.1),
            Self::Crossed => {
                let (column, row) = (ship.first().column(), ship.first().row());
                prefer((column - row).abs().min((column + row - 9).abs()) <= 1, 0.2)
            }
            Self::Moored => prefer(on_rim > 0, 0.1),
            Self::Cornered => libm::exp(0.3 * (x * y).abs()),
            Self::Central => libm::exp(-0.15 * (x * x + y * y)),
            Self::Clustered => libm::pow(0.4, newly_taken),
            Self::People => people::weight(ship),
        }
    }
}
