use super::*;
use crate::store::{Challenge, Puzzle};

fn february(day: u32) -> Date {
    Date::new(2027, 2, day).unwrap()
}

fn daily_on(day: u32) -> SeaTable {
    let mut table = table(SlotName::Daily, "");
    table.run(Intent::Today(february(day)));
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
    let marks = ["seen", "seen", "another"].map(|seed| {
        dare(&mut table, seed);
        let seats = table.seats();
        table.press_all(&[Action::Resign, Action::Again]);
        table = table.reloaded();
        matches!(seats.puzzle(), Some(Puzzle::Challenge(Challenge { seen_before: true, .. })))
    });
    assert_eq!(marks, [false, true, false]);
}

#[test]
fn an_untouched_or_finished_daily_gives_way_to_todays_and_a_begun_one_stays() {
    let (untouched, mut finished, mut begun) = (daily_on(2), daily_on(2), daily_on(2));
    finished.press_for(Action::Resign);
    begun.miss();
    for (left_open, day) in [(untouched, 3), (finished, 3), (begun, 2)] {
        for mut table in [left_open.reloaded(), left_open] {
            table.catch_up_and_act(None, Some(february(3)), Intent::Refresh);
            assert_eq!((table.seats().date(), table.screen()), (Some(february(day)), "battle"));
        }
    }
}

#[test]
fn after_midnight_a_first_shot_falls_on_todays_fleet_and_a_resignation_on_none() {
    let (mut firing, mut resigning) = (daily_on(2), daily_on(2));
    firing.catch_up_and_act(None, Some(february(3)), shot(Player::Second, cell("E5")));
    assert_eq!((firing.seats().date(), firing.shots()), (Some(february(3)), 1));
    resigning.catch_up_and_act(None, Some(february(3)), Intent::Press(Action::Resign));
    assert_eq!(resigning.screen(), "battle");
}

#[test]
fn a_day_has_one_try_and_no_hints() {
    let mut table = daily_on(2);
    assert!(!table.offers(Action::Hints));
    table.press_all(&[Action::Resign, Action::Again]);
    table.run(Intent::OpenDaily(february(1)));
    table.run(Intent::OpenDaily(february(2)));
    assert_eq!(table.screen(), "result");
}

#[test]
fn resuming_an_earlier_day_or_changing_device_gives_no_second_try() {
    let mut table = daily_on(2);
    table.miss();
    table.run(Intent::Today(february(3)));
    table.run(Intent::OpenDaily(february(3)));
    table.press_for(Action::Resign);
    let scored = table.game().unwrap().record.clone().unwrap();
    table.press_for(Action::Again);
    assert_eq!((table.screen(), table.shots()), ("battle", 1));

    let mut elsewhere = daily_on(3);
    elsewhere.run(Intent::Recorded(vec![scored.clone()]));
    for mut table in [table, elsewhere] {
        table.run(Intent::OpenDaily(february(3)));
        assert_eq!(table.game().unwrap().record.as_ref(), Some(&scored));
    }
}
