//! The whole game tree of tic-tac-toe, against its known size.

use std::collections::HashMap;

use seabattle_engine::{Player, Referee, Status};

#[derive(Default)]
struct Tally {
    /// Games won by the first player, won by the second, and drawn.
    games: [u32; 3],
    is_final: HashMap<String, bool>,
}

impl Tally {
    fn visit(&mut self, referee: &Referee) {
        self.is_final.insert(referee.view(Player::First).board.to_string(), referee.status().is_over());
        match referee.status() {
            Status::Won(winner) => self.games[winner.index()] += 1,
            Status::Drawn => self.games[2] += 1,
            Status::Turn(_) => {}
        }
        for cell in referee.legal_moves().iter() {
            let mut next = referee.clone();
            next.play(cell).unwrap();
            self.visit(&next);
        }
    }
}

#[test]
fn the_tree_has_its_known_size_whoever_opens() {
    for (first, games) in
        [(Player::First, [131_184, 77_904, 46_080]), (Player::Second, [77_904, 131_184, 46_080])]
    {
        let mut tally = Tally::default();
        tally.visit(&Referee::tic_tac_toe(first));
        assert_eq!(tally.games, games);
        assert_eq!(tally.is_final.len(), 5_478);
        assert_eq!(tally.is_final.values().filter(|&&is_final| is_final).count(), 958);
    }
}
