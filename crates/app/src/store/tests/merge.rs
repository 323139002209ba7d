//! Each test is a way in which a player could lose something.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seabattle_engine::fixtures::fleet;
use seabattle_engine::game::Player;
use seabattle_engine::grid::{Cell, Cells};
use seabattle_engine::referee::Referee;

use super::{date, games};
use crate::store::{
    Challenge, Conflict, Entry, KeptFleet, Match, PencilMarks, Score, Seat, Seats, Series, Settings, Slot,
    Solo, Stored, Theme,
};

fn merged<T: Stored>(ours: &T, theirs: &T, base: &T) -> (T, Conflict) {
    let mut ours = ours.clone();
    let conflict = ours.merge(theirs.clone(), base);
    (ours, conflict)
}

/// Imports twice, which must be the same as once.
fn imported<T: Stored + std::fmt::Debug>(ours: &T, file: &T) -> (T, Conflict) {
    let (once, conflict) = merged(ours, file, &T::default());
    assert_eq!(merged(&once, file, &T::default()).0, once);
    (once, conflict)
}

fn played(mut referee: Referee, cells: &str) -> Referee {
    referee.replay(cells.split_whitespace().map(|cell| cell.parse().unwrap())).unwrap();
    referee
}

fn challenge(id: &str, shots: &str) -> Match {
    let seats = Seats::against(Seat::Nobody(Solo::Challenge(Challenge::default())));
    Match { id: id.into(), ..Match::new(seats, played(Referee::solo(&fleet()).unwrap(), shots)) }
}

fn resigned(mut game: Match) -> Match {
    game.referee.resign(Player::First).unwrap();
    game
}

fn slot<const N: usize>(games: [&Match; N]) -> Slot {
    Slot { games: games.map(Match::clone).into(), ..Slot::default() }
}

fn scored(number: u32, wins: [u32; 2], draws: u32) -> Slot {
    Slot {
        series: vec![Series { opponent: None, number, carried: Score { wins, draws } }],
        ..Slot::default()
    }
}

#[test]
fn settings_merge_by_field() {
    let ours = Settings { language: Some("ru".into()), ..Settings::default() };
    let file = Settings { theme: Some(Theme::Dark), sound: false, ..Settings::default() };
    assert_eq!(
        imported(&ours, &file),
        (Settings { language: ours.language.clone(), ..file }, Conflict(false))
    );

    let in_english = Settings { language: Some("en".into()), ..Settings::default() };
    assert_eq!(imported(&ours, &in_english), (ours, Conflict(true)));
}

#[test]
fn another_tab_can_set_a_field_back_to_its_default() {
    let base = Settings { sound: false, ..Settings::default() };
    let ours = Settings { learn: false, ..base.clone() };
    assert_eq!(
        merged(&ours, &Settings::default(), &base).0,
        Settings { learn: false, ..Settings::default() }
    );
}

#[test]
fn what_was_forgotten_stays_forgotten() {
    let (once, thrice) =
        (Settings { era: 1, ..Settings::default() }, Settings { era: 3, ..Settings::default() });
    assert_eq!([imported(&once, &thrice).0.era, imported(&thrice, &once).0.era], [3, 3]);
}

#[test]
fn scores_that_two_devices_carried_over_are_not_added() {
    let (one, other) = (scored(0, [5, 1], 0), scored(0, [4, 3], 1));
    assert_eq!(
        [imported(&one, &other), imported(&other, &one)],
        [(); 2].map(|()| (scored(0, [5, 3], 1), Conflict(false)))
    );
}

#[test]
fn a_reset_and_its_undoing_reach_the_other_tab() {
    let (before, reset) = (scored(0, [5, 3], 1), scored(1, [0, 0], 0));
    assert_eq!(merged(&before, &reset, &before).0, reset);
    assert_eq!(merged(&reset, &before, &reset).0, before);
    assert_eq!(imported(&reset, &before).0, reset);
}

#[test]
fn a_move_that_was_taken_back_stays_so_in_the_other_tab_and_against_the_history() {
    let ended = resigned(challenge("a", "A1 B1"));
    let undone = slot([&Match { undos: 1, ..challenge("a", "A1") }]);
    let unfiled = Slot { unfiled: vec![ended.clone()], ..slot([&ended]) };
    assert_eq!(merged(&unfiled, &undone, &unfiled).0, undone);
    assert_eq!(merged(&undone, &slot([&ended]), &undone).0, undone);
    let mut settled = undone.clone();
    settled.settle(&[ended]);
    assert_eq!(settled, undone);
}

#[test]
fn a_shot_in_another_tab_does_not_undo_a_resignation() {
    let (given_up, shot) = (resigned(challenge("a", "A1")), challenge("a", "A1 B1"));
    let ours = Slot { unfiled: vec![given_up.clone()], ..slot([&given_up]) };
    let before = slot([&challenge("a", "A1")]);
    // Whether or not this tab's write got in first.
    for base in [&before, &ours] {
        assert_eq!(merged(&ours, &slot([&shot]), base).0, ours);
    }
    assert_eq!(merged(&slot([&shot]), &ours, &before).0, ours);
}

#[test]
fn a_late_write_takes_back_no_shot() {
    let ours = slot([&challenge("a", "A1 B1 C1")]);
    assert_eq!(merged(&ours, &slot([&challenge("a", "A1")]), &ours).0, ours);
}

#[test]
fn a_tab_that_slept_follows_to_the_next_game() {
    let (asleep, theirs) = (slot([&challenge("a", "A1")]), slot([&challenge("b", "")]));
    assert_eq!(merged(&asleep, &theirs, &asleep).0, theirs);
}

