use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

use super::{description, packing};
use crate::error::{Error, Result};
use crate::grid::{Cells, SIDE, Ship};

/// A rule set: the board, the ships, how they may lie and how turns go. A preset is only a name for some
/// values, so two rule sets are equal exactly when their values are.
///
/// ```
/// use seabattle_engine::{Rules, Spacing, Turns};
///
/// let rules = Rules::new(7, &[2, 4, 3], Spacing::Corners, Turns::Salvo)?;
/// assert_eq!(rules.name(), "7x7 4,3,2 corners salvo");
/// assert_eq!("8×8 1,2,2,3,4 apart again".parse(), Ok(Rules::Quick));
/// # Ok::<(), seabattle_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    #[default]
    Classic,
    International,
    Quick,
    Salvo,
    /// Values that no preset has. Only [`Rules::new`] and parsing make one.
    #[non_exhaustive]
    Custom(&'static Terms),
}

/// How near to each other ships may lie.
///
/// ```
/// use seabattle_engine::{Rules, Spacing};
///
/// assert_eq!(Rules::Classic.spacing(), Spacing::Apart);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spacing {
    /// Ships may not touch, even at a corner.
    Apart,
    /// Ships may touch at corners only.
    Corners,
    /// Ships may touch freely.
    Touching,
}

/// How many shots a turn takes.
///
/// ```
/// use seabattle_engine::{Rules, Turns};
///
/// assert_eq!(Rules::International.turns(), Turns::Single);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turns {
    /// One shot, and a hit shoots again.
    Again,
    /// One shot, whatever it does.
    Single,
    /// A shot for each of the shooter's ships afloat, all aimed before any is answered.
    Salvo,
}

/// All that differs between rule sets.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Terms {
    name: &'static str,
    size: usize,
    cells: Cells,
    lengths: &'static [usize],
    spacing: Spacing,
    turns: Turns,
}

static CLASSIC: Terms =
    Terms::new("classic", 10, &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], Spacing::Apart, Turns::Again);
static INTERNATIONAL: Terms =
    Terms::new("international", 10, &[5, 4, 3, 3, 2], Spacing::Touching, Turns::Single);
static QUICK: Terms = Terms::new("quick", 8, &[4, 3, 2, 2, 1], Spacing::Apart, Turns::Again);
static SALVO: Terms = Terms::new("salvo", 10, &[5, 4, 3, 3, 2], Spacing::Touching, Turns::Salvo);

impl Terms {
    const fn new(
        name: &'static str,
        size: usize,
        lengths: &'static [usize],
        spacing: Spacing,
        turns: Turns,
    ) -> Self {
        Self { name, size, cells: Cells::square(size), lengths, spacing, turns }
    }

    /// Interning is what lets `Rules` be `Copy` and lend its name and lengths for good. Each rule set that
    /// fits is kept once, in about 200 bytes, and the limits allow only so many.
    fn interned(size: usize, lengths: Vec<usize>, spacing: Spacing, turns: Turns) -> Result<&'static Self> {
        static BY_NAME: Mutex<Vec<&Terms>> = Mutex::new(Vec::new());
        let name = description::write(size, &lengths, spacing, turns);
        let mut known = BY_NAME.lock().unwrap_or_else(PoisonError::into_inner);
        match known.binary_search_by(|terms| terms.name.cmp(&name)) {
            Ok(at) => Ok(known[at]),
            Err(at) => {
                let fitting = packing::pack(size, &lengths, spacing).len();
                if fitting < lengths.len() {
                    return Err(Error::ImpossibleRules { size, fitting, ships: lengths.len() });
                }
                let terms = Self::new(name.leak(), size, lengths.leak(), spacing, turns);
                known.insert(at, Box::leak(Box::new(terms)));
                Ok(known[at])
            }
        }
    }
}

impl Rules {
    pub const PRESETS: [Self; 4] = [Self::Classic, Self::International, Self::Quick, Self::Salvo];
    /// The sizes that a board may have.
    pub const SIZES: RangeInclusive<usize> = 6..=SIDE;
    pub const LONGEST_SHIP: usize = 6;
    pub const MOST_SHIPS: usize = 10;

