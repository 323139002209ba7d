//! The seats of a game played on one device, for the code that does not ask about seats yet.

use super::{Challenge, Date, Puzzle, Seat, Seats};
use crate::coach::Commitment;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mode {
    Computer(Commitment),
    Friend { names: [String; 2] },
    Daily { date: Date, admiral: usize },
    Challenge,
}

impl Mode {
    pub fn seats(self) -> Seats {
        Seats::against(match self {
            Self::Computer(commitment) => Seat::computer(commitment),
            Self::Friend { names } => return Seats::friends(names),
            Self::Daily { date, admiral } => Seat::Nobody(Puzzle::Daily { date, admiral, late: false }),
            Self::Challenge => Seat::Nobody(Puzzle::Challenge(Challenge::default())),
        })
    }
}

impl Seats {
    pub fn mode(&self) -> Mode {
        match &self.0[1] {
            Seat::Computer(commitment) => Mode::Computer((**commitment).clone()),
            &Seat::Nobody(Puzzle::Daily { date, admiral, .. }) => Mode::Daily { date, admiral },
            Seat::Nobody(Puzzle::Challenge(_)) => Mode::Challenge,
            _ => Mode::Friend { names: self.0.each_ref().map(|seat| seat.name().unwrap_or_default().into()) },
        }
    }
}
