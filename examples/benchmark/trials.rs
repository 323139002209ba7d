//! Runs seeded games on all cores, and sums them up.

use std::fmt;

use indicatif::{ParallelProgressIterator, ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use crate::games::Shooter;

pub struct Trials {
    pub seed: String,
    /// The share of the full number of games to play.
    pub scale: f64,
    /// Whose rows to play; everyone's if it is empty.
    pub shooters: Vec<Shooter>,
}

impl Trials {
    pub fn includes(&self, shooter: Shooter) -> bool {
        self.shooters.is_empty() || self.shooters.contains(&shooter)
    }

    /// Those of `shooters` that were asked for.
    pub fn among(&self, shooters: impl IntoIterator<Item = Shooter>) -> impl Iterator<Item = Shooter> {
        shooters.into_iter().filter(|&shooter| self.includes(shooter))
    }

    /// Gives `play` each game's number and seed. The seeds do not depend on `label`, so shooters that
    /// are compared meet the same fleets.
    pub fn run<T: Send>(&self, label: &str, games: u32, play: impl Fn(u32, &str) -> T + Sync) -> Vec<T> {
        let games = ((f64::from(games) * self.scale) as u32).max(2);
        let style =
            ProgressStyle::with_template("{msg:30} {wide_bar} {pos}/{len} {eta}").expect("it is valid");
        let bar = ProgressBar::new(games.into()).with_style(style).with_message(label.to_owned());
        let numbers = (0..games).into_par_iter().progress_with(bar.with_finish(ProgressFinish::AndClear));
        numbers.map(|game| play(game, &format!("{} {game}", self.seed))).collect()
    }

    pub fn mean(&self, label: &str, games: u32, play: impl Fn(u32, &str) -> f64 + Sync) -> Mean {
        Mean::of(self.run(label, games, play))
    }
}

/// A mean and its standard error.
#[derive(Clone, Copy)]
pub struct Mean {
    pub value: f64,
    pub error: f64,
}

impl Mean {
    pub fn of(results: impl IntoIterator<Item = f64>) -> Self {
        let results: Vec<f64> = results.into_iter().collect();
        let count = results.len() as f64;
        let value = results.iter().sum::<f64>() / count;
        let variance = results.iter().map(|result| (result - value).powi(2)).sum::<f64>() / (count - 1.0);
        Self { value, error: (variance / count).sqrt() }
    }

    /// The mean of all results, where those of one cluster are not independent of each other.
    pub fn pooled<'a>(clusters: impl Iterator<Item = &'a [f64]> + Clone) -> Self {
        let count = clusters.clone().flatten().count() as f64;
        let value = clusters.clone().flatten().sum::<f64>() / count;
        let strays = clusters.map(|cluster| cluster.iter().map(|result| result - value).sum::<f64>());
        Self { value, error: strays.map(|stray| stray * stray).sum::<f64>().sqrt() / count }
    }

    /// The mean of independent means.
    pub fn across(means: &[Self]) -> Self {
        let count = means.len() as f64;
        let variance: f64 = means.iter().map(|mean| mean.error.powi(2)).sum();
        Self {
            value: means.iter().map(|mean| mean.value).sum::<f64>() / count,
            error: variance.sqrt() / count,
        }
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.2} ± {:.2}", self.value, self.error)
    }
}

/// Starts a Markdown table.
pub fn heading(title: &str, columns: impl IntoIterator<Item = impl ToString>) {
    let columns: Vec<String> = columns.into_iter().map(|column| column.to_string()).collect();
    println!();
    row(title, &columns);
    row("---", columns.iter().map(|_| "---"));
}

pub fn row(title: &str, cells: impl IntoIterator<Item = impl ToString>) {
    let cells: Vec<String> = cells.into_iter().map(|cell| cell.to_string()).collect();
    println!("| {title} | {} |", cells.join(" | "));
}
