//! Pits a shooter of your own against the four levels. Rewrite `shoot`, and run
//! `cargo run --release --example own_shooter`.

use seabattle::{
    Ai, Board, Cell, Chart, Fleet, Habits, Level, Player, Referee, Result, Review, Rules, Status,
};

/// Fires beside a hit if it can, and otherwise searches the dark squares of a chessboard first.
fn shoot(chart: &Chart) -> Cell {
    let open = chart.unfired() - chart.deduced_water();
    let beside_a_hit = (chart.hits().with_sides() & open).first();
    let dark = open.iter().find(|cell| (cell.row() + cell.column()) % 2 == 0);
    beside_a_hit.or(dark).or(open.first()).expect("a fleet afloat has a square left")
}

/// Plays to the end. The first player is yours, and the second, if there is one, the computer.
fn play(mut game: Referee, computer: &Ai) -> Result<Referee> {
    while let Status::Turn(player) = game.status() {
        let view = game.view(player);
        game.play(match &view.board {
            Board::SeaBattle(chart) if player == Player::First => shoot(chart),
            _ => computer.choose_move(&view)?,
        })?;
    }
    Ok(game)
}

/// One line: the duels won, the mean shots that sink this level's fleet, and the middle one of their grades.
fn measure(level: Level, games: usize) -> Result<String> {
    let (mut wins, mut shots, mut grades) = (0, 0, Vec::new());
    for number in 0..games {
        let computer = Ai::new(level, &format!("computer {number}"), &Habits::default());
        let (own, theirs) =
            (Fleet::random(Rules::Classic, &format!("own {number}")), computer.place_fleet(Rules::Classic));
        let duel = play(Referee::sea_battle(&own, &theirs, Player::BOTH[number % 2])?, &computer)?;
        wins += usize::from(duel.status() == Status::Won(Player::First));
        // A duel that is lost stops early, so the shots are counted at a fleet that does not fire back.
        let solo = play(Referee::solo(&theirs)?, &computer)?;
        shots += solo.moves().len();
        grades.extend(Review::level(&solo, Player::First)?);
    }
    grades.sort();
    let (mean, grade) = (shots as f64 / games as f64, grades[games / 2]);
    Ok(format!("{level}: won {wins} of {games}, {mean:.1} shots a fleet, grade {grade}"))
}

fn main() -> Result<()> {
    for level in Level::ALL {
        println!("{}", measure(level, 40)?);
    }
    Ok(())
}

#[test]
fn the_shooter_beats_the_cadet_and_is_graded_against_every_level() {
    assert_eq!(measure(Level::Cadet, 3).unwrap(), "cadet: won 3 of 3, 63.0 shots a fleet, grade mate");
    for level in &Level::ALL[1..] {
        assert!(measure(*level, 1).unwrap().starts_with(level.name()));
    }
}
