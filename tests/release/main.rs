//! The Rust API of release 1.0, used as another crate would use it. Add to this; never change it.
//!
//! Most of it is checked by compiling. Seeded play is left out, because `Ai::VERSION` may rise.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use seabattle::{
    Ai, Board, Cell, Cells, Chart, Error, Fleet, Habits, Heading, Level, Marks, Move, Odds, Outcome, Player,
    Referee, Result, Review, ReviewedShot, Rules, Ship, Status, View,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{from_value, json, to_value};

const FLEET: &str = "A1-A4 A6-A8 J8-J10 A10-B10 D10-E10 G10-H10 F2 E4 I6 G7";

/// Compiles only if each type meets the bounds.
macro_rules! implement {
    ($($kind:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn meets<T: $($bounds)+>() {}
            $(meets::<$kind>();)+
        };
    };
}

/// Compiles only if each function or constant has the type given.
macro_rules! signatures {
    ($($name:path: $kind:ty;)+) => { $(const _: $kind = $name;)+ };
}

implement!(Ai, Board, Cell, Cells, Chart, Error, Fleet, Habits, Heading, Level, Marks, Move, Odds, Outcome,
    Player, Referee, Review, ReviewedShot, Rules, Ship, Status, View
    => Clone + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static);
implement!(Board, Cell, Cells, Chart, Error, Fleet, Habits, Heading, Level, Marks, Move, Outcome, Player,
    Referee, Rules, Ship, Status, View => Debug + Eq);
implement!(Odds, Review, ReviewedShot => Debug + PartialEq);
implement!(Cell, Cells, Heading, Level, Marks, Move, Outcome, Player, ReviewedShot, Rules, Ship, Status => Copy);
implement!(Cell, Cells, Fleet, Habits, Heading, Level, Marks, Player, Rules => Default);
implement!(Cell, Cells, Chart, Fleet, Heading, Level, Marks, Player, Rules, Ship => Hash);
implement!(Cell, Level, Ship => Ord);
implement!(Board, Cell, Chart, Error, Fleet, Habits, Level, Marks, Rules, Ship => Display);
implement!(Cell, Habits, Level, Marks, Rules, Ship => FromStr<Err = Error>);
implement!(Level, Player, Referee, Rules => Serialize + DeserializeOwned);
implement!(Error => std::error::Error);
implement!(Player => TryFrom<u8, Error = Error>);
implement!(u8 => From<Player>);
implement!(Cells => From<Cell> + From<Ship> + FromIterator<Cell> + FromIterator<Ship> + FromIterator<Cells>);
implement!(Cells => BitOr<Output = Cells> + BitAnd<Output = Cells> + Sub<Output = Cells> + Not<Output = Cells>);
implement!(Cells => BitOrAssign + BitAndAssign + SubAssign);

