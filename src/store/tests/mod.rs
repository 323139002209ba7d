mod backup;
mod daily;
mod link;
mod samples;
mod values;

use super::{Date, Match, Mode, clean_name};
use crate::ai::{Habits, Level};
use crate::coach::tests::{given_up_after, habits, honest_game};
use crate::json;
use crate::sea_battle::Rules;

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

/// A finished game of every mode. The first is against an admiral who knows the player's habits.
fn games() -> Vec<Match> {
    let (admiral, learnt) = honest_game(Rules::Classic, Level::Admiral, &habits(Habits::REMEMBERED));
    let (mate, battle) = honest_game(Rules::International, Level::Mate, &Habits::default());
    vec![
        Match::new(Mode::Computer(admiral).seats(), learnt),
        Match { hinted: true, ..Match::new(Mode::Computer(mate).seats(), battle.clone()) },
        Match::new(Mode::Friend { names: ["Ёжик 🦔".into(), "<b>\"&".into()] }.seats(), battle),
        Match::new(Mode::Daily { date: date("2026-12-25"), admiral: 54 }.seats(), given_up_after("A1 B2")),
        Match::new(Mode::Challenge.seats(), given_up_after("")),
    ]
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
    let [duel, _, _, daily, solo] = games().try_into().unwrap();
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
