//! What each technique that the coach teaches saves a player who otherwise fires at random.

use rand::seq::IteratorRandom;
use seabattle::{Board, Cells, Chart, Fleet, Level, Player, Referee, Rules};
use seabattle_engine::coach::Technique::{Corners, Finish, Fit, Stripes};
use seabattle_engine::coach::{Grade, Technique};

use crate::fleets::dice;
use crate::games::sink;
use crate::trials::{Mean, Trials, heading, row};

/// The cells that one habit would fire at. A habit that leaves none gives way.
type Habit = Box<dyn Fn(&Chart) -> Cells>;

pub fn savings(trials: &Trials) {
    heading("Techniques", ["Shots", "Weak shots", "Skill", "Named Captain or above, %"]);
    let pupils: [(&str, &[Technique], bool); 8] = [
        ("none", &[], false),
        ("corners", &[Corners], false),
        ("finish", &[Finish], false),
        ("finish, fit", &[Finish, Fit], false),
        ("finish, stripes", &[Finish, Stripes], false),
        ("all four", &[Finish, Corners, Fit, Stripes], false),
        ("finish, a plain diagonal search", &[Finish], true),
        ("finish, fit, a plain diagonal search", &[Finish, Fit], true),
    ];
    for (name, techniques, is_diagonal) in pupils {
        let game = |seed: &str| {
            let mut habits: Vec<Habit> = Vec::new();
            habits.extend(
                techniques.iter().map(|&it| Box::new(move |chart: &Chart| it.allows(chart)) as Habit),
            );
            habits.extend(is_diagonal.then(|| Box::new(diagonals) as Habit));
            play(habits, seed)
        };
        let shots = trials.mean(name, 4000, |_, seed| game(seed).moves().len() as f64);
        let grades = trials.run(name, 60, |_, seed| Grade::of(&game(seed), Player::First));
        let mean = |figure: fn(&Grade) -> f64| Mean::of(grades.iter().map(figure));
        let weak = mean(|grade| grade.slips.iter().map(|cost| f64::from(cost.times)).sum());
        let named = mean(|grade| 100.0 * f64::from(grade.level >= Some(Level::Captain)));
        row(name, [shots, weak, mean(|grade| grade.skill.into()), named]);
    }
}

/// Stripes as far apart as the longest ship afloat is long.
fn diagonals(chart: &Chart) -> Cells {
    let gap = chart.afloat()[0] as i32;
    chart.open().iter().filter(|cell| (cell.row() + cell.column()) % gap == gap - 1).collect()
}

fn play(habits: Vec<Habit>, seed: &str) -> Referee {
    let mut dice = dice(&format!("{seed} shots"));
    let gunner = move |view: &seabattle::View, _| {
        let Board::SeaBattle(chart) = &view.board else { unreachable!("the game is a sea battle") };
        let narrow = |cells: Cells, habit: &Habit| {
            Some(cells & habit(chart)).filter(|it| !it.is_empty()).unwrap_or(cells)
        };
        Vec::from_iter(habits.iter().fold(chart.open(), narrow).iter().choose(&mut dice))
    };
    sink(&Fleet::random(Rules::Classic, seed), Box::new(gunner))
}