signatures! {
    Ai::VERSION: u32;
    Ai::new: fn(Level, &str, &Habits) -> Ai;
    Ai::place_fleet: fn(&Ai, Rules) -> Fleet;
    Ai::choose_move: fn(&Ai, &View) -> Result<Cell>;
    Ai::odds: fn(&Chart) -> Result<Odds, Error>;

    Board::SeaBattle: fn(Chart) -> Board;
    Board::TicTacToe: fn(Marks) -> Board;
    Board::parse: fn(&str, &str) -> Result<Board>;
    Board::game: fn(&Board) -> &'static str;

    Cell::at: fn(i32, i32) -> Option<Cell>;
    Cell::from_index: fn(usize) -> Option<Cell>;
    Cell::index: fn(Cell) -> usize;
    Cell::column: fn(Cell) -> i32;
    Cell::row: fn(Cell) -> i32;
    Cell::offset: fn(Cell, i32, i32) -> Option<Cell>;

    Cells::NONE: Cells;
    Cells::ALL: Cells;
    Cells::contains: fn(Cells, Cell) -> bool;
    Cells::len: fn(Cells) -> usize;
    Cells::is_empty: fn(Cells) -> bool;
    Cells::first: fn(Cells) -> Option<Cell>;

    Chart::new: fn(Rules) -> Chart;
    Chart::parse: fn(&str, Rules) -> Result<Chart>;
    Chart::rules: fn(&Chart) -> Rules;
    Chart::misses: fn(&Chart) -> Cells;
    Chart::hits: fn(&Chart) -> Cells;
    Chart::sunk: fn(&Chart) -> &[Ship];
    Chart::afloat: fn(&Chart) -> Vec<usize>;
    Chart::is_finished: fn(&Chart) -> bool;
    Chart::fired: fn(&Chart) -> Cells;
    Chart::deduced_water: fn(&Chart) -> Cells;

    Error::code: fn(&Error) -> &'static str;

    Fleet::new: fn(Rules) -> Fleet;
    Fleet::random: fn(Rules, &str) -> Fleet;
    Fleet::parse: fn(&str, Rules) -> Result<Fleet>;
    Fleet::rules: fn(&Fleet) -> Rules;
    Fleet::ships: fn(&Fleet) -> &[Ship];
    Fleet::ship_at: fn(&Fleet, Cell) -> Option<Ship>;
    Fleet::cells: fn(&Fleet) -> Cells;
    Fleet::unplaced: fn(&Fleet) -> Vec<usize>;
    Fleet::is_complete: fn(&Fleet) -> bool;
    Fleet::place: fn(&mut Fleet, Ship) -> Result<()>;
    Fleet::remove: fn(&mut Fleet, Cell) -> Result<Ship>;

    Habits::games: fn(&Habits) -> usize;

    Heading::BOTH: [Heading; 2];
    Heading::turned: fn(Heading) -> Heading;

    Level::ALL: [Level; 4];
    Level::name: fn(Level) -> &'static str;

    Marks::of: fn(Marks, Player) -> Cells;
    Marks::empty: fn(Marks) -> Cells;

    Odds::at: fn(&Odds, Cell) -> f64;
    Odds::values: fn(&Odds) -> &[f64; 100];
    Odds::best: fn(&Odds) -> Cells;

    Outcome::struck: fn(Outcome) -> bool;

    Player::BOTH: [Player; 2];
    Player::other: fn(Player) -> Player;
    Player::index: fn(Player) -> usize;

    Referee::sea_battle: fn(&Fleet, &Fleet, Player) -> Result<Referee>;
    Referee::solo: fn(&Fleet) -> Result<Referee>;
    Referee::tic_tac_toe: fn(Player) -> Referee;
    Referee::status: fn(&Referee) -> Status;
    Referee::legal_moves: fn(&Referee) -> Cells;
    Referee::play: fn(&mut Referee, Cell) -> Result<Outcome>;
    Referee::resign: fn(&mut Referee, Player) -> Result<()>;
    Referee::undo: fn(&mut Referee) -> Result<()>;
    Referee::moves: fn(&Referee) -> &[Move];
    Referee::view: fn(&Referee, Player) -> View;
    Referee::save: fn(&Referee) -> String;
    Referee::load: fn(&str) -> Result<Referee>;

    Review::of: fn(&Referee, Player) -> Result<Review>;

    Rules::name: fn(Rules) -> &'static str;
    Rules::lengths: fn(Rules) -> &'static [usize];
    Rules::ships_may_touch: fn(Rules) -> bool;
    Rules::hit_shoots_again: fn(Rules) -> bool;

    Ship::new: fn(Cell, usize, Heading) -> Option<Ship>;
    Ship::first: fn(Ship) -> Cell;
    Ship::length: fn(Ship) -> usize;
    Ship::heading: fn(Ship) -> Heading;
    Ship::cells: fn(Ship) -> Cells;

    Status::is_over: fn(Status) -> bool;
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn fleet() -> Fleet {
    Fleet::parse(FLEET, Rules::Classic).unwrap()
}

#[test]
fn closed_enums_have_no_new_variants() {
    let struck = |outcome| match outcome {
        Outcome::Hit | Outcome::Sunk => true,
        Outcome::Miss | Outcome::Marked => false,
    };
    for outcome in [Outcome::Miss, Outcome::Hit, Outcome::Sunk, Outcome::Marked] {
        assert_eq!(outcome.struck(), struck(outcome));
    }
    for status in [Status::Turn(Player::First), Status::Won(Player::Second), Status::Drawn] {
        match status {
            Status::Turn(Player::First | Player::Second) => assert!(!status.is_over()),
            Status::Won(Player::First | Player::Second) | Status::Drawn => assert!(status.is_over()),
        }
    }
    let names = Level::ALL.map(|level| match level {
        Level::Cadet => "cadet",
        Level::Mate => "mate",
        Level::Captain => "captain",
        Level::Admiral => "admiral",
    });
    assert_eq!(names, Level::ALL.map(Level::name));
    let turned = Heading::BOTH.map(|heading| match heading {
        Heading::Across => Heading::Down,
        Heading::Down => Heading::Across,
    });
    assert_eq!(turned, Heading::BOTH.map(Heading::turned));
}

#[test]
fn defaults_and_serialised_forms_stay() {
    let defaults = (Rules::default(), Level::default(), Player::default(), Heading::default());
    assert_eq!(defaults, (Rules::Classic, Level::Mate, Player::First, Heading::Across));
    assert_eq!(Fleet::default(), Fleet::new(Rules::Classic));

    let values = (Rules::Classic, Rules::International, Level::Admiral, Player::Second);
    let written = json!(["classic", "international", "admiral", 1]);
    assert_eq!(to_value(values).unwrap(), written);
    assert_eq!(from_value::<(Rules, Rules, Level, Player)>(written).unwrap(), values);

    let record = json!({ "version": 1, "game": "tic-tac-toe", "fleets": [], "first": 1, "moves": "B2" });
    let referee: Referee = from_value(record.clone()).unwrap();
    assert_eq!(referee, Referee::load(&record.to_string()).unwrap());
    assert_eq!(from_value::<Referee>(to_value(&referee).unwrap()).unwrap(), referee);
}

#[test]
fn cells_keep_their_numbers() {
    assert_eq!((cell("C2").index(), Cell::from_index(99)), (12, Some(cell("J10"))));
    assert_eq!((Cell::at(10, 0), Cell::from_index(100), cell("J1").offset(1, 0)), (None, None, None));
    assert_eq!((Cells::ALL.len(), !Cells::NONE), (100, Cells::ALL));
    let decks = "A1-B1".parse::<Ship>().unwrap().cells();
    assert_eq!(decks.iter().collect::<Vec<Cell>>(), [cell("A1"), cell("B1")]);
}

#[test]
fn errors_keep_their_fields_and_codes() {
    let ship: Ship = "A1".parse().unwrap();
    let codes = [
        (Error::TooLarge, "too-large"),
        (Error::BadInput(String::new()), "bad-input"),
        (Error::OffBoard(String::new()), "off-board"),
        (Error::NoShipLeft(5_usize), "no-such-ship"),
        (Error::NoShipThere(cell("A1")), "no-such-ship"),
        (Error::Overlap(ship), "overlap"),
        (Error::Touching(ship), "touching"),
        (Error::FleetIncomplete, "fleet-incomplete"),
        (Error::GameOver, "game-over"),
        (Error::AlreadyPlayed(cell("A1")), "already-played"),
        (Error::NothingToUndo, "nothing-to-undo"),
        (Error::NotFinished, "not-finished"),
        (Error::ImpossibleBoard, "impossible-board"),
        (Error::BadRecord(String::new()), "bad-record"),
        (Error::NewerRecord, "newer-record"),
    ];
    for (error, code) in codes {
        assert_eq!(error.code(), code);
    }
}

#[test]
fn moves_views_and_reviews_keep_their_fields() -> Result<()> {
    let mut referee = Referee::sea_battle(&fleet(), &fleet(), Player::First)?;
    referee.play(cell("F2"))?;
    let Move { player, cell: target, outcome, .. } = referee.moves()[0];
    assert_eq!((player, target, outcome), (Player::First, cell("F2"), Outcome::Sunk));

    let board = Board::parse(&referee.view(player).board.to_string(), "classic")?;
    assert_eq!(referee.view(player), View { player, board });

    referee.resign(Player::Second)?;
    let Review { shots, skill, luck, .. } = Review::of(&referee, player)?;
    let shots: Vec<ReviewedShot> = shots;
    let ReviewedShot { cell: reviewed, chance, best, best_chance, hit, .. } = shots[0];
    let _: (Cell, [f64; 4]) = (best, [skill, luck, chance, best_chance]);
    assert_eq!((reviewed, hit, luck), (target, true, 1.0 - chance));

    let habits = Habits::of([&referee], player);
    assert_eq!(Habits::of(&vec![referee], player), habits);
    assert_eq!(habits.to_string().parse::<Habits>()?.games(), 1);
    Ok(())
}
