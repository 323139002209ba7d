use chrono::Datelike;

use super::*;
use crate::store::tests::summary;
use crate::store::{Challenge, Seat, Solo};
use crate::table::Question;

fn february(day: u32) -> Date {
    Date::from_ymd_opt(2027, 2, day).unwrap()
}

fn daily_on(day: u32) -> SeaTable {
    let mut table = table(SlotName::Daily, "");
    table.run(Input::Today(february(day)));
    table
}

fn dare(table: &mut SeaTable, seed: &str) -> Fleet {
    let fleet = Fleet::random(Rules::Classic, seed);
    table.run(Intent::OpenChallenge(fleet.clone(), Challenge::default()));
    fleet
}

#[test]
fn a_second_challenge_leaves_the_first_waiting() {
    let mut table = table(SlotName::Challenge, "A1-D1");
    let first = dare(&mut table, "first");
    table.miss();
    dare(&mut table, "second");
    table.press_all(&[Action::Resign, Action::Again]);
    assert_eq!((table.target(), table.shots()), (first, 1));
    table.press_all(&[Action::Resign, Action::Again]);
    assert_eq!((table.screen(), table.ships().as_str()), ("placing", "A1-D1"));
}

#[test]
fn a_challenge_waits_while_the_player_hides_a_fleet() {
    let mut table = table(SlotName::Challenge, "");
    dare(&mut table, "a friend's");
    table.miss();
    table.press_for(Action::Compose);
    table.place(&[click("A1")]);
    table.press_for(Action::Back);
    assert_eq!((table.shots(), table.ships().as_str()), (1, "A1-D1"));
}

#[test]
fn a_challenge_that_was_resigned_and_seen_is_marked_when_it_is_played_again() {
    let mut table = table(SlotName::Challenge, "");
    let marks = ["seen", "another", "seen"].map(|seed| {
        dare(&mut table, seed);
        let seats = table.seats();
        table.press_all(&[Action::Resign, Action::Again]);
        table = table.reloaded();
        matches!(seats.solo(), Some(Solo::Challenge(Challenge { seen_before: true, .. })))
    });
    assert_eq!(marks, [false, false, true]);
}

#[test]
fn an_untouched_or_finished_daily_gives_way_to_todays_and_a_begun_one_stays() {
    let (untouched, mut finished, mut begun) = (daily_on(2), daily_on(2), daily_on(2));
    finished.press_for(Action::Resign);
    begun.miss();
    for (left_open, day) in [(untouched, 3), (finished, 3), (begun, 2)] {
        for mut table in [left_open.reloaded(), left_open] {
            table.catch_up_and_act(None, Some(february(3)), Input::Refresh);
            assert_eq!((table.seats().date(), table.screen()), (Some(february(day)), "battle"));
        }
    }
}

#[test]
fn after_midnight_a_first_shot_falls_on_todays_fleet_and_a_resignation_on_none() {
    let (mut turn, mut resigning) = (daily_on(2), daily_on(2));
    turn.catch_up_and_act(None, Some(february(3)), shot(Player::Second, cell("E5")));
    assert_eq!((turn.seats().date(), turn.shots()), (Some(february(3)), 1));
    resigning.catch_up_and_act(None, Some(february(3)), Intent::Press(Action::Resign));
    assert_eq!(resigning.screen(), "battle");
}

#[test]
fn a_day_has_one_try_and_no_hints() {
    let mut table = daily_on(2);
    assert!(!table.offers(Action::Hint));
    table.press_all(&[Action::Resign, Action::Again]);
    table.run(Intent::OpenDaily(february(1)));
    table.run(Intent::OpenDaily(february(2)));
    assert_eq!(table.screen(), "result");
}

#[test]
fn resuming_an_earlier_day_or_changing_device_gives_no_second_try() {
    let mut table = daily_on(2);
    table.miss();
    table.run(Input::Today(february(3)));
    table.run(Intent::OpenDaily(february(3)));
    table.press_for(Action::Resign);
    let scored = table.game().unwrap().record.clone().unwrap();
    table.press_for(Action::Again);
    assert_eq!((table.screen(), table.shots()), ("battle", 1));

    let mut elsewhere = daily_on(3);
    elsewhere.run(Input::Recorded(vec![scored.clone()]));
    for mut table in [table, elsewhere] {
        table.run(Intent::OpenDaily(february(3)));
        assert_eq!(table.game().unwrap().record.as_ref(), Some(&scored));
    }
}

impl SeaTable {
    fn let_admiral_try(&mut self) -> Vec<bool> {
        let question = self.unraced().unwrap();
        let strikes = question.clone().answer();
        self.run(Intent::Raced(Box::new(question), strikes.clone()));
        strikes
    }

    fn sink_everything(&mut self) {
        for deck in self.target().cells().iter() {
            self.run_out(shot(Player::Second, deck));
        }
    }
}

#[test]
fn the_admiral_sets_the_par_and_is_raced_shot_by_shot() {
    let mut table = daily_on(2);
    assert_eq!(table.race(), Some(Race { fired: 0, par: None, decks: 20, hits: 0, admirals_hits: None }));
    let strikes = table.let_admiral_try();
    assert!((30..90).contains(&strikes.len()), "it plays the fleet out, and does not peek");
    let first_hit = strikes.iter().position(|&struck| struck).unwrap();
    for _ in 0..first_hit {
        table.miss();
        assert_eq!(table.race().unwrap().admirals_hits, Some(0));
    }
    table.miss();
    let race =
        Race { fired: first_hit + 1, par: Some(strikes.len()), decks: 20, hits: 0, admirals_hits: Some(1) };
    assert_eq!((table.race(), table.unraced()), (Some(race), None));
    assert_eq!(table.reloaded().race().unwrap().par, race.par);

    table.run(Intent::OpenDaily(february(1)));
    assert_eq!(table.race().unwrap().par, None, "another day's answer is not used");
}

