//! The device's own calendar.

use seabattle_app::store::Date;

pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    let date = Date::new(now.get_full_year() as i16, now.get_month() as i8 + 1, now.get_date() as i8);
    date.expect("the clock tells a real date")
}

/// When `date` reaches this hour here, in milliseconds since 1970.
pub fn moment(date: Date, hour: i32) -> f64 {
    let (month, day) = (i32::from(date.month()) - 1, date.day().into());
    js_sys::Date::new_with_year_month_day_hr(date.year() as u32, month, day, hour).get_time()
}

pub fn midday(date: Date) -> f64 {
    moment(date, 12)
}
