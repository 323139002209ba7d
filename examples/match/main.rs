//! Plays two Gomocup brains against each other from a file of openings, each opening from both sides.
//!
//! ```sh
//! cargo run --release --example match -- openings.txt target/release/examples/pbrain ./rival \
//!     --second-info 'max_node 30000'
//! ```

mod brain;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use brain::Brain;
use clap::Parser;
use rayon::prelude::*;
use seabattle::{Cell, Player, Referee, Status};

#[derive(Parser)]
struct Options {
    /// One opening to a line, such as `H8 I9 F7`. X moves first.
    openings: PathBuf,
    /// The command that starts the brain whose score is given.
    first: String,
    /// The command that starts its rival.
    second: String,
    /// Milliseconds for a move.
    #[arg(long, default_value_t = 300)]
    time: u64,
    /// One more `INFO` setting for the first brain. It may be repeated.
    #[arg(long)]
    first_info: Vec<String>,
    #[arg(long)]
    second_info: Vec<String>,
    /// How many games are played at once.
    #[arg(long, default_value_t = 1)]
    jobs: usize,
}

/// A finished game. The brains are in the order of the command line.
struct Game {
    /// For the first brain: 2 for a win and 1 for a draw.
    half_points: usize,
    times: [Vec<Duration>; 2],
}

fn main() -> Result<()> {
    let options = Options::parse();
    let text = std::fs::read_to_string(&options.openings).context("cannot read the openings")?;
    let lines =
        text.trim_start_matches('\u{feff}').split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let openings: Vec<Referee> = lines
        .map(|line| opening(line).with_context(|| format!("in the opening {line}")))
        .collect::<Result<_>>()?;
    ensure!(!openings.is_empty(), "the file has no openings");

    rayon::ThreadPoolBuilder::new().num_threads(options.jobs).build_global()?;
    let pairings = openings.iter().flat_map(|opening| Player::BOTH.map(|side| (opening, side))).par_bridge();
    let games: Vec<Game> =
        pairings.map(|(opening, side)| play(&options, opening.clone(), side)).collect::<Result<_>>()?;

    let [lost, drawn, won] =
        [0, 1, 2].map(|points| games.iter().filter(|game| game.half_points == points).count());
    let score = 50.0 * (2 * won + drawn) as f64 / games.len() as f64;
    println!("The first brain won {won}, drew {drawn} and lost {lost}: {score:.1}%");
    for (place, name) in ["first", "second"].into_iter().enumerate() {
        let times: Vec<Duration> = games.iter().flat_map(|game| game.times[place].clone()).collect();
        let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
        let longest = times.into_iter().max().unwrap_or_default();
        println!("The {name} took {} ms a move, and {} ms at most", mean.as_millis(), longest.as_millis());
    }
    Ok(())
}

fn opening(line: &str) -> Result<Referee> {
    let mut referee = Referee::five_in_a_row(Player::First);
    referee.replay(line.split_whitespace().map(str::parse).collect::<Result<Vec<Cell>, _>>()?)?;
    Ok(referee)
}

/// The first brain plays `side`. A brain that fails ends the match, so that no score rests on a fault.
fn play(options: &Options, mut referee: Referee, side: Player) -> Result<Game> {
    let mut brains = [
        Brain::start(&options.first, options.time, &options.first_info)?,
        Brain::start(&options.second, options.time, &options.second_info)?,
    ];
    while let Status::Turn(player) = referee.status() {
        brains[usize::from(player != side)].play(&mut referee)?;
    }
    let half_points = referee.status().winner().map_or(1, |winner| if winner == side { 2 } else { 0 });
    let moves: Vec<String> = referee.moves().iter().map(|played| played.cell.to_string()).collect();
    println!("{} as {}: {}", ["Lost", "Drew", "Won"][half_points], ["X", "O"][side.index()], moves.join(" "));
    Ok(Game { half_points, times: brains.map(|brain| brain.times.clone()) })
}
