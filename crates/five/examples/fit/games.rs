//! Self-play, and what is kept of each position.

use std::collections::BTreeMap;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;
use seabattle_five::Side::{Mover, Waiting};
use seabattle_five::weights::{SCORE_UNIT, Weights};
use seabattle_five::{Board, SIDE, Shapes, Spot, Spots, Threat, WON, choose};

/// A longer game has filled the middle of the board, and counts as drawn.
const MOST_MOVES: usize = 110;
/// How much of a position's outlook is that of the next position, and not its own search's.
const HINDSIGHT: f32 = 0.75;
/// How often a move is a random one of the likeliest, so that the games hold the mistakes that a search must judge.
const STRAY_CHANCE: f64 = 0.06;

pub struct Sample {
    /// By side, how many empty spots have each of the sorted shapes.
    pub counts: [Vec<(Shapes, u8)>; 2],
    pub standing: usize,
    /// The mover's chance to win.
    pub outlook: f32,
    /// Both sides' sorted shapes at each move that was open, the chosen one first. It is empty if all of them lose.
    pub moves: Vec<[Shapes; 2]>,
}

pub fn chance(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead).exp())
}

pub fn play(weights: &Weights, nodes: u32, seed: u64) -> Vec<Sample> {
    let dice = &mut Pcg32::seed_from_u64(seed);
    let mut board = opening(weights, dice);
    // For each move: its sample, its search's outlook, and whether it was the search's choice.
    let mut moves = Vec::new();
    while moves.len() < MOST_MOVES
        && board.plain_win().is_none()
        && let Some(choice) = choose(&mut board, nodes, dice.next_u64())
    {
        let open = board.defences().unwrap_or(board.near());
        let stray = board.ranked(open).take(12).choose(dice).filter(|_| dice.random_bool(STRAY_CHANCE));
        let outlook = (choice.nodes > 0).then(|| chance(choice.score as f32 / SCORE_UNIT));
        let options = if choice.score > -WON { open } else { Spots::NONE };
        let sample = (!board.can_make(Waiting, Threat::Five)).then(|| sample(&board, choice.spot, options));
        moves.push((sample, outlook, stray.is_none() && choice.score.abs() < WON));
        board.play(stray.unwrap_or(choice.spot));
    }
    let mut later = if board.plain_win().is_some() { 1.0 } else { 0.5 };
    let judged = moves.into_iter().rev().filter_map(|(sample, outlook, looks_ahead)| {
        later = match outlook {
            Some(own) if looks_ahead => HINDSIGHT * (1.0 - later) + (1.0 - HINDSIGHT) * own,
            Some(own) => own,
            None => 1.0 - later,
        };
        Some(Sample { outlook: later, ..sample? })
    });
    judged.collect()
}

/// A few marks close together anywhere on the board, which leave neither side far ahead.
fn opening<'a>(weights: &'a Weights, dice: &mut Pcg32) -> Board<'a> {
    loop {
        let mut board = Board::new(Spots::NONE, Spots::NONE, weights);
        let [left, top] = [(); 2].map(|()| dice.random_range(0..SIDE - 6));
        for _ in 0..dice.random_range(2..8) {
            let spot = Spot::at(left + dice.random_range(0..7), top + dice.random_range(0..7));
            spot.filter(|&spot| board.empty().contains(spot)).into_iter().for_each(|spot| board.play(spot));
        }
        if choose(&mut board, 500, 0).is_some_and(|choice| (choice.score.abs() as f32) < 1.5 * SCORE_UNIT) {
            return board;
        }
    }
}

fn sample(board: &Board, chosen: Spot, options: Spots) -> Sample {
    let counts = [Mover, Waiting].map(|side| {
        let mut counts = BTreeMap::new();
        board.empty().for_each(|spot| *counts.entry(board.shapes(side, spot).sorted()).or_default() += 1);
        counts.into_iter().collect()
    });
    let moves = (options & chosen.into()).chain(options - chosen.into());
    let moves = moves.map(|spot| [Mover, Waiting].map(|side| board.shapes(side, spot).sorted()));
    Sample { counts, standing: board.standing(), outlook: 0.0, moves: moves.collect() }
}
