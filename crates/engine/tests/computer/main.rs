//! The computer player, through the crate's public interface. The benchmark measures its strength in full.

mod crowded;
mod endgame;
mod five_in_a_row;
mod habits;
mod odds;
mod rule_sets;
mod shooting;
mod strength;
mod tic_tac_toe;

use rand::RngExt;
use rand_pcg::Pcg32;
use seabattle_engine::{
    Ai, Board, Chart, Fleet, Habits, Level, Player, Referee, Rules, Spacing, Turns, View,
};

fn ai(level: Level, seed: impl ToString) -> Ai {
    Ai::new(level, &seed.to_string(), &Habits::default())
}

/// A chart from the start of its first rows, each on a line or after a slash. Every other cell is `rest`.
fn chart(rules: Rules, top: &str, rest: &str) -> Chart {
    let rows = top.split(['/', '\n']).map(str::trim).chain(std::iter::repeat("")).take(rules.size());
    let rows: Vec<String> = rows.map(|row| row.to_owned() + &rest.repeat(rules.size() - row.len())).collect();
    Chart::parse(&rows.join("/"), rules).unwrap()
}

/// Any rule set within these limits whose fleet fits.
fn draw_rules(dice: &mut Pcg32, largest: usize, most_ships: usize, spacing: Spacing) -> Rules {
    loop {
        let ships = dice.random_range(1..=most_ships);
        let longest = dice.random_range(1..=Rules::LONGEST_SHIP);
        let lengths: Vec<usize> = (0..ships).map(|_| dice.random_range(1..=longest)).collect();
        let turns = Turns::ALL[dice.random_range(0..Turns::ALL.len())];
        if let Ok(rules) = Rules::new(dice.random_range(6..=largest), &lengths, spacing, turns) {
            return rules;
        }
    }
}

fn view(chart: &Chart) -> View {
    View { player: Player::First, board: Board::SeaBattle(chart.clone()) }
}

fn chart_of(game: &Referee) -> Chart {
    let Board::SeaBattle(chart) = game.view(Player::First).board else { panic!("not a sea battle") };
    chart
}

fn sink(ai: &Ai, fleet: &Fleet) -> Referee {
    let mut game = Referee::solo(fleet).unwrap();
    while !game.status().is_over() {
        game.play_salvo(&ai.choose_salvo(&game.view(Player::First), game.shots_due()).unwrap()).unwrap();
    }
    game
}
