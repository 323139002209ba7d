use std::cell::RefCell;
use std::collections::VecDeque;
use std::iter::repeat_n;
use std::ops::RangeInclusive;

use super::{Spacing, packing};
use crate::error::{Error, Result};
use crate::grid::{Bitboard, Cells, SEA_SIDE, Ship};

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
    Custom(RuleValues),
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuleValues {
    size: u8,
    /// How many ships there are of each length, from one deck up.
    ships: [u8; Ship::LONGEST],
    spacing: Spacing,
    turns: Turns,
}

const CLASSIC: RuleValues =
    RuleValues { size: 10, ships: [4, 3, 2, 1, 0, 0], spacing: Spacing::Apart, turns: Turns::Again };
const INTERNATIONAL: RuleValues =
    RuleValues { size: 10, ships: [0, 1, 2, 1, 1, 0], spacing: Spacing::Touching, turns: Turns::Single };
const QUICK: RuleValues = RuleValues { size: 8, ships: [1, 2, 1, 1, 0, 0], ..CLASSIC };
const SALVO: RuleValues = RuleValues { turns: Turns::Salvo, ..INTERNATIONAL };

impl Rules {
    pub const PRESETS: [Self; 4] = [Self::Classic, Self::International, Self::Quick, Self::Salvo];
    /// The sizes that a board may have.
    pub const SIZES: RangeInclusive<usize> = 6..=SEA_SIDE;
    pub const LONGEST_SHIP: usize = Ship::LONGEST;
    pub const MOST_SHIPS: usize = 10;

    /// Takes the lengths in any order. It refuses values outside the limits, and a fleet that cannot fit.
    pub fn new(size: usize, lengths: &[usize], spacing: Spacing, turns: Turns) -> Result<Self> {
        check_limits(size, lengths)?;
        let mut values = RuleValues { size: size as u8, ships: [0; Ship::LONGEST], spacing, turns };
        for length in lengths {
            values.ships[length - 1] += 1;
        }
        match Self::PRESETS.into_iter().find(|preset| preset.values() == values) {
            Some(preset) => Ok(preset),
            None => Self::Custom(values).if_fleet_fits(),
        }
    }

    /// The search for a tight layout is slow, and a history names the same few rule sets thousands of times,
    /// so the latest that passed are remembered.
    fn if_fleet_fits(self) -> Result<Self> {
        const REMEMBERED: usize = 64;
        thread_local!(static PASSED: RefCell<VecDeque<Rules>> = RefCell::default());
        if PASSED.with_borrow(|passed| passed.contains(&self)) {
            return Ok(self);
        }
        let (size, ships) = (self.size(), self.ship_count());
        let fitting = packing::pack(size, &self.lengths(), self.spacing()).len();
        if fitting < ships {
            return Err(Error::ImpossibleRules { size, fitting, ships });
        }
        PASSED.with_borrow_mut(|passed| {
            passed.push_front(self);
            passed.truncate(REMEMBERED);
        });
        Ok(self)
    }

    fn values(self) -> RuleValues {
        match self {
            Self::Classic => CLASSIC,
            Self::International => INTERNATIONAL,
            Self::Quick => QUICK,
            Self::Salvo => SALVO,
            Self::Custom(values) => values,
        }
    }

    /// The preset's name, or else the four-word description. Parsing it gives these rules back.
    pub fn name(self) -> String {
        match self {
            Self::Classic => "classic".into(),
            Self::International => "international".into(),
            Self::Quick => "quick".into(),
            Self::Salvo => "salvo".into(),
            Self::Custom(RuleValues { size, spacing, turns, .. }) => {
                let lengths: Vec<String> = self.lengths().iter().map(usize::to_string).collect();
                format!("{size}x{size} {} {} {}", lengths.join(","), spacing.name(), turns.name())
            }
        }
    }

    /// The columns, and the rows, of the board.
    pub fn size(self) -> usize {
        self.values().size.into()
    }

    /// Every cell of the board.
    pub fn cells(self) -> Cells {
        self.bitboard().into()
    }

    pub(crate) fn bitboard(self) -> Bitboard {
        const BOARDS: [Bitboard; 5] = [
            Bitboard::square(6),
            Bitboard::square(7),
            Bitboard::square(8),
            Bitboard::square(9),
            Bitboard::ALL,
        ];
        BOARDS[self.size() - Self::SIZES.start()]
    }

    /// The length of each ship, longest first.
    pub fn lengths(self) -> Vec<usize> {
        self.lengths_besides(&[])
    }

    /// How many ships a full fleet has.
    pub fn ship_count(self) -> usize {
        self.values().ships.iter().sum::<u8>().into()
    }

    /// How many ships of this length a full fleet has.
    pub(crate) fn ships_of_length(self, length: usize) -> usize {
        self.values().ships.get(length - 1).map_or(0, |&count| count.into())
    }

    pub fn spacing(self) -> Spacing {
        self.values().spacing
    }

    pub fn turns(self) -> Turns {
        self.values().turns
    }

    /// Whether ships may lie side by side.
    pub fn ships_may_touch(self) -> bool {
        self.spacing() == Spacing::Touching
    }

    pub(crate) fn hit_shoots_again(self) -> bool {
        self.turns() == Turns::Again
    }

    /// The cells of the board that a ship on `decks` keeps all others out of, its own included.
    pub fn berth(self, decks: Cells) -> Cells {
        (self.spacing().berth(decks.bitboard()) & self.bitboard()).into()
    }

    /// Every place for a ship of this length on the empty board.
    pub fn places(self, length: usize) -> impl Iterator<Item = Ship> {
        Ship::all(length).filter(move |ship| self.bitboard().contains(ship.last()))
    }

    /// The lengths that a full fleet has besides `ships`, longest first.
    pub(crate) fn lengths_besides(self, ships: &[Ship]) -> Vec<usize> {
        let left = |length| {
            let placed = ships.iter().filter(|ship| ship.length() == length).count();
            repeat_n(length, self.ships_of_length(length).saturating_sub(placed))
        };
        (1..=Ship::LONGEST).rev().flat_map(left).collect()
    }
}

fn check_limits(size: usize, lengths: &[usize]) -> Result<()> {
    let refuse = |limit: &str| Err(Error::BadInput(limit.into()));
    if !Rules::SIZES.contains(&size) {
        return refuse("a board is a square from 6x6 to 10x10");
    }
    if !(1..=Rules::MOST_SHIPS).contains(&lengths.len()) {
        return refuse("a fleet has 1 to 10 ships");
    }
    if !lengths.iter().all(|length| (1..=Rules::LONGEST_SHIP).contains(length)) {
        return refuse("a ship is 1 to 6 cells long");
    }
    Ok(())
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
