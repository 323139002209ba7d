//! What holds in every position of every kind of game, under drawn rule sets.

use std::sync::LazyLock;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;
use seabattle_engine::{Board, Cell, Cells, Error, Fleet, Player, Referee, Rules, Status};

use crate::{RULES, any_rules, code, seeded};

const DRAWN_RULE_SETS: u32 = 24;

fn rule_sets() -> impl Iterator<Item = Rules> {
    let mut runner = TestRunner::new(seeded(DRAWN_RULE_SETS));
    let drawn = (0..DRAWN_RULE_SETS).map(move |_| any_rules().new_tree(&mut runner).unwrap().current());
    RULES.into_iter().chain(drawn)
}

fn openings(seed: &str) -> Vec<Referee> {
    let mut games = Vec::new();
    for (rules, first) in rule_sets().zip(Player::BOTH.into_iter().cycle()) {
        let [one, other] = ["one", "other"].map(|side| Fleet::random(rules, &format!("{side} {seed}")));
        games.push(Referee::sea_battle(&one, &other, first).unwrap());
        games.push(Referee::solo(&one).unwrap());
        games.push(Referee::tic_tac_toe(first));
    }
    games
}

/// Every position of each kind of game, played at random to its end.
static POSITIONS: LazyLock<Vec<Referee>> = LazyLock::new(|| {
    let mut dice = Pcg32::seed_from_u64(0);
    let mut positions = Vec::new();
    for mut referee in openings("a") {
        positions.push(referee.clone());
        while !referee.status().is_over() {
            let mut cells: Vec<Cell> = referee.legal_moves().iter().collect();
            cells.shuffle(&mut dice);
            referee.play_salvo(&cells[..referee.shots_due()]).unwrap();
            positions.push(referee.clone());
        }
    }
    positions
});

fn first_legal(referee: &Referee, count: usize) -> Vec<Cell> {
    referee.legal_moves().iter().take(count).collect()
}

#[test]
fn a_game_is_over_exactly_when_no_move_is_left() {
    for referee in &*POSITIONS {
        assert_eq!(referee.status().is_over(), referee.legal_moves().is_empty());
        assert_eq!(referee.status().is_over(), referee.shots_due() == 0);
    }
}

#[test]
fn the_listed_moves_are_taken_and_all_others_change_nothing() {
    for referee in &*POSITIONS {
        for cell in Cells::ALL.iter() {
            let others = referee.legal_moves().iter().filter(|&other| other != cell);
            let salvo: Vec<Cell> = others.take(referee.shots_due().saturating_sub(1)).chain([cell]).collect();
            let mut tried = referee.clone();
            let taken = tried.play_salvo(&salvo).is_ok();
            assert_eq!(taken, referee.legal_moves().contains(cell), "{cell} in {}", referee.save());
            assert_eq!(taken, tried != *referee);
        }
    }
}

#[test]
fn only_the_number_of_cells_that_is_due_is_taken() {
    for referee in POSITIONS.iter().filter(|referee| !referee.status().is_over()) {
        let due = referee.shots_due();
        let mut too_many = first_legal(referee, due + 1);
        too_many.resize(due + 1, Cell::default());
        for salvo in [first_legal(referee, due - 1), too_many] {
            let mut tried = referee.clone();
            assert_eq!(code(tried.play_salvo(&salvo)), "bad-input");
            assert_eq!(tried, *referee);
        }
    }
}

#[test]
fn a_turn_is_noted_and_undo_takes_it_back() {
    for referee in &*POSITIONS {
        let Status::Turn(player) = referee.status() else { continue };
        let (mut next, salvo) = (referee.clone(), first_legal(referee, referee.shots_due()));
        let outcomes = next.play_salvo(&salvo).unwrap();
        let (earlier, noted) = next.moves().split_at(referee.moves().len());
        assert_eq!(earlier, referee.moves());
        assert!(noted.iter().all(|played| played.player == player));
        assert!(noted.iter().map(|played| (played.cell, played.outcome)).eq(salvo.into_iter().zip(outcomes)));
        next.undo().unwrap();
        assert_eq!(next, *referee);
    }
}

#[test]
fn there_is_nothing_to_undo_before_the_first_move() {
    for referee in POSITIONS.iter().filter(|referee| referee.moves().is_empty()) {
        assert_eq!(referee.clone().undo(), Err(Error::NothingToUndo));
    }
}

#[test]
fn a_saved_game_loads_as_it_was() {
    for referee in &*POSITIONS {
        assert_eq!(Referee::load(&referee.save()).as_ref(), Ok(referee));
    }
}

#[test]
fn resigning_gives_the_game_to_the_other_player() {
    for (referee, player) in POSITIONS.iter().flat_map(|referee| Player::BOTH.map(|player| (referee, player)))
    {
        let mut resigned = referee.clone();
        if referee.status().is_over() {
            assert_eq!(code(resigned.resign(player)), "game-over");
        } else {
            resigned.resign(player).unwrap();
            assert_eq!(resigned.status(), Status::Won(player.other()));
            assert!(resigned.legal_moves().is_empty());
            assert_eq!(Referee::load(&resigned.save()).as_ref(), Ok(&resigned));
            resigned.undo().unwrap();
        }
        assert_eq!(resigned, *referee);
    }
}

#[test]
fn a_view_can_be_written_and_read_back() {
    for (referee, player) in POSITIONS.iter().flat_map(|referee| Player::BOTH.map(|player| (referee, player)))
    {
        let view = referee.view(player);
        let text = view.board.to_string();
        assert_eq!(view.player, player);
        assert_eq!(Board::parse(&text, &view.board.game()).unwrap().to_string(), text);
    }
}

#[test]
fn a_view_tells_nothing_of_the_fleets_before_a_shot() {
    for (one, other) in openings("a").iter().zip(openings("b")) {
        assert_eq!(Player::BOTH.map(|side| one.view(side)), Player::BOTH.map(|side| other.view(side)));
    }
}
