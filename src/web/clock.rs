//! The device's own calendar.

use seabattle_app::store::Date;
use seabattle_app::store::Datelike;

pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    let date = Date::from_ymd_opt(now.get_full_year() as i32, now.get_month() + 1, now.get_date());
    date.expect("the clock tells a real date")
}

/// When `date` reaches this hour here, in milliseconds since 1970.
fn moment(date: Date, hour: i32) -> f64 {
    let (month, day) = (date.month0() as i32, date.day() as i32);
    js_sys::Date::new_with_year_month_day_hr(date.year() as u32, month, day, hour).get_time()
}

pub fn midday(date: Date) -> f64 {
    moment(date, 12)
}

/// In milliseconds.
pub fn time_to_midnight() -> u32 {
    (moment(today(), 24) - js_sys::Date::now()) as u32
}

pub fn minutes_to_midnight() -> u32 {
    time_to_midnight().div_ceil(60_000)
}