#[test]
fn a_fleet_sunk_before_the_admiral_has_finished_is_filed_with_its_par() {
    let mut table = daily_on(2);
    table.sink_everything();
    let admiral = daily_on(2).let_admiral_try().len();
    let puzzle = Solo::Daily { date: february(2), admiral, late: false };
    assert_eq!(table.slot().unfiled[0].seats.solo(), Some(&puzzle));
}

#[test]
fn a_challenge_is_raced_against_its_senders_score_or_else_the_admiral_under_any_rules() {
    let mut table = table(SlotName::Challenge, "");
    let fleet = |seed| Fleet::random("6x6 3,2 touching salvo".parse().unwrap(), seed);
    table.run(Intent::OpenChallenge(fleet("one"), Challenge { par: Some(9), ..Challenge::default() }));
    assert_eq!((table.race().unwrap().par, table.unraced()), (Some(9), None));
    table.run(Intent::OpenChallenge(fleet("other"), Challenge::default()));
    let strikes = table.let_admiral_try();
    assert_eq!(strikes.iter().filter(|&&struck| struck).count(), 5);
    assert_eq!(table.race().unwrap().par, Some(strikes.len()));
}

#[test]
fn every_waiting_challenge_can_be_reached_without_finishing_another() {
    let mut table = table(SlotName::Challenge, "");
    for fleet in ["first", "second", "third"].map(|seed| dare(&mut table, seed)) {
        let (next, terms) = table.other_challenges().remove(0);
        table.run(Intent::OpenChallenge(next, terms));
        assert_eq!((table.target(), table.other_challenges().len()), (fleet, 2));
    }
}

#[test]
fn ones_own_link_is_known_and_is_no_first_try() {
    let mut table = table(SlotName::Challenge, "");
    table.run(Intent::Sent(Fleet::random(Rules::Classic, "mine")));
    let known = ["mine", "a friend's"].map(|seed| {
        table = table.reloaded();
        dare(&mut table, seed);
        let replay = matches!(table.seats().solo(), Some(Solo::Challenge(terms)) if terms.seen_before);
        (table.is_own_challenge(), replay)
    });
    assert_eq!(known, [(true, true), (false, false)]);
}

#[test]
fn the_calendar_tells_each_day_and_stops_at_today() {
    let tried = |day| summary(1, Seat::Nobody(Solo::Daily { date: february(day), admiral: 55, late: false }));
    let mut given_up = tried(2);
    given_up.winner = Some(Player::Second);
    let mut table = daily_on(5);
    table.run(Intent::OpenDaily(february(3)));
    table.miss();
    assert!(matches!(table.seats().solo(), Some(Solo::Daily { late: true, .. })));

    let calendar = Calendar::new(february(3), february(5), vec![tried(1), given_up], &table.slot().games);
    let days: Vec<Day> = calendar.days().into_iter().map(|(_, day)| day).collect();
    assert_eq!(days[..6], [Day::Sunk(50), Day::GivenUp, Day::Begun, Day::Open, Day::Open, Day::Closed]);
    assert_eq!(
        (days.len(), calendar.month.weekday().num_days_from_monday()),
        (28, 0),
        "February 2027 starts on a Monday"
    );
    let steps = [-14, -13, -2, 1].map(|step| calendar.month_after(step));
    assert_eq!(steps, [None, Date::from_ymd_opt(2026, 1, 1), Date::from_ymd_opt(2026, 12, 1), None]);
}

fn sink(table: &mut SeaTable) {
    for deck in table.target().cells().iter() {
        table.fire(Player::Second, deck);
    }
}

#[test]
fn a_daily_fleet_that_is_finished_after_its_day_mends_no_streak() {
    for (last_day, streak) in [(11, 1), (12, 0)] {
        let mut table = daily_on(11);
        table.miss();
        table.run(Input::Today(february(last_day)));
        sink(&mut table);
        assert_eq!((table.screen(), table.streak()), ("result", streak));
    }
}

#[test]
fn the_calendar_has_todays_result_even_if_the_record_has_not() {
    let mut table = daily_on(11);
    sink(&mut table);
    let calendar = Calendar::new(february(11), february(11), table.dailies(), &table.slot.games);
    assert_eq!((calendar.days()[10].1, calendar.streak(), table.history().len()), (Day::Sunk(20), 1, 0));
}

#[test]
fn a_fleet_to_send_back_is_a_new_one_and_the_unsent_result_stays() {
    let mut table = table(SlotName::Challenge, FLEET);
    table.run(Intent::Sent(table.draft().clone()));
    table.run(Intent::SendBack);
    assert_eq!(table.ships(), "");

    dare(&mut table, "a friend's");
    sink(&mut table);
    table.press_for(Action::Again);
    assert_eq!(table.screen(), "placing");
    table.press_for(Action::Back);
    assert_eq!((table.screen(), table.shots()), ("result", 20));
}

#[test]
fn a_fleet_that_a_link_has_shown_makes_no_fair_try() {
    let mut challenge = table(SlotName::Challenge, "");
    dare(&mut challenge, "shown");
    for mut table in [challenge, daily_on(11)] {
        table.miss();
        let mut slot = table.slot.clone();
        assert!(!slot.games[0].had_help());
        slot.note_as_seen(&table.slot.games[0]);
        table.run(Input::Follow(Box::new(slot)));
        sink(&mut table);
        assert!(table.slot.unfiled[0].had_help());
    }
}
