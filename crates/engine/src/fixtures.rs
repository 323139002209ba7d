//! Games that the tests of several crates start from.

use crate::ai::{Ai, Habits, Level};
use crate::coach::Commitment;
use crate::game::{Player, Status};
use crate::referee::Referee;
use crate::sea_battle::{Fleet, Rules};

pub const FLEET: &str = "A1-A4 A6-A8 J8-J10 D10-E10 G10-H10 A10-B10 F2 E4 I6 G7";

pub fn fleet() -> Fleet {
    Fleet::parse(FLEET, Rules::Classic).unwrap()
}

/// A solo game at [`FLEET`], given up after these shots.
pub fn given_up_after(shots: &str) -> Referee {
    let mut referee = Referee::solo(&fleet()).unwrap();
    for cell in shots.split_whitespace() {
        referee.play(cell.parse().unwrap()).unwrap();
    }
    referee.resign(Player::First).unwrap();
    referee
}

/// A mate in the person's seat plays the computer to the end.
pub fn honest_game(rules: Rules, level: Level, habits: &Habits) -> (Commitment, Referee) {
    let commitment = Commitment::from_seeds(rules, level, habits, "5e".repeat(16), "a7".repeat(16));
    let seats = [Ai::new(Level::Mate, "person", &Habits::default()), commitment.ai()];
    let referee =
        Referee::sea_battle(&Fleet::random(rules, "person"), commitment.fleet(), Player::First).unwrap();
    (commitment, played_out(referee, &seats))
}

/// Each seat plays its turns to the end.
pub fn played_out(mut referee: Referee, seats: &[Ai]) -> Referee {
    while let Status::Turn(player) = referee.status() {
        let salvo = seats[player.index()].choose_salvo(&referee.view(player), referee.shots_due());
        referee.play_salvo(&salvo.unwrap()).unwrap();
    }
    referee
}

/// The habits of someone who has used the fleet of [`honest_game`] this many times.
pub fn habits(games: usize) -> Habits {
    let (_, game) = honest_game(Rules::Classic, Level::Cadet, &Habits::default());
    Habits::of(&vec![game; games], Player::First)
}
