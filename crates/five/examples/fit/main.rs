//! Fits `src/weights.txt` by self-play. Each round plays games with the weights that the round before fitted.
//!
//! ```sh
//! cargo run --release -p seabattle-five --example fit -- --rounds 4 --games 3000 --nodes 10000
//! ```

mod descent;
mod games;

use std::path::PathBuf;
use std::{fs, io};

use clap::Parser;
use rayon::prelude::*;
use seabattle_five::weights::Weights;

/// The games of this many rounds are fitted together.
const ROUNDS_KEPT: usize = 3;

#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 1)]
    rounds: u64,
    /// In each round.
    #[arg(long, default_value_t = 3000)]
    games: u64,
    /// For each move.
    #[arg(long, default_value_t = 10_000)]
    nodes: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Read at the start, and written after each round.
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/src/weights.txt"))]
    weights: PathBuf,
}

fn main() -> io::Result<()> {
    let options = Options::parse();
    let mut rounds: Vec<Vec<games::Sample>> = Vec::new();
    for round in 0..options.rounds {
        let weights = Weights::parse(&fs::read_to_string(&options.weights)?);
        let seeds = (0..options.games).into_par_iter().map(|game| options.seed << 40 | round << 32 | game);
        rounds.push(seeds.flat_map_iter(|seed| games::play(&weights, options.nodes, seed)).collect());
        let samples: Vec<_> = rounds.iter().rev().take(ROUNDS_KEPT).flatten().collect();
        println!("Round {}: {} positions", round + 1, samples.len());
        fs::write(&options.weights, descent::fit(&samples))?;
    }
    Ok(())
}
