mod backup;
mod daily;
mod link;
mod merge;
mod progress;
mod samples;
mod values;
mod version_2;
mod version_3;

use seabattle_engine::ai::{Habits, Level};
use seabattle_engine::coach::Grade;
use seabattle_engine::fixtures::{given_up_after, habits, honest_game};
use seabattle_engine::game::Player;
use seabattle_engine::games::GameKind;
use seabattle_engine::json;
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::{Fleet, Rules};
use seabattle_engine::versioned::Versioned;

use super::{
    Challenge, Computer, Date, Forfeit, ForfeitCause, Match, Seat, Seats, Solo, Summary, clean_name,
};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

/// A finished game of every kind. The first is against an admiral who knows the player's habits.
pub(super) fn games() -> Vec<Match> {
    let (admiral, learnt) = honest_game(Rules::Classic, Level::Admiral, &habits(Habits::REMEMBERED));
    let (mate, battle) = honest_game(Rules::International, Level::Mate, &Habits::default());
    let daily = Solo::Daily { date: date("2026-12-25"), admiral: 54, late: true };
    let challenge = Challenge { sender: "Аня".into(), par: Some(48), seen_before: true };
    let online = Seats([Seat::Remote("Tom".into()), Seat::Local("Аня".into())]);
    let left = Forfeit { by: Player::First, cause: ForfeitCause::Left };
    vec![
        Match::new(Seats::against(Seat::committed(admiral)), learnt),
        Match { hinted: true, ..Match::new(Seats::against(Seat::committed(mate)), battle.clone()) },
        Match::new(Seats::friends(["Ёжик 🦔".into(), "<b>\"&".into()]), battle),
        Match::new(Seats::against(Seat::Nobody(daily)), given_up_after("A1 B2")),
        Match::new(Seats::against(Seat::Nobody(Solo::Challenge(challenge))), given_up_after("")),
        Match { forfeit: Some(left), ..Match::new(online, one_salvo_each()) },
        Match::new(
            Seats::against_on_side(Player::Second, Seat::Computer(Computer::seeded(Level::Mate))),
            drawn(),
        ),
    ]
}

fn drawn() -> Referee {
    let mut referee = Referee::tic_tac_toe(Player::First);
    referee.replay("A1 B1 C1 B2 A2 C2 B3 A3 C3".split(' ').map(|cell| cell.parse().unwrap())).unwrap();
    referee
}

/// An unfinished battle under house rules.
fn one_salvo_each() -> Referee {
    let fleet = Fleet::parse("A1-C1 E5-E6 F7", "7x7 3,2,1 corners salvo".parse().unwrap()).unwrap();
    let mut referee = Referee::sea_battle(&fleet, &fleet, Player::Second).unwrap();
    referee.replay("F7 G1 G2 A1 D4".split(' ').map(|cell| cell.parse().unwrap())).unwrap();
    referee
}

/// A classic game that the player won in 50 shots, with a ship on A1.
pub fn summary(ended: u64, opponent: Seat<Level>) -> Summary {
    Summary {
        version: Summary::VERSION,
        id: ended.to_string(),
        ended,
        seats: Seats::against(opponent),
        kind: GameKind::SeaBattle(Rules::Classic),
        winner: Some(Player::First),
        undos: 0,
        series: 0,
        resigned: false,
        forfeit: None,
        shots: [50, 40],
        grade: Some(Grade { skill: 80, ..Grade::default() }),
        hinted: false,
        era: 0,
        ships: [1, 0],
    }
}

fn reload(game: &Match) -> Option<Match> {
    json::read(&json::write(game)).ok()
}

#[test]
fn every_mode_survives_saving() {
    for game in games() {
        assert_eq!(reload(&game), Some(game));
    }
}

#[test]
fn a_mode_or_an_id_that_does_not_suit_the_game_is_refused() {
    let [duel, _, _, daily, solo, _, marks] = games().try_into().unwrap();
    assert_eq!(reload(&Match { seats: marks.seats.clone(), ..duel.clone() }), None);
    assert_eq!(reload(&Match { seats: duel.seats.clone(), ..marks }), None);
    assert_eq!(reload(&Match { referee: solo.referee.clone(), ..duel.clone() }), None);
    assert_eq!(reload(&Match { referee: duel.referee, ..solo.clone() }), None);
    assert_eq!(reload(&Match { id: "second-try".into(), ..daily.clone() }), None);
    for id in ["", "a#b", &"a".repeat(65), &daily.id] {
        assert_eq!(reload(&Match { id: id.into(), ..solo.clone() }), None, "{id}");
    }
}

#[test]
fn a_secret_that_disagrees_with_its_game_still_opens() {
    let [one, other, ..] = &games()[..] else { unreachable!() };
    let altered = Match { seats: other.seats.clone(), ..one.clone() };
    assert_eq!(reload(&altered), Some(altered));
}

#[test]
fn names_are_trimmed_and_cut() {
    assert_eq!(clean_name("\u{feff}  Ан\u{0}я\u{202e}\r\n"), "Аня");
    for unseen in ["\u{200f}", " \u{200b}\u{2060} ", "\u{3164}", "\u{61c}\u{fe0f}"] {
        assert_eq!(clean_name(unseen), "");
    }
    assert_eq!(clean_name("👩\u{200d}🚀\u{200e}"), "👩\u{200d}🚀");
    assert_eq!(clean_name(&"я".repeat(50)), "я".repeat(20));
    assert_eq!(clean_name("nineteen characters and more"), "nineteen characters");
}
