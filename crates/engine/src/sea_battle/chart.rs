use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Answer, Fleet, Rules};
use crate::error::{Error, Result, within_limit};
use crate::game::Outcome;
use crate::grid::notation::{read_board, write_board};
use crate::grid::{Cell, Cells, Heading, Ship};

/// What a shooter knows of the other side's sea. It holds no ship that is still afloat.
///
/// ```
/// use seabattle_engine::Chart;
///
/// let rules = "6x6 3,2 apart again".parse()?;
/// let chart = Chart::parse("22..../....../....../...xo./....../......", rules)?;
/// assert_eq!(chart.afloat(), [3]);
/// assert_eq!(chart.deduced_water().len(), 4);
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chart {
    rules: Rules,
    misses: Cells,
    hits: Cells,
    sunk: Vec<Ship>,
}

impl Chart {
    pub const MARKS: &str = ".ox123456789";

    pub fn new(rules: Rules) -> Self {
        Self { rules, misses: Cells::NONE, hits: Cells::NONE, sunk: Vec::new() }
    }

    /// Checks the sunk ships against the rules. Whether the rest still fit is for the odds to say.
    pub fn parse(text: &str, rules: Rules) -> Result<Self> {
        let marks = read_board(within_limit(text)?, rules.size(), Self::MARKS)?;
        let marked = |mark: char| -> Cells {
            marks.iter().filter(|(_, other)| *other == mark).map(|&(cell, _)| cell).collect()
        };
        let mut wrecks = Fleet::new(rules);
        for (length, digit) in (1..).zip('1'..='9') {
            wrecks = cover(wrecks, marked(digit), length).ok_or(Error::ImpossibleBoard)?;
        }
        let hits = marked('x');
        if rules.berth(wrecks.cells()).meets(hits) || (wrecks.is_complete() && !hits.is_empty()) {
            return Err(Error::ImpossibleBoard);
        }
        Ok(Self { rules, misses: marked('o'), hits, sunk: wrecks.ships().to_vec() })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn misses(&self) -> Cells {
        self.misses
    }

    /// Hits on ships that are still afloat.
    pub fn hits(&self) -> Cells {
        self.hits
    }

    pub fn sunk(&self) -> &[Ship] {
        &self.sunk
    }

    pub(crate) fn sunk_fleet(&self) -> Fleet {
        let mut fleet = Fleet::new(self.rules);
        self.sunk.iter().for_each(|&ship| fleet.place(ship).expect("a chart's wrecks obey its rules"));
        fleet
    }

    /// The lengths of the ships still afloat, longest first.
    pub fn afloat(&self) -> Vec<usize> {
        self.rules.lengths_besides(&self.sunk)
    }

    pub fn is_finished(&self) -> bool {
        self.sunk.len() == self.rules.ship_count()
    }

    pub fn fired(&self) -> Cells {
        self.misses | self.hits | self.wrecks()
    }

    /// The cells of the board that may still be fired at.
    pub fn unfired(&self) -> Cells {
        self.rules.cells() - self.fired()
    }

    /// Cells not fired at that must be water, because they lie beside a sunk ship.
    pub fn deduced_water(&self) -> Cells {
        self.rules.berth(self.wrecks()) - self.fired()
    }

    /// The cells that are worth a shot: not fired at, and not deduced to be water.
    pub fn open(&self) -> Cells {
        self.unfired() - self.deduced_water()
    }

    /// The decks of the sunk ships.
    pub fn wrecks(&self) -> Cells {
        self.sunk.iter().copied().collect()
    }

    /// Notes a shot at a fresh cell, on which `ship` lies or none does.
    pub fn note(&mut self, cell: Cell, ship: Option<Ship>) -> Outcome {
        let answer = Answer::given(ship, self.hits | cell.into());
        self.mark(cell, answer);
        answer.outcome()
    }

    /// Notes a shot at a fresh cell, and takes its answer on trust.
    pub fn mark(&mut self, cell: Cell, answer: Answer) {
        match answer {
            Answer::Miss => self.misses |= cell.into(),
            Answer::Hit => self.hits |= cell.into(),
            Answer::Sunk(ship) => {
                self.hits -= ship.cells();
                self.sunk.push(ship);
                self.sunk.sort_by_cached_key(Ship::rank);
            }
        }
    }

    /// The chart after a shot at a fresh cell, unless it shows the answer to be false.
    pub fn answered(mut self, cell: Cell, answer: Answer) -> Option<Self> {
        if let Answer::Sunk(ship) = answer {
            let is_last_deck = ship.cells() - self.hits == cell.into();
            let is_clear = !self.rules.berth(ship.cells()).meets(self.wrecks());
            (is_last_deck && is_clear && self.afloat().contains(&ship.length())).then_some(())?;
        }
        self.mark(cell, answer);
        self.is_plausible().then_some(self)
    }

    /// The decks of each place where a ship of this length could be afloat, taken on its own.
    pub fn places(&self, length: usize) -> impl Iterator<Item = Cells> {
        let open = self.rules.cells() - self.misses - self.rules.berth(self.wrecks());
        self.rules.places(length).map(Ship::cells).filter(move |&decks| {
            let margin = self.rules.berth(decks) - decks;
            open.covers(decks) && !self.hits.covers(decks) && !self.hits.meets(margin)
        })
    }

    /// Whether each ship afloat has a place, each hit can belong to one, and their decks add up. That holds
    /// whenever a fleet fits, and takes no search; but ships that each have a place may not fit together.
    fn is_plausible(&self) -> bool {
        let afloat = self.afloat();
        let mut possible = Cells::NONE;
        for &length in &afloat {
            let room: Cells = self.places(length).collect();
            if room.is_empty() {
                return false;
            }
            possible |= room;
        }
        let decks: usize = afloat.iter().sum();
        possible.covers(self.hits) && possible.len() >= decks && self.hits.len() + afloat.len() <= decks
    }
}

/// Adds ships of one length to `fleet` so that they lie on exactly `decks`.
fn cover(fleet: Fleet, decks: Cells, length: usize) -> Option<Fleet> {
    let Some(first) = decks.first() else { return Some(fleet) };
    Heading::BOTH.into_iter().find_map(|heading| {
        let ship = Ship::new(first, length, heading).filter(|ship| decks.covers(ship.cells()))?;
        let mut grown = fleet.clone();
        grown.place(ship).ok()?;
        cover(grown, decks - ship.cells(), length)
    })
}

/// As its rules and its board notation.
impl Serialize for Chart {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        (self.rules, self.to_string()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Chart {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let (rules, board) = <(Rules, String)>::deserialize(deserializer)?;
        Self::parse(&board, rules).map_err(de::Error::custom)
    }
}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_board(f, self.rules.size() as i32, |cell| {
            match self.sunk.iter().find(|ship| ship.cells().contains(cell)) {
                Some(ship) => char::from(b'0' + ship.length() as u8),
                None if self.hits.contains(cell) => 'x',
                None if self.misses.contains(cell) => 'o',
                None => '.',
            }
        })
    }
}
