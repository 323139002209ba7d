//! The ladder at five in a row, from a beginner up.

use rand::seq::IteratorRandom;
use seabattle::{Ai, Board, Cell, Habits, Level, Marks, Player, Referee, Status};
use seabattle_engine::chance::dice;

use crate::trials::{Mean, Trials, heading, row};

pub fn ladder(trials: &Trials) {
    heading("Five in a row", ["Games", "Score, %"]);
    let steps = [
        (None, Level::Cadet, 1000),
        (Some(Level::Mate), Level::Cadet, 1000),
        (Some(Level::Captain), Level::Mate, 1000),
        (Some(Level::Admiral), Level::Captain, 60),
    ];
    for (one, other, games) in steps {
        let name = format!("{} against {other}", one.map_or("beginner", Level::name));
        let points = trials.run(&name, games, |game, seed| {
            let mut referee = Referee::five_in_a_row(Player::BOTH[game as usize % 2]);
            while let Status::Turn(player) = referee.status() {
                let view = referee.view(player);
                let cell = match ([one, Some(other)][player.index()], &view.board) {
                    (None, &Board::Marks(marks)) => beginner(marks, player, seed),
                    (level, _) => {
                        let ai = Ai::new(level.unwrap_or(other), seed, &Habits::default());
                        ai.choose_move(&view).expect("the game is in play")
                    }
                };
                referee.play(cell).expect("the cell is empty");
            }
            referee.status().winner().map_or(50.0, |winner| 100.0 * f64::from(winner == Player::First))
        });
        row(&name, [points.len().to_string(), Mean::of(points.iter().copied()).to_string()]);
    }
}

/// Knows only the rule: lengthens its longest unbroken line, with no thought of room, and never blocks.
fn beginner(marks: Marks, player: Player, seed: &str) -> Cell {
    let longest = |cell: Cell| {
        let is_own = |at: Option<Cell>| at.is_some_and(|at| marks.of(player).contains(at));
        let run = |across: i32, down: i32| {
            (1..).take_while(|far| is_own(cell.offset(far * across, far * down))).count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)]
            .map(|(across, down)| run(across, down) + run(-across, -down))
            .into_iter()
            .max()
    };
    let best = marks.empty().iter().map(longest).max();
    let cells = marks.empty().iter().filter(|&cell| Some(longest(cell)) == best);
    cells.choose(&mut dice(&[seed, &marks.to_string()])).expect("the board is not full")
}
