use seabattle_engine::fixtures::given_up_after;

use super::date;
use crate::store::daily::{fleet, number, streak, trail};

#[test]
fn a_dates_fleet_never_changes() {
    for (day, ships) in [
        ("2026-12-25", "B3-E3 E5-G5 A7-A9 I1-J1 I6-J6 F9-F10 D1 J4 D9 H10"),
        ("2028-02-29", "D10-G10 E3-E5 E8-G8 C1-C2 I2-I3 C7-C8 G3 B4 H6 B10"),
        ("2100-01-01", "A1-D1 G2-I2 A10-C10 D7-E7 G7-H7 G9-G10 B3 E4 G5 J5"),
    ] {
        assert_eq!(fleet(date(day)).to_string(), ships);
    }
}

#[test]
fn a_dates_number_never_changes() {
    assert_eq!(["2025-12-31", "2026-01-01", "2027-02-02"].map(date).map(number), [None, Some(1), Some(398)]);
}

#[test]
fn a_streak_runs_back_from_today_or_yesterday() {
    let dates = ["2027-01-01", "2026-12-28", "2026-12-30", "2026-12-31", "2026-12-31"].map(date);
    for (today, days) in [("2027-01-01", 3), ("2027-01-02", 3), ("2027-01-03", 0), ("2026-12-30", 1)] {
        assert_eq!(streak(&dates, date(today)), days, "{today}");
    }
    assert_eq!(streak(&[], date("2027-01-01")), 0);
}

#[test]
fn a_trail_tells_outcomes_and_no_places() {
    assert_eq!(trail(&given_up_after("A1 B5 F2")), trail(&given_up_after("J9 E7 I6")));
    assert_eq!(trail(&given_up_after("A1 F2 C1 C2 C3 C4 C5 C6 C7 C8 A2")), "🟨💥🟦🟦🟦🟦🟦🟦🟦🟦\n🟨");
}
