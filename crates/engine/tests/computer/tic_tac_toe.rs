use seabattle_engine::{Board, Error, Level, Player, Referee, Result, Status, View};

use crate::ai;

fn choose(level: Level, seed: u32, board: &str) -> Result<String> {
    let view = View { player: Player::First, board: Board::Marks(board.parse()?) };
    ai(level, seed).choose_move(&view).map(|square| square.to_string())
}

/// How many lines of play beat the computer, which has X.
fn defeats(level: Level, seed: u32, game: &Referee) -> usize {
    let after = |square| {
        let mut game = game.clone();
        game.play(square).unwrap();
        defeats(level, seed, &game)
    };
    match game.status() {
        Status::Turn(Player::First) => after(ai(level, seed).choose_move(&game.view(Player::First)).unwrap()),
        Status::Turn(Player::Second) => game.legal_moves().iter().map(after).sum(),
        status => usize::from(status == Status::Won(Player::Second)),
    }
}

#[test]
fn each_level_loses_less_and_the_admiral_never() {
    let defeats = Level::ALL.map(|level| {
        let games = (0..12).flat_map(|seed| Player::BOTH.map(|first| (seed, Referee::tic_tac_toe(first))));
        games.map(|(seed, game)| defeats(level, seed, &game)).sum::<usize>()
    });
    assert!(defeats.is_sorted_by(|weaker, stronger| weaker > stronger), "{defeats:?}");
    assert_eq!(defeats[3], 0);
}

#[test]
fn from_the_mate_up_it_wins_at_once_or_else_blocks() {
    for (level, seed) in Level::ALL[1..].iter().flat_map(|&level| (0..10).map(move |seed| (level, seed))) {
        assert_eq!(choose(level, seed, "XX./OO./...").unwrap(), "C1");
        assert_eq!(choose(level, seed, "X../OO./..X").unwrap(), "C2");
    }
}

#[test]
fn a_finished_or_impossible_board_gets_no_move() {
    for level in Level::ALL {
        assert_eq!(choose(level, 0, "OOO/XX./..."), Err(Error::GameOver));
        assert_eq!(choose(level, 0, "XOX/XOO/OXX"), Err(Error::GameOver));
        assert_eq!(choose(level, 0, "XX./.../..."), Err(Error::ImpossibleBoard));
    }
}
