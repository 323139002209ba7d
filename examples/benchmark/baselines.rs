//! The shooters that the levels are measured against.

use rand::RngExt;
use rand::seq::IndexedRandom;
use seabattle::{Ai, Cell, Cells, Chart, Rules};

use crate::places::{Place, bits, halo, places};

const SAMPLES: usize = 2000;

/// They break ties at random. From `Hunter` on, they finish a wounded ship first and never fire where no ship
/// can be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Baseline {
    /// Fires at any cell not yet fired at.
    Random,
    /// Does the same, but skips the shaded water round a wreck.
    Skipper,
    /// Also follows up a hit, on any side of it, even after a second hit has shown how the ship lies.
    Novice,
    /// Is otherwise random.
    Hunter,
    /// Takes the cell that the most places cover, counting each ship afloat on its own.
    Density,
    /// Takes the cell most often covered in weighted samples of the whole fleet.
    Posterior,
    /// Takes the cells with the best odds, one by one.
    Odds,
}

impl Baseline {
    pub const ALL: [Self; 7] =
        [Self::Random, Self::Skipper, Self::Novice, Self::Hunter, Self::Density, Self::Posterior, Self::Odds];

    pub fn salvo(self, chart: &Chart, shots: usize, dice: &mut impl RngExt) -> Vec<Cell> {
        let hideouts = Hideouts::of(chart);
        let density = hideouts.density();
        let chances = match self {
            Self::Posterior => hideouts.posterior(dice),
            Self::Odds => *Ai::odds(chart).expect("the fleet fits its chart").values(),
            _ => density,
        };
        let shaded = chart.deduced_water();
        let follows_up = |cell: Cell| f64::from(chart.hits().iter().any(|hit| steps_between(hit, cell) == 1));
        let score = |cell: &Cell| match self {
            Self::Random => 0.0,
            _ if shaded.contains(*cell) => -1.0,
            Self::Skipper => 0.0,
            Self::Novice => follows_up(*cell),
            Self::Odds => chances[cell.index()],
            _ if density[cell.index()] == 0.0 => -1.0,
            Self::Hunter => follows_up(*cell),
            Self::Density | Self::Posterior => chances[cell.index()],
        };
        let mut fresh: Vec<Cell> = chart.unfired().iter().collect();
        let shot = |_| {
            let top = fresh.iter().map(score).fold(f64::MIN, f64::max);
            let best: Vec<Cell> = fresh.iter().copied().filter(|cell| score(cell) == top).collect();
            let chosen = *best.choose(dice).expect("a cell is left");
            fresh.retain(|&cell| cell != chosen);
            chosen
        };
        (0..shots).map(shot).collect()
    }
}

fn steps_between(one: Cell, other: Cell) -> u32 {
    one.row().abs_diff(other.row()) + one.column().abs_diff(other.column())
}

/// What a chart allows.
struct Hideouts {
    rules: Rules,
    hits: u128,
    /// For each ship afloat and each of its headings, the places that the chart allows.
    ships: Vec<[Row; 2]>,
}

/// The places of one ship and heading, by their first cells.
struct Row {
    length: usize,
    down: bool,
    firsts: u128,
    places: [Option<&'static Place>; 100],
}

/// The places open to one ship and heading, and how many were listed before them.
#[derive(Clone, Copy, Default)]
struct Choice {
    ship: usize,
    heading: usize,
    firsts: u128,
    before: u32,
}

impl Row {
    /// The first cells of the places that meet `cells`.
    #[inline(always)]
    fn meeting(&self, cells: u128) -> u128 {
        let mut firsts = cells;
        for _ in 1..self.length {
            firsts |= if self.down { firsts >> 10 } else { firsts >> 1 };
        }
        firsts
    }
}

impl Hideouts {
    fn of(chart: &Chart) -> Self {
        let rules = chart.rules();
        let hits = bits(chart.hits());
        let wrecks: Cells = chart.sunk().iter().copied().collect();
        let barred = bits(chart.misses()) | if rules.ships_may_touch() { bits(wrecks) } else { halo(wrecks) };
        let rows = |length| {
            let mut rows = [false, true].map(|down| Row { length, down, firsts: 0, places: [None; 100] });
            for place in places(length) {
                let beside_a_hit = place.berth(rules) & !place.decks & hits != 0;
                if place.decks & barred == 0 && place.decks & !hits != 0 && !beside_a_hit {
                    let row = &mut rows[place.ship.heading() as usize];
                    let first = place.ship.first().index();
                    row.firsts |= 1 << first;
                    row.places[first] = Some(place);
                }
            }
            rows
        };
        Self { rules, hits, ships: chart.afloat().into_iter().map(rows).collect() }
    }

    fn density(&self) -> [f64; 100] {
        let mut counts = [0.0; 100];
        for place in self.ships.iter().flatten().flat_map(|row| row.places).flatten() {
            let hits = (place.decks & self.hits).count_ones();
            if self.hits == 0 || hits > 0 {
                // Where ships may touch, a place on two hits is far likelier than a place on one.
                credit(&mut counts, place.decks, f64::from(1 << (4 * hits)));
            }
        }
        counts
    }

    fn posterior(&self, dice: &mut impl RngExt) -> [f64; 100] {
        let mut weights = [0.0; 100];
        for (decks, weight) in (0..SAMPLES).filter_map(|_| self.sample(dice)) {
            credit(&mut weights, decks, weight);
        }
        weights
    }

    /// Places the ships in turn, the wounded first, and weights the fleet by the choices on the way.
    fn sample(&self, dice: &mut impl RngExt) -> Option<(u128, f64)> {
        let mut decks = 0;
        let mut barred = 0;
        let mut weight = 1.0;
        let mut left: u32 = (1 << self.ships.len()) - 1;
        let mut choices = [Choice::default(); 2 * Rules::MOST_SHIPS];
        while left != 0 {
            let wounds = self.hits & !decks;
            let wound = wounds & wounds.wrapping_neg();
            let mut candidates = if wound == 0 { left & left.wrapping_neg() } else { left };
            let mut listed = 0;
            let mut count = 0;
            while candidates != 0 {
                let ship = candidates.trailing_zeros() as usize;
                candidates &= candidates - 1;
                for (heading, row) in self.ships[ship].iter().enumerate() {
                    let wanted = if wound == 0 { row.firsts } else { row.firsts & row.meeting(wound) };
                    let firsts = wanted & !row.meeting(barred);
                    choices[listed] = Choice { ship, heading, firsts, before: count };
                    listed += 1;
                    count += firsts.count_ones();
                }
            }
            let draw = (count > 0).then(|| dice.random_range(0..count))?;
            let &Choice { ship, heading, mut firsts, before } =
                choices[..listed].iter().rfind(|choice| choice.before <= draw)?;
            (before..draw).for_each(|_| firsts &= firsts - 1);
            let place = self.ships[ship][heading].places[firsts.trailing_zeros() as usize]?;
            decks |= place.decks;
            barred |= place.berth(self.rules);
            left ^= 1 << ship;
            weight *= f64::from(count);
        }
        (self.hits & !decks == 0).then_some((decks, weight))
    }
}

fn credit(scores: &mut [f64; 100], mut cells: u128, amount: f64) {
    while cells != 0 {
        scores[cells.trailing_zeros() as usize] += amount;
        cells &= cells - 1;
    }
}
