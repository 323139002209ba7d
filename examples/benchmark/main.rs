//! Measures how well the computer plays. `docs/benchmarks.md` holds the results.

mod baselines;
mod calibration;
mod five_in_a_row;
mod fleets;
mod games;
mod ladder;
mod people;
mod pictures;
mod places;
mod suites;
mod techniques;
mod trials;
mod verdict;

use std::path::PathBuf;
use std::{fs, io};

use clap::{Parser, ValueEnum};
use games::Shooter;
use trials::Trials;

/// Plays the levels and the baselines on all cores, and prints means with their standard errors.
#[derive(Parser)]
struct Options {
    /// The tables to print [default: all]
    suites: Vec<Suite>,
    /// The same seed plays the same games
    #[arg(long, default_value = "1")]
    seed: String,
    /// How much of the full number of games to play
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    percent: u32,
    /// Only these levels and baselines in the tables of shots and duels, such as admiral,density
    #[arg(long, value_delimiter = ',', value_parser = Shooter::named)]
    shooters: Vec<Shooter>,
    /// A folder in which `styles` draws its pictures
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Suite {
    /// Shots to sink fleets of the five usual styles
    Styles,
    /// The same on nine other styles
    Unusual,
    /// Shots under the international rules
    International,
    /// How long the admiral's own fleets last
    Hiding,
    /// What choosing a salvo as a set gains
    Salvo,
    /// Whole games between the levels, under each preset
    Duels,
    /// Whole games of beginners against the two lowest levels
    Beginners,
    /// Games of tic-tac-toe between the levels
    TicTacToe,
    /// Games of five in a row between the levels, and a beginner
    FiveInARow,
    /// How well the odds hold against the levels that place at random
    Calibration,
    /// What the admiral gains from a player's past fleets
    Habits,
    /// The skill and luck that a review finds in each level
    Review,
    /// The level that a review names for each level's games
    Verdict,
    /// What each technique that the coach teaches saves
    Techniques,
}

fn main() -> io::Result<()> {
    let Options { suites, seed, percent, shooters, pictures } = Options::parse();
    let trials = Trials { seed, scale: f64::from(percent) / 100.0, shooters };
    pictures.iter().try_for_each(fs::create_dir_all)?;
    for suite in if suites.is_empty() { Suite::value_variants() } else { &suites } {
        match suite {
            Suite::Styles => {
                let games = suites::styles(&trials);
                if let Some(folder) = &pictures {
                    fs::write(folder.join("opening-odds.svg"), pictures::opening_odds())?;
                    fs::write(folder.join("shots-by-level.svg"), pictures::shots_by_level(&games))?;
                }
            }
            Suite::Unusual => suites::unusual(&trials),
            Suite::International => suites::international(&trials),
            Suite::Hiding => suites::hiding(&trials),
            Suite::Salvo => suites::salvo(&trials),
            Suite::Duels => ladder::duels(&trials),
            Suite::Beginners => ladder::beginners(&trials),
            Suite::TicTacToe => ladder::tic_tac_toe(&trials),
            Suite::FiveInARow => five_in_a_row::ladder(&trials),
            Suite::Calibration => calibration::calibration(&trials),
            Suite::Habits => suites::habits(&trials),
            Suite::Review => suites::review(&trials),
            Suite::Verdict => verdict::verdicts(&trials),
            Suite::Techniques => techniques::savings(&trials),
        }
    }
    Ok(())
}
