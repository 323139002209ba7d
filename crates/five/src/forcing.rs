//! What follows for certain from the threats on the board. Nothing here is a guess.

use crate::board::Board;
use crate::board::Side::{Mover, Waiting};
use crate::shape::{Shape, Threat};
use crate::spot::{Spot, Spots};

impl Board<'_> {
    /// A move that wins by force with no search, and how many marks both sides then make, this one included.
    pub fn plain_win(&self) -> Option<(Spot, i32)> {
        if let Some(five) = self.making(Mover, Threat::Five).first() {
            return Some((five, 1));
        }
        if self.can_make(Waiting, Threat::Five) {
            return None;
        }
        if let Some(open_four) = self.making(Mover, Threat::OpenFour).first() {
            return Some((open_four, 3));
        }
        let four_and_three = self.making(Mover, Threat::FourAndThree).find(|&spot| {
            // A block that makes a four of its own takes the turn away.
            self.fives_after(Mover, spot).all(|block| self.threat(Waiting, block) < Threat::Four)
        });
        let two_threes =
            || self.making(Mover, Threat::TwoThrees).first().filter(|_| self.fours(Waiting).is_empty());
        four_and_three.or_else(two_threes).map(|spot| (spot, 5))
    }

    /// If the waiting side threatens to win, the only moves that may not lose. The mover cannot make five.
    pub fn defences(&self) -> Option<Spots> {
        if self.can_make(Waiting, Threat::Five) {
            return Some(self.making(Waiting, Threat::Five));
        }
        let blocks = match self.can_make(Waiting, Threat::OpenFour) {
            true => self.blocks_of_open_fours(),
            false => {
                let threats = self.making(Waiting, Threat::FourAndThree);
                threats
                    .filter_map(|spot| self.answers_to_four_and_three(spot))
                    .reduce(|all, these| all & these)?
            }
        };
        Some(blocks | self.fours(Mover))
    }

    /// The spots that leave the waiting side no open four to make.
    pub fn blocks_of_open_fours(&self) -> Spots {
        self.making(Waiting, Threat::OpenFour).fold(self.empty(), |blocks, spot| {
            let fives = self.fives_after(Waiting, spot);
            blocks & (Spots::from(spot) | if fives.size() == 2 { fives } else { Spots::NONE })
        })
    }

    /// The mover can get in the way of either line, or see to it that the block of the four will make a four. There
    /// is nothing to answer if it does so already.
    fn answers_to_four_and_three(&self, spot: Spot) -> Option<Spots> {
        let block =
            self.fives_after(Waiting, spot).find(|&block| self.threat(Mover, block) < Threat::Four)?;
        let shapes = self.shapes(Waiting, spot);
        let threes = shapes.lines_with(Shape::OpenThree).filter(|&line| !shapes.reaches(line, Shape::Four));
        let in_the_way = threes.flat_map(|line| self.empty_along(spot, line));
        let counters =
            self.shapes(Mover, block).lines_with(Shape::Three).flat_map(|line| self.empty_along(block, line));
        Some(in_the_way.chain(counters).chain([spot, block]).collect())
    }
}
