use seabattle_engine::{Ai, Fleet, Habits, Level, Player, Referee, Rules};

use crate::{ai, sink};

fn resigned(fleet: &Fleet) -> Referee {
    let mut game = Referee::sea_battle(fleet, &Fleet::random(fleet.rules(), "other"), Player::First).unwrap();
    game.resign(Player::First).unwrap();
    game
}

fn habits(fleets: &[Fleet]) -> Habits {
    Habits::of(&fleets.iter().map(resigned).collect::<Vec<_>>(), Player::First)
}

fn random_fleets(rules: Rules) -> impl Iterator<Item = Fleet> {
    (0..).map(move |seed: u32| Fleet::random(rules, &seed.to_string()))
}

#[test]
fn only_that_players_fleets_in_finished_battles_count() {
    let fleet = Fleet::random(Rules::Classic, "mine");
    let mut noughts = Referee::tic_tac_toe(Player::First);
    noughts.resign(Player::First).unwrap();
    let unfinished = Referee::sea_battle(&fleet, &fleet, Player::First).unwrap();
    let games = [noughts, unfinished, sink(&ai(Level::Cadet, 1), &fleet), resigned(&fleet)];
    assert_eq!(Habits::of(&games, Player::First), habits(&[fleet]));
    assert_eq!(Habits::of(&games[..3], Player::First).to_string(), "");
}

#[test]
fn the_latest_games_are_kept_in_one_short_line() {
    for rules in Rules::PRESETS {
        let fleets: Vec<Fleet> = random_fleets(rules).take(30).collect();
        let kept = habits(&fleets);
        assert_eq!((kept.games(), &kept), (24, &habits(&fleets[6..])));
        assert!(kept.to_string().len() < 400);
        assert_eq!(format!("\u{feff} {kept}\r\n").parse(), Ok(kept));
    }
}

#[test]
fn version_1_is_still_read() {
    let classic = Fleet::parse("A1-A4 A6-A8 J8-J10 D10-E10 A10-B10 G10-H10 G7 E4 F2 I6", Rules::Classic);
    let international = Fleet::parse("A1-E1 A2-A5 C3-E3 J8-J10 F6-G6", Rules::International);
    assert_eq!("1.cZJazWl1gDyI6Qg.iAG4Wszc".parse(), Ok(habits(&[classic.unwrap(), international.unwrap()])));
}

#[test]
fn version_2_names_each_fleets_whole_rule_set() {
    let fleets = [("quick", "A1-D1 A3-C3 A5-B5 A7-B7 H8"), ("6x6 3,1 corners salvo", "B2-B4 C5")];
    let fleets = fleets.map(|(rules, ships)| Fleet::parse(ships, rules.parse().unwrap()).unwrap());
    let text = "2.AgAUKDxN.hhIQEABvKg";
    assert_eq!(habits(&fleets).to_string(), text);
    assert_eq!(text.parse(), Ok(habits(&fleets)));
}

#[test]
fn damaged_text_is_refused() {
    let fleet = ".cZJazWl1gDyI6Qg";
    let damaged =
        ["1", "1.", "habits", "1.cZJazWl1g", "1.cAAAAAAAAAAAAAA", "1.i_______", "1.яZJazWl1gDyI6Qg"];
    for text in damaged.map(String::from).into_iter().chain([
        format!("2{fleet}"),
        format!("3{fleet}"),
        format!("1{}", fleet.repeat(25)),
    ]) {
        assert_eq!(text.parse::<Habits>().unwrap_err().code(), "bad-input", "{text}");
    }
}

#[test]
fn a_fleet_used_three_times_running_falls_in_30_shots() {
    for rules in Rules::PRESETS {
        for fleet in random_fleets(rules).skip(100).take(4) {
            let past: Vec<Fleet> = random_fleets(rules).take(21).chain(vec![fleet.clone(); 3]).collect();
            let shots = sink(&Ai::new(Level::Admiral, "s", &habits(&past)), &fleet).moves().len();
            assert!(shots <= 30, "{shots} shots at {fleet}");
        }
    }
}

#[test]
fn the_admiral_opens_fire_where_the_player_keeps_their_ships() {
    let on_the_left = |fleet: &Fleet| fleet.cells().iter().all(|cell| cell.column() < 6);
    let past: Vec<Fleet> = random_fleets(Rules::International).filter(on_the_left).take(11).collect();
    let strays = |habits: &Habits| -> usize {
        let games = ["a", "b", "c", "d"].map(|seed| sink(&Ai::new(Level::Admiral, seed, habits), &past[10]));
        games.iter().flat_map(|game| &game.moves()[..8]).filter(|shot| shot.cell.column() >= 6).count()
    };
    let (informed, blind) = (strays(&habits(&past[..10])), strays(&Habits::default()));
    assert!(2 * informed < blind, "{informed} shots on the right, against {blind} without the habits");
}

#[test]
fn habits_under_other_rules_change_nothing() {
    let fleet = Fleet::random(Rules::Classic, "now");
    let other_turns = "10x10 4,3,3,2,2,2,1,1,1,1 apart single".parse().unwrap();
    let past =
        [Fleet::random(Rules::International, "past"), Fleet::parse(&fleet.to_string(), other_turns).unwrap()];
    let informed = Ai::new(Level::Admiral, "s", &habits(&past));
    assert_eq!(sink(&informed, &fleet), sink(&ai(Level::Admiral, "s"), &fleet));
}