    /// Takes the lengths in any order. It refuses values outside the limits, and a fleet that cannot fit.
    pub fn new(size: usize, lengths: &[usize], spacing: Spacing, turns: Turns) -> Result<Self> {
        let lengths = within_limits(size, lengths)?;
        let is_same = |preset: &Self| {
            preset.size() == size
                && preset.lengths() == lengths
                && preset.spacing() == spacing
                && preset.turns() == turns
        };
        if let Some(preset) = Self::PRESETS.into_iter().find(is_same) {
            return Ok(preset);
        }
        Terms::interned(size, lengths, spacing, turns).map(Self::Custom)
    }

    fn terms(self) -> &'static Terms {
        match self {
            Self::Classic => &CLASSIC,
            Self::International => &INTERNATIONAL,
            Self::Quick => &QUICK,
            Self::Salvo => &SALVO,
            Self::Custom(terms) => terms,
        }
    }

    /// The preset's name, or else the four-word description. Parsing it gives these rules back.
    pub fn name(self) -> &'static str {
        self.terms().name
    }

    /// The columns, and the rows, of the board.
    pub fn size(self) -> usize {
        self.terms().size
    }

    /// Every cell of the board.
    pub fn cells(self) -> Cells {
        self.terms().cells
    }

    /// The length of each ship, longest first.
    pub fn lengths(self) -> &'static [usize] {
        self.terms().lengths
    }

    pub fn spacing(self) -> Spacing {
        self.terms().spacing
    }

    pub fn turns(self) -> Turns {
        self.terms().turns
    }

    /// Whether ships may lie side by side.
    pub fn ships_may_touch(self) -> bool {
        self.spacing() == Spacing::Touching
    }

    pub fn hit_shoots_again(self) -> bool {
        self.turns() == Turns::Again
    }

    /// The cells of the board that a ship on `decks` keeps all others out of, its own included.
    pub fn berth(self, decks: Cells) -> Cells {
        self.spacing().berth(decks) & self.cells()
    }

    /// Every place for a ship of this length on the empty board.
    pub fn places(self, length: usize) -> impl Iterator<Item = Ship> {
        Ship::all(length).filter(move |ship| self.cells().contains(ship.last()))
    }

    /// The lengths that a full fleet has besides `ships`, longest first.
    pub(crate) fn lengths_besides(self, ships: &[Ship]) -> Vec<usize> {
        let mut left = self.lengths().to_vec();
        for ship in ships {
            if let Some(at) = left.iter().position(|&length| length == ship.length()) {
                left.remove(at);
            }
        }
        left
    }
}

/// The lengths, longest first.
fn within_limits(size: usize, lengths: &[usize]) -> Result<Vec<usize>> {
    let refuse = |limit: &str| Err(Error::BadInput(limit.into()));
    if !Rules::SIZES.contains(&size) {
        return refuse("a board is a square from 6x6 to 10x10");
    }
    if !(1..=Rules::MOST_SHIPS).contains(&lengths.len()) {
        return refuse("a fleet has 1 to 10 ships");
    }
    let mut sorted = Vec::new();
    for &length in lengths {
        if !(1..=Rules::LONGEST_SHIP).contains(&length) {
            return refuse("a ship is 1 to 6 cells long");
        }
        sorted.insert(sorted.partition_point(|&other| other > length), length);
    }
    Ok(sorted)
}

impl Spacing {
    pub const ALL: [Self; 3] = [Self::Apart, Self::Corners, Self::Touching];

    /// Its word in a description.
    pub fn name(self) -> &'static str {
        match self {
            Self::Apart => "apart",
            Self::Corners => "corners",
            Self::Touching => "touching",
        }
    }

    /// The cells of the grid that a ship on `decks` keeps all others out of, its own included.
    pub fn berth(self, decks: Cells) -> Cells {
        match self {
            Self::Apart => decks.with_neighbours(),
            Self::Corners => decks.with_sides(),
            Self::Touching => decks,
        }
    }
}

impl Turns {
    pub const ALL: [Self; 3] = [Self::Again, Self::Single, Self::Salvo];

    /// Its word in a description.
    pub fn name(self) -> &'static str {
        match self {
            Self::Again => "again",
            Self::Single => "single",
            Self::Salvo => "salvo",
        }
    }
}
