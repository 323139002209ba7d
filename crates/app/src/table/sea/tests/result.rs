use seabattle_engine::coach::Commitment;
use seabattle_engine::referee::Referee;

use super::*;
use crate::store::{Entry, Match, Seat, Seats, Summary};

const ROWS: &str = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5";

/// Both sides have the same fleet. In each turn a side sinks so many of its ships, longest first, then misses.
fn played(seats: Seats, sinkings: &[usize]) -> Match {
    let fleet = Fleet::parse(ROWS, Rules::Classic).unwrap();
    let mut referee = Referee::sea_battle(&fleet, &fleet, Player::First).unwrap();
    let mut afloat = [fleet.ships().iter(), fleet.ships().iter()];
    for (turn, &count) in sinkings.iter().enumerate() {
        for deck in afloat[turn % 2].by_ref().take(count).flat_map(|ship| ship.cells().iter()) {
            referee.play(deck).unwrap();
        }
        if !referee.status().is_over() {
            referee.play(Cell::at(turn as i32, 9).unwrap()).unwrap();
        }
    }
    Match::new(seats, referee)
}

fn against(level: Level, habits: &Habits) -> Seats {
    Seats::against(Seat::committed(Commitment::draw(Rules::Classic, level, habits)))
}

#[test]
fn a_game_is_told_by_what_is_most_striking_in_it() {
    let story = |sinkings| {
        KnownBattle::of(&played(Seats::friends(Default::default()), sinkings)).unwrap().story(Player::First)
    };
    assert_eq!(story(&[10]), Story::Flawless);
    assert_eq!(story(&[0, 9, 10]), Story::LastShip(1));
    assert_eq!(story(&[1, 4, 9]), Story::Comeback(3));
    assert_eq!(story(&[2, 4, 8]), Story::Plain(6));
}

#[test]
fn the_result_says_when_the_admiral_won_by_what_it_knew() {
    let blank = Habits::default();
    let learnt_from = |referee: &Referee| Habits::of([referee], Player::First);
    let same = learnt_from(&played(against(Level::Mate, &blank), &[10]).referee);
    let mut other = table(SlotName::Computer, FLEET);
    other.press_all(&[Action::Start, Action::Resign]);
    let other = learnt_from(&other.slot.games[0].referee);

    let knew = |habits, sinkings| {
        KnownBattle::of(&played(against(Level::Admiral, habits), sinkings)).unwrap().prior_knowledge()
    };
    assert_eq!(knew(&same, &[0, 10]), Some(PriorKnowledge::ThisFleet));
    assert_eq!(knew(&other, &[0, 10]), Some(PriorKnowledge::Habits));
    assert_eq!([knew(&blank, &[0, 10]), knew(&same, &[10])], [None, None]);
}

#[test]
fn a_series_counts_one_opponent_and_two_wins_running_offer_the_next() {
    let (win, loss): (&[usize], &[usize]) = (&[10], &[0, 10]);
    let games = [
        (Level::Mate, win),
        (Level::Mate, loss),
        (Level::Mate, win),
        (Level::Admiral, win),
        (Level::Mate, win),
        (Level::Admiral, win),
    ];
    let history = games.map(|(level, game)| {
        Summary::of(&Entry::new(played(against(level, &Habits::default()), game), 0, 0))
    });
    let after = |place: usize| {
        let series = Rivalry::of(&history, &history[place].id).unwrap();
        (series.score(), series.level_to_offer())
    };
    assert_eq!([2, 4, 5].map(after), [([2, 1], None), ([3, 1], Some(Level::Captain)), ([2, 0], None)]);
}

#[test]
fn the_stamp_keeps_off_the_ships_that_are_revealed() {
    let ships = ["A3-D3", "A5-C5", "J4"].map(ship).to_vec();
    assert_eq!(SeaScene { revealed: ships, ..SeaScene::default() }.clearest_row(), 6);
}
