//! The computer player, through the crate's public interface. Its strength is for the benchmark to measure.

mod habits;
mod odds;
mod shooting;
mod tic_tac_toe;
mod vectors;

use seabattle::{Ai, Board, Chart, Fleet, Habits, Level, Player, Referee, Rules, View};

const RULES: [Rules; 2] = [Rules::Classic, Rules::International];

fn ai(level: Level, seed: impl ToString) -> Ai {
    Ai::new(level, &seed.to_string(), &Habits::default())
}

/// A chart from the start of its first rows. Every other cell is `rest`.
fn chart(rules: Rules, top: &str, rest: &str) -> Chart {
    let rows = top.split('/').chain(std::iter::repeat("")).take(10);
    let rows: Vec<String> = rows.map(|row| row.to_owned() + &rest.repeat(10 - row.len())).collect();
    Chart::parse(&rows.join("/"), rules).unwrap()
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
        game.play(ai.choose_move(&game.view(Player::First)).unwrap()).unwrap();
    }
    game
}
