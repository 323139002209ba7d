//! Checks that a cell marked p% hits p% of the time, against the levels whose fleets the odds assume.

use rand::RngExt;
use seabattle::{Ai, Board, Cell, Level, Player, Referee, Rules};

use crate::fleets::dice;
use crate::games::Shooter;
use crate::trials::{Mean, Trials, heading, row};

const RULES: Rules = Rules::Classic;
/// Each board is taken after up to so many of the mate's shots.
const MOST_SHOTS: usize = 40;

/// A name, and whether a cell with these odds belongs.
type Group = (&'static str, fn(Cell, f64) -> bool);

const GROUPS: [Group; 6] = [
    ("on the rim", |cell, _| is_on_rim(cell)),
    ("inside it", |cell, _| !is_on_rim(cell)),
    ("under 15%", |_, odds| odds < 0.15),
    ("15–20%", |_, odds| (0.15..0.2).contains(&odds)),
    ("20–30%", |_, odds| (0.2..0.3).contains(&odds)),
    ("30% and over", |_, odds| odds >= 0.3),
];

fn is_on_rim(cell: Cell) -> bool {
    cell.row() % 9 == 0 || cell.column() % 9 == 0
}

pub fn calibration(trials: &Trials) {
    heading("Hits less odds, in points", GROUPS.map(|(name, _)| name));
    for level in [Level::Cadet, Level::Mate, Level::Captain] {
        let boards = trials.run(level.name(), 800, |_, seed| errors(level, seed));
        row(
            level.name(),
            (0..GROUPS.len()).map(|group| Mean::pooled(boards.iter().map(|board| &board[group][..]))),
        );
    }
}

/// By group, how far the truth is from the odds in each cell of one board.
fn errors(level: Level, seed: &str) -> [Vec<f64>; GROUPS.len()] {
    let fleet = Shooter::Level(level).fleet(RULES, seed);
    let mut game = Referee::solo(&fleet).expect("the fleet is complete");
    let mut mate = Shooter::Level(Level::Mate).gunner(seed);
    for _ in 0..dice(seed).random_range(0..=MOST_SHOTS) {
        if !game.status().is_over() {
            game.play_salvo(&mate(&game.view(Player::First), 1)).expect("the shot is legal");
        }
    }
    let Board::SeaBattle(chart) = game.view(Player::First).board else { unreachable!("it is a sea battle") };
    let odds = Ai::odds(&chart).expect("the fleet fits its chart");
    GROUPS.map(|(_, belongs)| {
        let cells =
            chart.unfired().iter().filter(|&cell| odds.at(cell) > 0.0 && belongs(cell, odds.at(cell)));
        cells.map(|cell| 100.0 * (f64::from(fleet.cells().contains(cell)) - odds.at(cell))).collect()
    })
}
