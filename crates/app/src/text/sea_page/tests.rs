use seabattle_engine::ai::{Habits, Level};
use seabattle_engine::coach::Commitment;
use seabattle_engine::game::Player;
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::{Fleet, Rules};

use super::*;
use crate::store::{Match, Seat, Seats, Slot, SlotName};
use crate::table::play::{Input, Topic};
use crate::table::sea::KnownBattle;
use crate::text::opponent;
use crate::text::tests::words;

/// The status in English and in Russian, where both sides have the same fleet and the first player opens.
fn status_after(seats: Seats, rules: Rules, salvos: &str) -> [String; 2] {
    let ships = match rules {
        Rules::Classic => "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5",
        _ => "A1-E1 A2-D2 A3-C3 A4-C4 A5-B5",
    };
    let fleet = Fleet::parse(ships, rules).unwrap();
    let mut referee = Referee::sea_battle(&fleet, &fleet, Player::First).unwrap();
    for salvo in salvos.split(' ') {
        referee.play_salvo(&salvo.split(',').map(|cell| cell.parse().unwrap()).collect::<Vec<_>>()).unwrap();
    }
    let mut table = SeaTable::new(
        SlotName::Computer,
        Slot { games: vec![Match::new(seats, referee)], ..Slot::default() },
    );
    table.act(Input::Arrive);
    ["en", "ru"].map(|tag| status(&words(tag), &table).replace('\u{a0}', " "))
}

fn mate() -> Seats {
    Seats::against(Seat::committed(Commitment::draw(Rules::Classic, Level::Mate, &Habits::default())))
}

#[test]
fn the_computers_whole_turn_is_summed_up() {
    assert_eq!(
        status_after(mate(), Rules::Classic, "J10 A3 B3 C3 A1 A2"),
        [
            "The Mate sank your cruiser, hit your battleship, then missed. Your turn.",
            "Мичман топит ваш крейсер, ранит ваш линкор, потом мажет. Ваш ход."
        ]
    );
    assert_eq!(status_after(mate(), Rules::Classic, "J10 H8")[1], "Мичман бьёт в З-8 — мимо. Ваш ход.");
    assert!(status_after(mate(), Rules::Classic, "J10 A3 B3 C3 F1")[0].contains("hit another cruiser"));
    assert_eq!(status_after(mate(), Rules::Classic, "J10 B7")[0], "The Mate missed at B7. Your turn.");
    assert_eq!(
        status_after(mate(), Rules::Classic, "J10 D5 F5")[0],
        "The Mate sank 2 ships. The Mate fires again."
    );
}

#[test]
fn the_players_own_hit_outlasts_the_answer() {
    assert_eq!(status_after(mate(), Rules::Classic, "A5 B5")[0], "You sank a destroyer! Fire again.");
    assert_eq!(
        status_after(mate(), Rules::International, "A1 J9")[0],
        "A1 — hit! The Mate missed at J9. Your turn."
    );
    assert_eq!(
        status_after(mate(), Rules::Salvo, "A1,B1,J8,J9,J10 A5,B5,A1,A2,J10")[0],
        "You hit 2 times! The Mate sank your destroyer and hit 2 ships. Aim 4 shots."
    );
}

#[test]
fn between_friends_a_wounded_ship_is_not_named() {
    let friends = || Seats::friends(["Ann".into(), "דן".into()]);
    assert_eq!(status_after(friends(), Rules::Classic, "A1")[0], "Ann hit at A1. Ann fires again.");
    assert_eq!(
        status_after(friends(), Rules::Classic, "J10")[0],
        "Ann missed at J10. \u{2068}דן\u{2069}'s turn."
    );
}

#[test]
fn the_end_is_told_in_one_line() {
    let game = "J10 A1 B1 C1 D1 J10 A1 B1 C1 D1 F1 G1 H1 A3 B3 C3 E3 F3 H3 I3 A5 B5 D5 F5 H5 J5";
    assert_eq!(
        status_after(mate(), Rules::Classic, game),
        ["You win with 9 ships left!", "Вы победили, сохранив 9 кораблей!"]
    );
}

#[test]
fn the_admiral_says_why_it_fires_away_from_a_wounded_ship() {
    let topic = |level, moves: [&str; 3]| {
        let fleet = Fleet::parse("A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5", Rules::Classic).unwrap();
        let mut referee = Referee::sea_battle(&fleet, &fleet, Player::First).unwrap();
        referee.replay(moves.map(|cell| cell.parse().unwrap())).unwrap();
        let seat = Seat::committed(Commitment::draw(Rules::Classic, level, &Habits::default()));
        KnownBattle::of(&Match::new(Seats::against(seat), referee)).unwrap().topic(Player::Second)
    };
    assert_eq!(topic(Level::Admiral, ["J10", "C3", "C5"]), Some(Topic::FiredWide));
    assert_eq!(topic(Level::Admiral, ["J10", "C3", "C4"]), None);
    assert_eq!(topic(Level::Cadet, ["J10", "C3", "C5"]), None);
    assert!(opponent::line(&words("ru"), Level::Admiral, Topic::FiredWide).contains("раненого"));
}

#[test]
fn every_opponent_has_a_line_of_its_own_for_every_occasion() {
    use Topic::*;
    for words in ["en", "ru"].map(words) {
        let lines = Level::ALL.into_iter().flat_map(|level| {
            [Greeting, SankOne, LostOne, DownToLastShip, Won, Lost]
                .map(|topic| opponent::line(&words, level, topic))
        });
        // A key that is missing comes back as itself, which has no space in it.
        let lines: std::collections::HashSet<_> = lines.filter(|line| line.contains(' ')).collect();
        assert_eq!(lines.len(), 24);
    }
}