#[test]
fn a_game_filed_in_another_tab_is_not_filed_again() {
    let given_up = resigned(challenge("a", "A1"));
    let ours = Slot { unfiled: vec![given_up.clone()], ..slot([&given_up]) };
    assert_eq!(merged(&ours, &slot([&given_up]), &ours).0.unfiled, []);
}

#[test]
fn an_imported_game_waits_under_the_one_on_the_table() {
    let (ours, theirs) = (challenge("a", "A1"), challenge("b", "B2"));
    assert_eq!(imported(&slot([&ours]), &slot([&theirs])), (slot([&theirs, &ours]), Conflict(false)));
}

#[test]
fn of_two_copies_of_a_game_the_further_stands() {
    let [looked_at, begun, other_way] = ["", "A1 B1", "C1"].map(|shots| slot([&challenge("a", shots)]));
    assert_eq!(imported(&looked_at, &begun), (begun.clone(), Conflict(false)));
    assert_eq!(imported(&begun, &other_way), (begun, Conflict(true)));
}

#[test]
fn an_import_leaves_the_first_friends_fleet_alone() {
    let (mut ours, mut file) = (Slot::default(), Slot::default());
    ours.setup.handed_in = Some(KeptFleet(fleet()));
    file.setup.fleet = fleet();
    assert_eq!(imported(&ours, &file), (ours, Conflict(true)));
}

#[test]
fn a_page_that_was_only_opened_keeps_no_ships_out() {
    let (mut opened, mut file) = (Slot::default(), Slot::default());
    opened.setup.commitment = games()[0].seats.commitment().cloned();
    file.setup.fleet = fleet();
    assert_eq!(imported(&opened, &file), (file, Conflict(false)));
}

#[test]
fn the_history_ends_a_game_whose_last_move_was_not_saved() {
    let (waiting, revived) = (challenge("a", "A1"), challenge("b", "A1"));
    let recorded = [resigned(waiting.clone()), resigned(revived.clone())];
    let mut ours = Slot { unfiled: recorded[..1].into(), ..slot([&waiting, &revived]) };
    ours.settle(&recorded);
    assert_eq!(ours, slot([&recorded[1]]));
}

#[test]
fn a_deleted_daily_stays_played() {
    let result = games().into_iter().find(|game| game.seats.date() == Some(date("2026-12-25"))).unwrap();
    let untouched = Match { referee: Referee::solo(&fleet()).unwrap(), ..result.clone() };
    for mut ours in [Slot::default(), slot([&untouched])] {
        ours.keep_result(result.clone());
        assert_eq!(ours, slot([&result]));
    }
}

/// A device with some of three games in play, each played its own way and with its own pencil marks.
fn devices() -> impl Strategy<Value = Slot> {
    let shots = prop::sample::subsequence(vec!["J1", "J3", "H1", "H3"], 0..4).prop_shuffle();
    prop::collection::btree_map("[abc]", (shots, 0..10), 0..3).prop_map(|games| {
        let mut slot = Slot::default();
        for (id, (shots, column)) in games {
            slot.games.push(challenge(&id, &shots.join(" ")));
            slot.keep_pencil_marks(PencilMarks::new(
                id,
                Player::First,
                Cell::at(column, 4).into_iter().collect(),
            ));
        }
        slot
    })
}

fn games_and_marks(slot: &Slot) -> Vec<(Match, Cells)> {
    let mut games: Vec<_> =
        slot.games.iter().map(|it| (it.clone(), slot.pencil_marks(&it.id, Player::First))).collect();
    games.sort_by_key(|(game, _)| game.id.clone());
    games
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(21), ..ProptestConfig::default() })]

    #[test]
    fn imports_give_the_same_games_in_any_order_and_say_what_they_drop(a in devices(), b in devices(), c in devices()) {
        let join = |ours: &Slot, file: &Slot| imported(ours, file).0;
        let (all, (ab, Conflict(said))) = (games_and_marks(&join(&join(&a, &b), &c)), imported(&a, &b));
        prop_assert_eq!(&games_and_marks(&join(&c, &join(&b, &a))), &all);
        prop_assert_eq!(&games_and_marks(&join(&join(&b, &join(&c, &a)), &ab)), &all);

        prop_assert!(ab.games.iter().all(|game| a.games.contains(game) || b.games.contains(game)));
        for (game, marks) in games_and_marks(&a).into_iter().chain(games_and_marks(&b)) {
            let kept = ab.games.iter().find(|kept| kept.id == game.id).unwrap();
            prop_assert!(said || kept.referee.moves().starts_with(game.referee.moves()));
            prop_assert!(ab.pencil_marks(&game.id, Player::First).covers(marks));
        }
    }
}

#[test]
fn of_two_tries_at_one_day_the_one_that_keeps_a_streak_stands() {
    let decks = fleet().cells().iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ");
    let daily = |late, shots: &str| {
        let seats = Seats::against(Seat::Nobody(Solo::Daily { date: date("2027-02-01"), admiral: 55, late }));
        let game = Match::new(seats, played(Referee::solo(&fleet()).unwrap(), shots));
        Entry::new(if game.is_over() { game } else { resigned(game) }, 0, 0)
    };
    let best_first = [daily(false, &decks), daily(false, "J1"), daily(true, &format!("J1 {decks}"))];
    for (at, better) in best_first.iter().enumerate() {
        assert!(!better.supersedes(better) && !better.is_rival_of(better));
        assert!(
            best_first[at + 1..]
                .iter()
                .all(|it| better.supersedes(it) && !it.supersedes(better) && it.is_rival_of(better))
        );
    }
}
