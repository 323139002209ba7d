use seabattle_engine::fixtures::fleet;
use seabattle_engine::sea_battle::{Fleet, Rules};

use super::games;
use crate::store::Computer;
use crate::store::link::{self, Link, LinkFault, read};
use crate::store::{Challenge, Match, Seat};

#[test]
fn a_fleet_comes_back_from_a_short_link() {
    for (rules, seed) in Rules::PRESETS.into_iter().flat_map(|rules| (0..20).map(move |seed| (rules, seed))) {
        let fleet = Fleet::random(rules, &seed.to_string());
        let fragment = link::challenge(&fleet, &Challenge::default());
        assert!(fragment.len() <= 27 && fragment.ends_with(char::is_alphanumeric), "{fragment}");
        assert_eq!(read(&fragment), Ok(Link::Challenge(fleet, Challenge::default())));
    }
}

#[test]
fn a_challenge_carries_its_rules_its_sender_and_the_score_to_beat() {
    let fleet = Fleet::random("6x6 6,1,1 corners single".parse().unwrap(), "seed");
    let terms = Challenge { sender: "🦔".repeat(20), par: Some(36), seen_before: false };
    assert_eq!(read(&link::challenge(&fleet, &terms)), Ok(Link::Challenge(fleet, terms)));
}

#[test]
fn an_escaped_hash_is_a_hash() {
    let fragment = link::challenge(&fleet(), &Challenge::default());
    for start in ["%23", "#%23", " #"] {
        assert_eq!(read(&format!("{start}{fragment}")), Ok(Link::Challenge(fleet(), Challenge::default())));
    }
}

#[test]
fn a_game_comes_back_without_the_habits() {
    for mut game in games() {
        let Ok(Link::Game(opened)) = read(&link::game(&game)) else { panic!("{game:?}") };
        if let Seat::Computer(Computer::Committed(commitment)) = &mut game.seats.0[1] {
            commitment.habits = None;
        }
        assert_eq!(Match { id: game.id.clone(), ..opened }, game);
    }
}

#[test]
fn what_a_messenger_adds_is_ignored() {
    let fragment = link::challenge(&fleet(), &Challenge::default());
    for tail in
        [".", "!!", ").", "%29", "%2E%20", "?utm_source=x", "&a=b", "_", "-", "»", "…", "\r\n", " look", "/"]
    {
        assert_eq!(
            read(&format!("#{fragment}{tail}")),
            Ok(Link::Challenge(fleet(), Challenge::default())),
            "{tail}"
        );
    }
}

#[test]
fn every_cut_and_every_changed_character_is_noticed() {
    for fragment in [link::challenge(&fleet(), &Challenge::default()), link::game(&games()[0])] {
        for at in 0..fragment.len() {
            let (head, tail) = (&fragment[..at], &fragment[at + 1..]);
            for other in ["", "A", "z", "_", "я"].map(|middle| format!("{head}{middle}{tail}")) {
                assert!(other == fragment || read(&other) == Err(LinkFault::Damaged), "{other}");
            }
            assert_eq!(read(head), Err(LinkFault::Damaged));
        }
    }
    assert_eq!(read(&"z".repeat(1 << 20)), Err(LinkFault::Damaged));
}
