//! Plays levels and baselines through the referee.

use seabattle::{Ai, Board, Cell, Fleet, Habits, Level, Player, Referee, Rules, Status, View};

use crate::baselines::Baseline;
use crate::fleets::dice;

#[derive(Clone, Copy, PartialEq)]
pub enum Shooter {
    Level(Level),
    Baseline(Baseline),
}

pub const ADMIRAL: Shooter = Shooter::Level(Level::Admiral);
pub const DENSITY: Shooter = Shooter::Baseline(Baseline::Density);
pub const POSTERIOR: Shooter = Shooter::Baseline(Baseline::Posterior);

/// Chooses one side's turns in one game, given how many shots each takes.
pub type Gunner = Box<dyn FnMut(&View, usize) -> Vec<Cell>>;

impl Shooter {
    pub fn all() -> impl Iterator<Item = Self> {
        Baseline::ALL.map(Self::Baseline).into_iter().chain(Level::ALL.map(Self::Level))
    }

    pub fn named(name: &str) -> Result<Self, String> {
        let names = || Self::all().map(|shooter| (shooter.name().replace('`', ""), shooter));
        let unknown = || format!("use {}", names().map(|(name, _)| name).collect::<Vec<_>>().join(", "));
        names().find_map(|(known, shooter)| (known == name).then_some(shooter)).ok_or_else(unknown)
    }

    pub fn name(self) -> String {
        match self {
            Self::Level(level) => level.to_string(),
            Self::Baseline(baseline) => format!("`{baseline:?}`").to_lowercase(),
        }
    }

    /// A baseline's is uniform.
    pub fn fleet(self, rules: Rules, seed: &str) -> Fleet {
        match self {
            Self::Level(level) => Ai::new(level, seed, &Habits::default()).place_fleet(rules),
            Self::Baseline(_) => Fleet::random(rules, seed),
        }
    }

    pub fn gunner(self, seed: &str) -> Gunner {
        match self {
            Self::Level(level) => computer(level, seed, &Habits::default()),
            Self::Baseline(baseline) => {
                let mut dice = dice(&format!("{seed} shots"));
                Box::new(move |view, shots| match &view.board {
                    Board::SeaBattle(chart) => baseline.salvo(chart, shots, &mut dice),
                    _ => unreachable!("the baselines play only sea battle"),
                })
            }
        }
    }
}

pub fn computer(level: Level, seed: &str, habits: &Habits) -> Gunner {
    let ai = Ai::new(level, seed, habits);
    Box::new(move |view, shots| ai.choose_salvo(view, shots).expect("the game is in play"))
}

/// The finished game of one gunner against a fleet that does not fire back.
pub fn sink(fleet: &Fleet, gunner: Gunner) -> Referee {
    play_out(Referee::solo(fleet).expect("the fleet is complete"), &mut [gunner])
}

pub fn shots_to_sink(fleet: &Fleet, gunner: Gunner) -> f64 {
    sink(fleet, gunner).moves().len() as f64
}

/// 100 if the first side wins and 0 if it loses, so that the mean is a percentage.
pub fn duel(sides: [Shooter; 2], rules: Rules, seed: &str, opener: Player) -> f64 {
    let fleets = sides.map(|side| side.fleet(rules, seed));
    let mut gunners = sides.map(|side| side.gunner(seed));
    let game = Referee::sea_battle(&fleets[0], &fleets[1], opener).expect("the fleets are complete");
    100.0 * f64::from(play_out(game, &mut gunners).status() == Status::Won(Player::First))
}

/// What the admiral learns from a player who has lost with each of `fleets`.
pub fn habits(fleets: impl Iterator<Item = Fleet>) -> Habits {
    let lose = |fleet: Fleet| {
        let mut game = Referee::sea_battle(&fleet, &fleet, Player::First).expect("the fleet is complete");
        game.resign(Player::First).expect("the game is in play");
        game
    };
    Habits::of(&fleets.map(lose).collect::<Vec<_>>(), Player::First)
}

pub fn play_out(mut game: Referee, gunners: &mut [Gunner]) -> Referee {
    while let Status::Turn(player) = game.status() {
        let salvo = gunners[player.index()](&game.view(player), game.shots_due());
        game.play_salvo(&salvo).expect("the salvo is legal");
    }
    game
}
