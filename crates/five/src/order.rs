//! The order in which the search tries moves: by their shapes, and by what it has seen of their spots so far.

use crate::board::Side::Mover;
use crate::board::{Board, scramble};
use crate::spot::{Spot, Spots};

/// The appeal that a spot can gain or lose by how it has done in other positions.
const MOST_FROM_HISTORY: i32 = 68;
/// The appeal of carrying on along a line through one's own last mark.
const FOR_FOLLOWING_UP: i32 = 13;
/// The seed changes a spot's appeal by less than this, so that games differ.
const NOISE: u64 = 8;
const HISTORY_RANGE: i32 = 1024;

pub(crate) struct Order {
    /// The moves still to try at every level of the search, each as its appeal and then a byte for its spot.
    waiting: Vec<i32>,
    /// By player and spot.
    history: [[i32; 256]; 2],
    noise: [i32; 256],
}

impl Order {
    pub fn new(seed: u64) -> Self {
        let noise = std::array::from_fn(|spot| ((scramble(seed ^ spot as u64) >> 32) % NOISE) as i32);
        Self { waiting: Vec::new(), history: [[0; 256]; 2], noise }
    }

    pub fn appeal(&self, board: &Board, spot: Spot) -> i32 {
        let history = self.history[board.player(Mover)][spot.index()] * MOST_FROM_HISTORY / HISTORY_RANGE;
        let follows_up = i32::from(board.follow_ups().contains(spot)) * FOR_FOLLOWING_UP;
        board.appeal(spot) + history + follows_up + self.noise[spot.index()]
    }

    /// Where the next position's moves will start.
    pub fn end(&self) -> usize {
        self.waiting.len()
    }

    pub fn list(&mut self, board: &Board, moves: Spots) {
        moves.for_each(|spot| self.waiting.push(self.appeal(board, spot) << 8 | i32::from(spot.0)));
    }

    /// Takes the most appealing of the moves that wait from `start` on. Few are ever taken, so they are not sorted.
    pub fn take_best(&mut self, start: usize) -> Option<Spot> {
        let best = self.waiting[start..].iter().copied().max()?;
        let place = self.waiting[start..].iter().position(|&it| it == best)?;
        Some(Spot(self.waiting.swap_remove(start + place) as u8))
    }

    pub fn forget_from(&mut self, start: usize) {
        self.waiting.truncate(start);
    }

    /// A deeper search counts for more. Most moves fail, so a failure counts for less.
    pub fn learn(&mut self, board: &Board, spot: Spot, depth: i32, was_best: bool) {
        let (weight, target) =
            if was_best { (2 * depth, HISTORY_RANGE) } else { (depth / 4, -HISTORY_RANGE) };
        let history = &mut self.history[board.player(Mover)][spot.index()];
        *history += (target - *history) * weight.min(HISTORY_RANGE / 4) / HISTORY_RANGE;
    }
}
