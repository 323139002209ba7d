//! The summary of a game: how the lead changed, and the misses that cost the most.

use super::{Judgement, Quality};
use crate::game::{Move, Player};

const MOST_TURNING_POINTS: usize = 3;
/// A shot that passed up less than this makes no puzzle: nobody could tell the better cell by eye.
const LEAST_COST: f64 = 0.04;
/// The hits by which a side must lead for the summary to mention it.
const CLEAR_LEAD: usize = 3;

/// How the race for hits went, for the side that ended ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// The winner was once this many hits behind.
    Comeback(usize),
    /// It ended with little between the sides.
    Close,
    /// The winner was never far behind, and ended this many hits ahead.
    Clear(usize),
}

impl Lead {
    pub fn of(moves: &[Move], winner: Player) -> Self {
        let (mut hits, mut most_behind) = ([0_usize; 2], 0);
        for played in moves.iter().filter(|played| played.outcome.struck()) {
            hits[played.player.index()] += 1;
            most_behind = most_behind.max(hits[winner.other().index()].saturating_sub(hits[winner.index()]));
        }
        match hits[winner.index()].saturating_sub(hits[winner.other().index()]) {
            _ if most_behind >= CLEAR_LEAD => Self::Comeback(most_behind),
            lead @ CLEAR_LEAD.. => Self::Clear(lead),
            _ => Self::Close,
        }
    }
}

/// The places among `judgements` of up to three misses that passed up the most, in the order of play.
/// Each has a better cell of its own, and a kind of slip is repeated only when there is no other.
pub fn turning_points(judgements: &[Judgement]) -> Vec<usize> {
    let mut chosen: Vec<usize> = Vec::new();
    while chosen.len() < MOST_TURNING_POINTS {
        let earlier = || chosen.iter().map(|&at| &judgements[at]);
        let is_fit = |Judgement { shot, quality, .. }: &Judgement| {
            !shot.hit
                && *quality != Quality::Best
                && shot.cost() >= LEAST_COST
                && earlier().all(|other| other.shot.best != shot.best)
        };
        let worth = |Judgement { shot, quality, .. }: &Judgement| {
            let is_weak = *quality != Quality::Good;
            let is_new_kind = is_weak && earlier().all(|other| other.quality != *quality);
            (is_new_kind, is_weak, (shot.cost() * 1000.0) as u32)
        };
        let fit = (0..judgements.len()).filter(|&at| is_fit(&judgements[at]));
        let Some(next) = fit.max_by_key(|&at| worth(&judgements[at])) else { break };
        chosen.push(next);
    }
    (0..judgements.len()).filter(|at| chosen.contains(at)).collect()
}
