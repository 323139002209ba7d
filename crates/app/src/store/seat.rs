//! Who plays. A way of playing is two seats, and whoever sits at this screen is the viewer.

use seabattle_engine::ai::Level;
use seabattle_engine::coach::Commitment;
use seabattle_engine::game::Player;
use seabattle_engine::grid::notation::is_space;
use serde::{Deserialize, Serialize};

use super::{Computer, Date};

const NAME_LIMIT: usize = 20;

/// Who plays one side. A person's name is empty if none was given.
///
/// A game knows all about the computer, and a summary only by its level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat<C = Computer> {
    /// A person at this screen.
    Local(String),
    Computer(C),
    /// A person at another device.
    Remote(String),
    /// The fleet never fires.
    Nobody(Solo),
}

/// Where a fleet with nobody behind it comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Solo {
    Daily {
        date: Date,
        /// The number of shots to beat.
        admiral: usize,
        /// Whether it was begun after its day, and so is outside the streak.
        late: bool,
    },
    Challenge(Challenge),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Challenge {
    pub sender: String,
    /// The number of shots to beat.
    pub par: Option<usize>,
    /// Whether the player had been shown this fleet before this try.
    pub seen_before: bool,
}

/// The first player's seat, then the second's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seats<C = Computer>(pub [Seat<C>; 2]);

impl Seat {
    pub fn committed(commitment: Commitment) -> Self {
        Self::Computer(Computer::Committed(Box::new(commitment)))
    }

    pub fn commitment(&self) -> Option<&Commitment> {
        match self {
            Self::Computer(Computer::Committed(commitment)) => Some(commitment),
            _ => None,
        }
    }
}

impl<C> Seat<C> {
    pub fn is_local(&self) -> bool {
        matches!(self, Self::Local(_))
    }

    pub fn computer(&self) -> Option<&C> {
        match self {
            Self::Computer(computer) => Some(computer),
            _ => None,
        }
    }

    /// The name of a person, which may be empty.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Local(name) | Self::Remote(name) => Some(name),
            _ => None,
        }
    }
}

impl Seats {
    pub fn commitment(&self) -> Option<&Commitment> {
        self.0.iter().find_map(Seat::commitment)
    }

    /// The same, with no more of the computer than its level.
    pub fn summarised(&self) -> Seats<Level> {
        Seats(self.0.each_ref().map(|seat| match seat {
            Seat::Local(name) => Seat::Local(name.clone()),
            Seat::Computer(computer) => Seat::Computer(computer.level()),
            Seat::Remote(name) => Seat::Remote(name.clone()),
            Seat::Nobody(solo) => Seat::Nobody(solo.clone()),
        }))
    }
}

impl<C> Seats<C> {
    /// The person at this screen is the first player, and `opponent` the second.
    pub fn against(opponent: Seat<C>) -> Self {
        Self([Seat::Local(String::new()), opponent])
    }

    /// The same, with the person on this `side`.
    pub fn against_on_side(side: Player, opponent: Seat<C>) -> Self {
        let mut seats = Self::against(opponent);
        seats.0.rotate_left(side.index());
        seats
    }

    pub fn friends(names: [String; 2]) -> Self {
        Self(names.map(Seat::Local))
    }

    pub fn of(&self, player: Player) -> &Seat<C> {
        &self.0[player.index()]
    }

    /// The player who has this screen to themselves. Two friends share it, and a watcher has no seat.
    pub fn viewer(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.of(player).is_local() && !self.share_a_screen())
    }

    pub fn computer(&self) -> Option<&C> {
        self.0.iter().find_map(Seat::computer)
    }

    /// Whether anyone at this screen plays.
    pub fn has_local(&self) -> bool {
        self.0.iter().any(Seat::is_local)
    }

    pub fn has_remote(&self) -> bool {
        self.0.iter().any(|seat| matches!(seat, Seat::Remote(_)))
    }

    pub fn share_a_screen(&self) -> bool {
        self.0.iter().all(Seat::is_local)
    }

    pub fn solo(&self) -> Option<&Solo> {
        match self.of(Player::Second) {
            Seat::Nobody(solo) => Some(solo),
            _ => None,
        }
    }

    /// The date of a daily fleet.
    pub fn date(&self) -> Option<Date> {
        match self.solo()? {
            Solo::Daily { date, .. } => Some(*date),
            Solo::Challenge(_) => None,
        }
    }

    /// Whether a game could have been played so: only a person here opposes the computer or a solo fleet.
    pub(super) fn are_possible(&self) -> bool {
        match &self.0 {
            [Seat::Local(_), _] | [Seat::Computer(_), Seat::Local(_)] => true,
            [first, second] => first.name().is_some() && second.name().is_some(),
        }
    }

    pub(super) fn clean_names(&mut self) {
        for seat in &mut self.0 {
            if let Seat::Local(name)
            | Seat::Remote(name)
            | Seat::Nobody(Solo::Challenge(Challenge { sender: name, .. })) = seat
            {
                *name = clean_name(name);
            }
        }
    }
}

/// A player's name as it is kept: trimmed, short, visible, and with nothing that could reorder the text around it.
pub fn clean_name(typed: &str) -> String {
    let kept = typed.chars().filter(|&c| !steers(c)).skip_while(|&c| is_space(c));
    let name: String = kept.take(NAME_LIMIT).collect();
    if name.chars().all(leaves_no_mark) { String::new() } else { name.trim_end_matches(is_space).into() }
}

/// Control characters, line separators, and the marks that set the direction of writing.
fn steers(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spaces, joiners, variation selectors and fillers: part of some names, but no name by themselves.
fn leaves_no_mark(c: char) -> bool {
    let joins = matches!(c, '\u{ad}' | '\u{34f}' | '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{2064}');
    let fills = matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    is_space(c) || joins || fills || matches!(c, '\u{fe00}'..='\u{fe0f}')
}
