//! The computer plays drawn rule sets to the end at every level, through saving, loading and review.

use proptest::prelude::*;
use seabattle_engine::{Ai, Board, Habits, Level, Player, Referee, Review, Rules, Status};

use crate::{any_rules, seeded};

/// Each turn is played on a game that was saved and loaded, from a view that was written and read.
fn duel(rules: Rules, levels: [Level; 2], seed: &str) -> Referee {
    let players = levels.map(|level| Ai::new(level, seed, &Habits::default()));
    let [one, other] = players.each_ref().map(|player| player.place_fleet(rules));
    let mut referee = Referee::sea_battle(&one, &other, Player::First).unwrap();
    while let Status::Turn(player) = referee.status() {
        let mut view = referee.view(player);
        view.board = Board::parse(&view.board.to_string(), &view.board.game()).unwrap();
        let salvo = players[player.index()].choose_salvo(&view, referee.shots_due()).unwrap();
        referee = Referee::load(&referee.save()).unwrap();
        referee.play_salvo(&salvo).unwrap();
    }
    referee
}

fn check_review(game: &Referee, player: Player) {
    let review = Review::of(game, player).unwrap();
    let moves = game.moves().iter().filter(|played| played.player == player);
    assert!(review.shots.iter().map(|shot| shot.cell).eq(moves.clone().map(|played| played.cell)));
    for (shot, played) in review.shots.iter().zip(moves) {
        assert!(shot.chance <= shot.best_chance && shot.best_chance <= 1.0, "{shot:?}");
        assert!(shot.chance > 0.0 || !played.outcome.struck(), "{shot:?} hit");
    }
    assert!((0.0..=100.0).contains(&review.skill));
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(60) })]

    #[test]
    fn every_level_plays_any_rules_to_the_end(rules in any_rules(), seed in any::<u32>(), reviewed in 0..4usize) {
        let pairs = [[Level::Cadet, Level::Captain], [Level::Admiral, Level::Mate]];
        let games = pairs.map(|levels| duel(rules, levels, &seed.to_string()));
        check_review(&games[reviewed / 2], Player::BOTH[reviewed % 2]);
    }
}
